import pytest

from activities.calls import call_of
from activities.deal_scene import deal_scene
from engine.actions import parse_action
from engine.belote.declarations import FOURS, Declaration
from engine.cards import Card, Rank, Suit
from engine.rules import Game
from support.bot_deals import bezique
from support.play import NOBODY_DECLARES, fixed_match, match_after
from ui.glyphs import html
from ui.table.wire import encode
from words.render import speech
from words.table_talk import TABLE_TALK, Occasion, declaration_named, saying
from words.voice import Deck, Voice


def heard(view, deck=Deck.STANDARD):
    calls = [call_of(view, seat, view.trick, deck) for seat in range(view.rules.players)]
    voice = Voice(deck=deck)
    return [call and " = ".join(speech(part, voice) for part in (call.words, call.gloss) if part) for call in calls]


def bid(rules, words):
    match = fixed_match(rules)
    other = next(
        suit for suit in Suit if (match.deal.turn_up and suit is not match.deal.turn_up.suit) or suit is Suit.CLUBS
    )
    for word in words.format(up=match.deal.turn_up and match.deal.turn_up.suit, other=other).split():
        match = match.apply(parse_action(word))
    return match.deal.view(0)


def test_belote_is_bid_in_french():
    assert heard(bid("belote", "pass take:{up}")) == [None, "Je prends = I take", None, None]
    assert heard(bid("belote", "pass " * 5)) == ["Deux = pass again", None, "Passe = pass", "Passe = pass"]
    assert heard(bid("belote", "pass " * 4 + "take:{other}"))[0] == "Pique = spades"


def test_bela_is_bid_in_croatian_with_the_names_of_the_cards_in_use():
    assert heard(bid("bela", "pass")) == ["Dalje = pass", None, None, None]
    assert heard(bid("bela", "take:C"))[0] == "Tref = clubs"
    assert heard(bid("bela", "take:C"), Deck.HUNGARIAN)[0] == "Žir = acorns"


def test_a_top_card_is_heard_only_from_a_declaration_that_the_viewer_knows():
    calls = "declare:JH-QH-KH+7S-8S-9S declare:7D-8D-9D-TD"
    assert heard(match_after(calls).deal.view(0))[:2] == [
        "Dvadeset, dvadeset = declares 20, 20",
        "Pedeset = declares 50",
    ]
    named = "Pedeset do desetke = 50, up to the ten"
    assert heard(match_after(calls).deal.view(1))[1] == named
    assert heard(match_after(f"{calls} declare:none declare:none").deal.view(0))[1] == named


def test_the_pair_is_called_by_its_games_word():
    assert heard(match_after(NOBODY_DECLARES + "KH!").deal.view(1))[0] == "Bela = the pair"
    assert heard(match_after("KH!", "belote").deal.view(1))[0] == "Belote = half the pair"


def test_a_meld_is_named_with_its_value():
    view = bezique("KS QS AC 8C 9C 7D 8D 9D", "AS 7C AD TS TC TD 7S 8S", "AC 7C meld:KS-QS")
    assert heard(view) == ["Marriage, 20", None]


@pytest.mark.parametrize("game", TABLE_TALK)
def test_every_declaration_has_a_name_of_its_own(game):
    hearts = [Card(rank, Suit.HEARTS) for rank in Rank]
    runs = [Declaration(tuple(hearts[at : at + 3]), 20) for at in range(6)]
    fours = [Declaration(tuple(Card(rank, suit) for suit in Suit), points) for rank, points in FOURS.items()]
    assert len({declaration_named(game, one).words for one in runs + fours}) == 12


def test_a_call_is_marked_with_its_language():
    assert html(saying(Game.BELA, Occasion.SWEEP).words, Voice()) == '<span lang="hr">štiglja</span>'


@pytest.mark.parametrize(("language", "gloss"), [("en", "pass"), ("fr", "passe"), ("hr", None)])
def test_a_call_has_no_gloss_for_a_reader_of_its_own_language(language, gloss):
    deal = fixed_match("bela").deal.apply(parse_action("pass"))
    seats = encode(deal_scene(deal.view(0), Deck.STANDARD), language)["seats"]
    assert [seat.get("gloss") for seat in seats if seat.get("says")] == [gloss]
