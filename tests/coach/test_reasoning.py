"""Hints that the search has checked, from real searches and from made-up figures."""

from random import Random

import pytest

from coach.advice import Level, advice_from, advise, choose, hint, own_reasons
from coach.adviser import adviser_for, ideas_for
from coach.consequences import consequence
from coach.contrast import contrast
from coach.events import Event, EventKind
from coach.review.wording import criticism
from coach.values import ActionValue, Figures
from engine.actions import Play
from engine.bezique.melds import MeldKind
from engine.cards import card
from engine.rules import Game, rules_for
from support.bot_deals import bezique, playing, turns
from support.reading import CHIP, assert_reads_well
from support.searchers import FixedBudget
from words.render import card_text

TAKER_ON_LEAD = playing("belote", "", "JH 9H 7H AS TS 7D TD 7C")
DEALS = {"bezique": 12, "belote": 40, "bela": 40}


def figures_of(view, points, outlooks=None):
    """The first card named is advised, and every card that is not named is 50 points behind."""
    cards = [*map(card, points), *(one for one in view.position.legal if str(one) not in points)]
    values = (
        ActionValue(Play(one), points.get(str(one), -50), outlook=tuple((outlooks or {}).get(str(one), {}).items()))
        for one in cards
    )
    return Figures(tuple(values), margin=10)


@pytest.mark.parametrize("game", DEALS)
def test_a_hint_is_legal_reads_well_and_is_the_same_at_every_level(game):
    searcher, ideas = FixedBudget(0.01), set()
    for deal in Random(0).sample(turns(game, DEALS[game]), 60):
        view = deal.view(deal.turn)
        (advice,) = {advise(view, level, 3, searcher) for level in Level}
        assert view.refusal(advice.action) is None
        for message in (advice.notice, advice.principle, advice.why):
            assert_reads_well(message)
        assert not CHIP.search(card_text(advice.principle))
        ideas.add(advice.idea)
    assert {""} < ideas <= {"", *ideas_for(rules_for(game))}


@pytest.mark.parametrize("game", Game)
def test_every_idea_that_a_wording_names_has_a_title_and_a_maxim(game):
    deal = turns(game.value, DEALS[game])[0]
    adviser = adviser_for(deal.view(deal.turn))
    named = {wording.idea for wording in (*adviser.wording.values(), *adviser.fault_wording.values())}
    assert named - {""} <= set(ideas_for(deal.rules))
    for idea in ideas_for(deal.rules).values():
        assert_reads_well(idea.maxim)
        assert not CHIP.search(card_text(idea.maxim) + card_text(idea.title))


def test_the_python_call_is_checked_by_the_search_and_names_its_idea():
    found = hint(playing("belote", "7S AS 8S", "TS 9S 7H 8H 7D 8D 7C 8C"), Level.BEGINNER, 0)
    assert (found.action, found.idea) == (Play(card("TS")), "doomed-card")
    assert "[9S] leaves you with a big card" in found.why and "points worse off" in found.why


def test_among_near_best_cards_the_taught_one_is_advised():
    assert choose(TAKER_ON_LEAD, Level.STEADY, 0) == Play(card("JH"))
    assert advice_from(TAKER_ON_LEAD, figures_of(TAKER_ON_LEAD, {"9H": 3, "JH": 0})).action == Play(card("JH"))
    assert advice_from(TAKER_ON_LEAD, figures_of(TAKER_ON_LEAD, {"7C": 4, "JH": 0})).action == Play(card("7C"))


def test_where_there_is_no_reason_the_hint_says_so_and_has_no_idea():
    view = playing("belote", "", "JH 9H 7H 9S 8S 7S 7D 8D")
    advice = advice_from(view, figures_of(view, {"9H": 12, "JH": 0}))
    assert (advice.action, advice.idea, advice.rather_than) == (Play(card("9H")), "", Play(card("JH")))
    assert "No simple rule tells it from [JH]" in card_text(advice.why) and "about 12 points" in card_text(advice.why)


def test_a_cheap_card_is_no_idea():
    view = playing("belote", "AS", "KS 7S 7H 8H 7D 8D 7C 8C")
    advice = advice_from(view, figures_of(view, {"7S": 8, "KS": 0}))
    assert (advice.action, advice.idea) == (Play(card("7S")), "")


@pytest.mark.parametrize(("saved", "idea"), [(0.7, "keep-a-guard"), (0.2, "")])
def test_a_reason_is_given_only_if_the_sampled_deals_bear_it_out(saved, idea):
    view, ten = playing("belote", "AS 7S 8S", "TD 8D 7D KC QC JC 9C 8C"), Event(EventKind.WINS_CARD, card("TD"))
    figures = figures_of(view, {"8C": 12, "7D": 0, "8D": 0}, {"8C": {ten: saved}, "7D": {ten: 0.2}, "8D": {ten: 0.2}})
    advice = advice_from(view, figures)
    assert advice.idea == idea
    assert ("[TD] ends up in your tricks from about 70% to 20%" in card_text(advice.why)) == bool(idea)


