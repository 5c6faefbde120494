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
    assert fault.startswith("[JH] may draw a trump from your partner")
