"""Positions in which a fault holds, and a bolder sentence for it would be false. Hearts are trumps."""

import pytest

from coach.adviser import adviser_for
from coach.belote.knowledge import knowledge
from engine.cards import Suit, card, of_suit
from support.bot_deals import playing
from words.render import card_text

ACE_AND_TEN = "JH 7H AS TS 8D 7D 8C 7C"


def told(view, fault_id, worse, better):
    """The fault's sentence about the worse card, and its sentence about the better."""
    adviser, pair = adviser_for(view), (card(worse), card(better))
    (fault,) = (one for one in adviser.faults(*pair) if one.id == fault_id)
    said = adviser.fault_wording[fault_id].filled(fault, view, *pair, None)
    return card_text(said.fault), card_text(said.merit)


def must_hold_a_trump(view, *seats):
    return any(of_suit(knowledge(view).certain[seat], Suit.HEARTS) for seat in seats)


@pytest.mark.parametrize(
    ("plays", "hand", "fault_id", "worse", "better", "expected"),
    [
        ("", ACE_AND_TEN, "cashes-too-late", "7D", "TS", "No other hand has a higher spade"),
        ("", "JH 7H AS TS AD 7D 8C 7C", "strands-winner", "AD", "TS", "No other hand can beat it in its suit"),
        ("", ACE_AND_TEN, "spends-winner-for-last", "TS", "7D", "[TS], a winner in spades"),
        ("JH 7H", "AS TS 9S 9D 8D 7D 8C 7C", "keeps-stranded-winner", "7D", "TS", "No other hand can beat it"),
    ],
)
def test_a_ten_is_not_called_the_best_of_its_suit_beside_its_own_ace(plays, hand, fault_id, worse, better, expected):
    fault, merit = told(playing("belote", plays, hand), fault_id, worse, better)
    assert expected in merit and "best" not in fault + merit


@pytest.mark.parametrize(
    ("taker", "fault_id", "expected"),
    [
        (0, "leaves-trump-for-last", "[7D] may let an opponent keep a trump"),
        (0, "spares-big-trump", "[7D] may give an opponent time to use [TH]"),
        (1, "spares-takers-trump", "[7D] may give an opponent time to use [TH]"),
        (1, "lets-takers-trump", "[7D] leaves the opponents free to use any trumps"),
        (1, "lets-takers-trump", "An opponent who has a trump must spend it"),
    ],
)
def test_the_opponents_are_not_said_to_hold_a_trump_that_partner_may_have(taker, fault_id, expected):
    view = playing("belote", "", "JH 9H AH KH QH 8H 7H 7D", taker)
    assert not must_hold_a_trump(view, 1, 3)
    assert expected in " ".join(told(view, fault_id, "7D", "JH"))


def test_partner_is_not_said_to_hold_a_trump_that_an_opponent_may_have():
    view = playing("belote", "AS 7S 7D 8S", "JH 9H 9S 8D 9D 7C 8C")
    assert not must_hold_a_trump(view, 2)
    fault, _ = told(view, "draws-partners-trumps", "JH", "9S")
    assert fault.startswith("If your partner has a trump, [JH] draws")


@pytest.mark.parametrize(
    ("plays", "fault_id", "worse", "better"),
    [
        ("AS", "spends-winner", "TS", "7S"),
        ("AS", "spends-winner-for-last", "TS", "7S"),
        ("AS 8S", "keeps-stranded-winner", "7S", "TS"),
    ],
)
def test_a_card_is_called_a_winner_only_beside_the_higher_one_that_is_falling(plays, fault_id, worse, better):
    _, merit = told(playing("belote", plays, "TS 7S 9D 8D 7D 9C 8C 7C"), fault_id, worse, better)
    assert "[AS] falling" in merit and "becomes a winner" in merit


@pytest.mark.parametrize(
    ("plays", "hand", "fault_id", "worse", "better", "expected"),
    [
        ("KH 7H", "JH 9H TH QH 8H KS 9D 7C", "leaves-partner-exposed", "8H", "JH", "cannot beat it, but might beat"),
        ("KS 7S", "AS 8S 9D 8D 7D 9C 8C 7C", "leaves-partner-outranked", "8S", "AS", "Only a trump can beat it"),
    ],
)
def test_a_card_that_covers_partners_names_the_danger(plays, hand, fault_id, worse, better, expected):
    fault, merit = told(playing("belote", plays, hand), fault_id, worse, better)
    danger = "[AH]" if better == "JH" else "[TS]"
    assert expected in merit and danger in merit and danger in fault


@pytest.mark.parametrize(("first", "second", "is_cited"), [("7C", "8C", True), ("TC", "8C", True), ("7C", "TD", False)])
def test_a_refusal_is_cited_only_if_the_other_suit_was_not_thrown(first, second, is_cited):
    view = playing("belote", f"JH 7H {first} 8H  9H QH {second} KH", "AH QC 9C 9D 8D 7S")
    found = {one.id for one in adviser_for(view).faults(card("9C"), card("8D"))}
    assert ("leads-refused-suit" in found) == is_cited