def test_a_criticism_keeps_quiet_about_a_consequence_that_would_name_the_best_card():
    view, ten = playing("belote", "7S AS 8S", "TD 8D 7D KC QC JC 9C 8C"), Event(EventKind.WINS_CARD, card("TD"))
    figures = figures_of(view, {"TD": 15, "8C": 0}, {"TD": {ten: 1}, "8C": {ten: 0.3}})
    text = card_text(criticism(view, figures, Play(card("8C"))))
    assert "a big card that may be caught later" in text and "[TD]" not in text


def test_a_hint_that_departs_from_the_taught_card_calls_it_an_exception():
    exception = advice_from(TAKER_ON_LEAD, figures_of(TAKER_ON_LEAD, {"7C": 12, "JH": 0}))
    assert "The rule of thumb “Drawing trumps” gives [JH], but this is an exception." in card_text(exception.why)
    assert "exception" not in card_text(advice_from(TAKER_ON_LEAD, figures_of(TAKER_ON_LEAD, {"JH": 12})).why)


@pytest.mark.parametrize("game", DEALS)
def test_the_review_gives_the_reason_that_a_hint_gives_against_the_same_card(game):
    rng, kinds = Random(0), set()
    for deal in rng.sample(turns(game, DEALS[game]), 250):
        view = deal.view(deal.turn)
        legal = view.position.legal if view.phase == "play" else ()
        if not 1 < len(legal) == len({one.face for one in legal}):
            continue
        best, tried = rng.sample(legal, 2)
        figures, adviser = figures_of(view, {str(best): 20, str(tried): 0}), adviser_for(view)
        advice, said = advice_from(view, figures, Play(tried)), card_text(criticism(view, figures, Play(tried)))
        found = contrast(view, figures, Play(tried))
        assert advice.rather_than == Play(tried)
        assert ("No simple rule" in said) == ("No simple rule" in card_text(advice.why)) == (not advice.reason)
        if found and found.fault_id == advice.reason:
            kinds.add("fault")
            assert card_text(found.fault) in said and advice.answer == advice.why
        elif advice.reason in adviser.wording:
            kinds.add("motive")
            assert card_text(advice.principle) in said and card_text(advice.notice) in card_text(advice.answer)
    assert kinds == {"fault", "motive"}


@pytest.mark.parametrize("kind", EventKind)
@pytest.mark.parametrize(("chances", "has_figures"), [((1, 0), False), ((0.99, 0), True), ((1, 0.004), True)])
def test_what_happens_in_every_sampled_deal_is_said_without_percentages(kind, chances, has_figures):
    event = Event(kind, card("TD") if kind in (EventKind.WINS_CARD, EventKind.ESCAPES_TRUMP) else None)
    event = event._replace(meld=MeldKind.SEQUENCE) if kind in (EventKind.SCORES_MELD, EventKind.STOPS_MELD) else event
    figures = figures_of(TAKER_ON_LEAD, {"JH": 20, "7C": 0}, {"JH": {event: chances[0]}, "7C": {event: chances[1]}})
    said = card_text(consequence(TAKER_ON_LEAD, figures, Play(card("7C")), event))
    assert ("%" in said) == has_figures and not {"0%", "100%"} <= set(said.rstrip(".").split())


def test_a_taught_card_is_first_given_its_own_purpose_where_the_contrast_is_about_another_idea():
    view = bezique("7H 7S 8S 9S 7C 8C 9C 7D", "TH AH AS AC KD 9D JC JS", "7H", turn_up="8D")
    advice = advice_from(view, figures_of(view, {"TH": 30, "AH": 0}), Play(card("AH")))
    assert advice.idea == "keep-meld-cards"
    assert card_text(advice.why).startswith(card_text(own_reasons(view, Level.STEADY, 0).why))
    assert "[AH] is worth keeping" in card_text(advice.why)


def test_to_pass_over_a_card_that_is_only_cheap_is_no_exception():
    view = playing("belote", "AS", "KS 7S 7H 8H 7D 8D 7C 8C")
    advice = advice_from(view, figures_of(view, {"KS": 12, "7S": 0}))
    assert advice.rather_than == Play(card("7S")) and "exception" not in card_text(advice.why)


@pytest.mark.parametrize(("hand", "is_short"), [("AS 7H 8H 7D 8D 9D 7C 8C", False), ("AS KS QS 7S 7H 7D 7C 8C", True)])
def test_a_suits_count_is_a_reason_to_fear_a_trump_only_when_it_is_low(hand, is_short):
    faults = adviser_for(playing("belote", "", hand)).faults(card("AS"), card("7C"))
    assert ("suit-may-not-go-round" in {fault.id for fault in faults}) == is_short
