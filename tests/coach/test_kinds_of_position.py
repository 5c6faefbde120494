"""Kinds of position in which the natural choice is wrong, or its usual reason would be false."""

from dataclasses import replace

import pytest

from coach.advice import Level, choose, hint, motives, own_reasons
from coach.belote.bidding import percent
from coach.belote.knowledge import knowledge
from coach.signals import Signals
from engine.actions import Pass, Play, Take
from engine.bezique.melds import MeldKind
from engine.board import Phase
from engine.cards import Suit, card, cards, of_suit
from support.bot_deals import bezique, bidding, playing, turns
from words.render import card_text


def hinted(view):
    return hint(view, Level.STEADY, 0)


def test_a_big_meld_is_not_broken_up_to_score_a_small_one():
    view = next(one for one in (deal.view(deal.turn) for deal in turns("bezique", 12)) if is_lead_to_trick_23(one))
    plain = [suit for suit in Suit if suit is not view.trump]
    hand = cards(" ".join([*(f"{rank}{view.trump}" for rank in "ATKQJ"), f"8{plain[0]} Q{plain[1]} Q{plain[2]}"]))
    steady = choose(replace(view, hand=hand, melds=((), ()), seen=((), ())), Level.STEADY, 0)
    assert steady.card.suit is not view.trump


def is_lead_to_trick_23(view):
    return len(view.tricks) == 22 and view.phase is Phase.PLAY and not view.trick.cards


def test_no_hint_breaks_up_a_sequence_that_there_is_time_to_score():
    view = bezique("AH TH KH QH JH 8S QC QD", "7C 8C 9C 7D 8D 9D 7S 9S")
    assert MeldKind.SEQUENCE in {meld.kind for meld in view.available}
    assert hinted(view).action.card.suit is not Suit.HEARTS


def test_the_best_trump_is_kept_for_the_last_trick():
    plays = "JH 7H 8H QH AH TH 7S 7D AS 8S 9S JS AD 8D 9D JD TS QS KS 7C TD QD KD 8C"
    view = playing("bela", plays, "9H 9C")
    assert choose(view, Level.STEADY, 0) == hinted(view).action == Play(card("9C"))
    assert hinted(view).idea == "last-trick"


def test_an_ace_that_would_be_trumped_later_is_brought_home_with_a_reason():
    found = hinted(playing("belote", "8D 7D AD 9D 7C 8C AC 9C 7S TS KS", "AS JS QC JC QD JD"))
    assert found.action == Play(card("AS")) and found.idea and "No simple rule" not in found.why


def test_nobody_is_said_to_follow_a_suit_of_which_two_cards_are_out():
    leads = [deal for deal in turns("belote", 80) if deal.phase is Phase.PLAY and not deal.trick.cards]
    cashing = [(deal, one) for deal in leads for one in motives(deal.view(deal.turn)) if one.id == "cash-early"]
    assert len(cashing) > 50
    for deal, motive in cashing:
        others = [card for seat, hand in enumerate(deal.hands) if seat != deal.turn for card in hand]
        assert len(of_suit(others, motive.action.card.suit)) > 2


def test_trumps_are_not_drawn_into_a_longer_holding_that_has_been_shown():
    stacked = [deal.view(deal.turn) for deal in turns("bela", 40) if deal.phase is Phase.PLAY and not deal.trick.cards]
    stacked = [view for view in stacked if knowledge(view).trump_stack and of_suit(view.hand, view.trump)]
    assert stacked
    assert not [one for view in stacked for one in motives(view) if one.id in ("draw", "draw-promoted", "drive-out")]


def test_a_hand_that_makes_four_times_in_five_takes_and_is_told_of_its_pair():
    view = bidding("belote", "AS 7S JH TD QD", "KD")
    found = hinted(view)
    assert found.action == Take(Suit.DIAMONDS) and "the pair" in found.why


def test_one_percentage_is_never_the_reason_both_to_take_and_to_pass():
    assert percent(0.699) < percent(0.7)


def test_a_hand_that_takes_passes_when_that_wins_the_match():
    view = bidding("belote", "JH 8S AS 7C 8D", "7H")
    ahead = replace(view, before=(990, 850), totals=(990, 850))
    assert hinted(view).action == Take(Suit.HEARTS)
    assert choose(ahead, Level.STEADY, 0) == hinted(ahead).action == Pass()
    assert hinted(ahead).idea == "match-score" and "winning the match" in hinted(ahead).why


def test_bezique_takes_the_trick_that_wins_the_match():
    view = bezique("7C 8C 9C 7D 8D 9D 7S 9S", "TH 8S QC' QD KS KD JS JD", "7D")
    assert choose(view, Level.STEADY, 0) != Play(card("TH"))
    ahead = replace(view, totals=(990, 990))
    assert choose(ahead, Level.STEADY, 0) == hinted(ahead).action == Play(card("TH"))


SIGNAL = "JH 7H {} 8H"
"""The taker draws trumps, and their partner has none."""


@pytest.mark.parametrize(
    ("thrown", "signals", "suit"),
    [
        *(("AD", signals, Suit.DIAMONDS) for signals in Signals),
        ("7D", Signals.DIRECT, Suit.DIAMONDS),
        ("7D", Signals.REFUSAL, Suit.CLUBS),
        ("7C", Signals.REFUSAL, Suit.DIAMONDS),
        ("TC", Signals.NONE, Suit.DIAMONDS),
    ],
)
def test_steady_reads_its_partners_signal(thrown, signals, suit):
    view = playing("belote", SIGNAL.format(thrown), "QD JD 8D QC JC 8C TS")
    assert choose(view, Level.STEADY, 0, signals=signals).card.suit is suit


def test_steady_throws_the_ace_to_promise_the_ten_and_a_hint_says_so():
    view = playing("belote", "JH 7H", "AD TD 9D 8D 7C 8C 7S 8S")
    assert choose(view, Level.STEADY, 0) == Play(card("AD"))
    assert "signal" in card_text(own_reasons(view, Level.STEADY, 0).why)
