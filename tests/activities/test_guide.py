import re

import pytest

from activities.families import commentator_for
from activities.guide import what_to_think_about
from engine.board import Phase
from engine.cards import Card
from support.activities import within
from support.bot_deals import bezique, bidding, playing, turns
from words.render import card_text

HAND = "JH 9H AS 7S TD 8D KC 7C"


@pytest.mark.parametrize(
    ("view", "words"),
    [
        (bidding("belote", "JH 9H AS 7S TD", turn_up="8H"), "turned-up card as yours"),
        (bidding("belote turn_up_to=dealer", "JH 9H AS 7S TD", turn_up="8H"), "Would you hold the jack"),
        (bidding("bela", "JH 9H AS 7S TD 8D", passes=3), "Which suit is your longest"),
        (playing("belote", "", HAND), "still hold 6 trumps. Should you lead trumps to draw them out"),
        (playing("belote", "", "7H AS TS KS 8C 9C 7D 8D"), "might somebody trump it"),
        (playing("belote", "", HAND, taker=1), "might somebody trump it"),
        (playing("belote", "AD", HAND), "partner still may"),
        (playing("belote", "AD 7D", HAND), "Partner is winning"),
        (playing("belote", "7D AD 9D", HAND), "your side's"),
        (playing("belote", "7D 9D AD", HAND), "This trick is theirs"),
        (playing("belote", "7D 9D KD", HAND), "You play last, and can win"),
        (playing("belote", "KD", HAND), "an opponent plays after you"),
        (playing("bela", "KD", HAND), "only one card"),
        (bezique("KS QS 7C 8C 9C 7D 8D 9D", "AS AC AD TS TC TD 7S 8S"), "without breaking up"),
        (bezique("AS AC AD TS TC TD 7S 8S", "KS QS 7C 8C 9C 7D 8D 9D", "AS"), "You cannot win"),
    ],
)
def test_the_guide_speaks_of_the_position(view, words):
    assert words in card_text(what_to_think_about(view))


@pytest.mark.parametrize("game", ["bela", "belote", "bezique"])
def test_the_guide_is_brief_and_never_names_a_card(game):
    thoughts = {what_to_think_about(deal.view(deal.turn)) for deal in turns(game, 12)}
    assert len(thoughts) > 8
    for thought in thoughts:
        assert len(card_text(thought)) <= 105 and not any(isinstance(part, Card) for part in within(thought))


@pytest.mark.parametrize("game", ["bela", "belote", "bezique"])
def test_what_is_said_with_a_thought_still_fits_a_phone(game):
    for deal in turns(game, 12):
        view = deal.view(deal.turn)
        if view.phase is not Phase.DECLARE:
            told = card_text(commentator_for(view).guidance(what_to_think_about(view)))
            assert len(re.sub(r"[][*]", "", told)) <= 190, told
