"""A reason tells two cards apart, and says no more than it knows. Hearts are trumps, and the figures are made up."""

from itertools import permutations
from random import Random

import pytest

from coach.advice import Level, advice_from, own_reasons
from coach.adviser import adviser_for
from coach.belote.knowledge import knowledge
from coach.contrast import contrast, telling_motive
from coach.review import Turn
from coach.review.analysis import story_of_find, story_of_mistake
from coach.review.wording import criticism
from coach.stakes import EVERY_TRICK, untrumped, winning
from coach.values import ActionValue, Figures
from engine.actions import Play
from engine.board import Phase
from engine.cards import card
from support.bot_deals import playing, turns
from support.figures import figures_of
from words.render import card_text

TAKER_ON_LEAD = playing("belote", "", "JH 9H 7H AS TS 7D TD 7C")


def views_in_play(game):
    return [deal.view(deal.turn) for deal in turns(game, 12 if game == "bezique" else 40) if deal.phase is Phase.PLAY]


def test_a_discard_is_not_blamed_for_baring_a_ten_if_the_better_one_bares_a_ten_too():
    for clubs, is_blamed in (("KC 8C", True), ("TC 8C", False)):
        view = playing("belote", "7H JH 8H", f"TD 7D {clubs} AS KS QS JS")
        found = contrast(view, figures_of(view, "8C", "7D", winning(card("TD"))), Play(card("7D")))
        assert (found is not None and found.fault_id == "bares-big-card") == is_blamed


@pytest.mark.parametrize("game", ["belote", "bela"])
def test_a_lead_is_not_blamed_for_a_trumping_that_threatens_the_better_lead_as_much(game):
    blamed = 0
    for view in (view for view in views_in_play(game) if not view.trick.cards):
        known, adviser = knowledge(view), adviser_for(view)
        for worse, better in permutations(view.hand, 2):
            if {"leads-short-suit", "lets-them-trump"} & {fault.id for fault in adviser.faults(worse, better)}:
                blamed += 1
                assert not known.opponent_may_trump(better.suit)
    assert blamed > 50


def test_a_big_trump_is_not_blamed_for_a_danger_that_the_better_big_card_shares():
    adviser = adviser_for(playing("belote", "", "AH TH 7H TS 7S 7D 8D 7C"))
    blamed = {better: {one.id for one in adviser.faults(card("AH"), card(better))} for better in ("TH", "TS", "7H")}
    assert [better for better, faults in blamed.items() if "may-be-beaten" in faults] == ["7H"]


def test_two_motives_with_one_principle_do_not_tell_their_cards_apart():
    view = playing("belote", "7S 8S 9S AS  7D AD 8D 9D", "TS AC 7C 8C 7H 8H")
    motives = {motive.action.card: motive.id for motive in adviser_for(view).motives()}
    assert (motives[card("TS")], motives[card("AC")]) == ("cash-promoted", "cash-early")
    assert telling_motive(view, figures_of(view, "TS", "AC"), Play(card("AC"))) is None


@pytest.mark.parametrize(("chances", "is_said"), [((1, 0), False), ((0.8, 0.3), True)])
def test_what_may_happen_is_not_then_said_to_be_certain(chances, is_said):
    view, ten = playing("belote", "7S 7D", "TC 7C 8C 9C JC QC KC 8D"), Play(card("TC"))
    figures = figures_of(view, "8D", "TC", winning(ten.card), chances)
    for said in map(card_text, (advice_from(view, figures, ten).why, criticism(view, figures, ten))):
        assert "An opponent may still beat your partner's" in said
        assert ("Playing [TC]" in said) == is_said and "23 points" in said


def test_a_sweep_is_still_named_where_no_sampled_deal_has_it():
    view = playing("belote", "JH 7H 8H QH  9H KH 7C TH", "AH AS TD 8D 9C 8C")
    said = card_text(advice_from(view, figures_of(view, "AH", "TD", EVERY_TRICK, (1, 0)), Play(card("TD"))).why)
    assert "may lose to [AD]" in said and "almost no chance of winning every trick" in said


def test_praise_speaks_first_of_the_card_played_and_of_the_other_as_not_played():
    view, natural = TAKER_ON_LEAD, Play(card("JH"))
    figures = figures_of(view, "AS", "JH", untrumped(card("AS")))
    told = card_text(story_of_find(Turn(0, view, Play(card("AS"))), figures, natural, "cash-winners"))
    assert told == (
        "No other hand has a higher spade, and the longer you wait the likelier the suit is to be trumped. "
        "The rule of thumb “Drawing trumps” gives [JH], but this is an exception. "
        "On average, [JH] would have cost about 23 points."
    )


def test_praise_is_for_the_card_played_where_another_is_as_good():
    view, natural = TAKER_ON_LEAD, Play(card("JH"))
    figures = figures_of(view, "7D", "JH")
    figures = Figures((*figures.values, ActionValue(Play(card("9H")), 23)), figures.margin)
    assert "No simple rule" in card_text(story_of_find(Turn(0, view, Play(card("9H"))), figures, natural, ""))
    assert "No simple rule" not in card_text(story_of_find(Turn(0, view, Play(card("7D"))), figures, natural, ""))


@pytest.mark.parametrize(
    ("idea", "excuse"),
    [("hold-trumps", "The rule of thumb “Drawing trumps” gives [JH]"), ("draw-trumps", "It is the natural choice")],
)
def test_a_rule_of_thumb_that_misled_is_named_unless_it_shares_its_name_with_the_answer(idea, excuse):
    turn = Turn(0, TAKER_ON_LEAD, Play(card("JH")))
    assert card_text(story_of_mistake(turn, figures_of(TAKER_ON_LEAD, "7C", "JH"), idea)).startswith(excuse)


@pytest.mark.parametrize("game", ["bezique", "belote", "bela"])
def test_a_forced_card_is_named_once(game):
    forced = [view for view in views_in_play(game) if len(view.position.legal) == 1 < len(view.hand)]
    for view in Random(0).sample(forced, 30):
        (only,) = view.position.legal
        if all(one.face != only.face for one in view.trick.cards):
            assert card_text(own_reasons(view, Level.STEADY, 0).answer).count(f"[{only.face}]") == 1
