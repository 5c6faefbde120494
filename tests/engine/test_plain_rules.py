"""The rules that can be asked about without a deal."""

import pytest

from engine.actions import Meld
from engine.belote.bidding import allowed_bids, turn_up_receiver
from engine.belote.deal import BeloteDeal
from engine.belote.pair import PairWord, call_due, may_call, pair_is_lost
from engine.bezique.claims import most_points, scorable_sevens
from engine.bezique.melds import combination_of
from engine.board import winner_at_once
from engine.cards import PACK, Suit, card, cards
from engine.layout import Layout
from engine.rules import parse_rules

HEARTS = Suit.HEARTS


@pytest.mark.parametrize(
    ("rules", "tricks", "bonus_trick", "final", "early"),
    [("bezique", 32, 32, 10, False), ("bezique last_trick=24", 32, 24, 0, True), ("bela", 8, 8, 10, False)],
)
def test_one_trick_earns_the_bonus(rules, tricks, bonus_trick, final, early):
    rules = parse_rules(rules)
    assert (rules.tricks_in_deal, rules.final_trick_bonus, rules.bonus_comes_early) == (tricks, final, early)
    assert {number: points for number in range(40) if (points := rules.bonus_for_trick(number))} == {bonus_trick: 10}


@pytest.mark.parametrize(
    ("rules", "totals", "winner"),
    [
        ("bezique", (990, 1000), 1),
        ("bezique", (990, 990), None),
        ("bezique match_end=after_deal", (990, 1000), None),
        ("bela match_end=at_once", (1001, 0), 0),
        ("bela match_end=at_once", (1001, 1001), None),
        ("belote", (2000, 0), None),
    ],
)
def test_who_wins_in_the_middle_of_a_deal(rules, totals, winner):
    assert winner_at_once(parse_rules(rules), totals) == winner


@pytest.mark.parametrize(
    ("rules", "passes", "bids"),
    [
        ("belote", 3, "take:H pass"),
        ("belote", 4, "take:S take:D take:C pass"),
        ("belote", 7, "take:S take:D take:C pass"),
        ("belote", 8, ""),
        ("bela", 2, "take:S take:H take:D take:C pass"),
        ("bela", 3, "take:S take:H take:D take:C"),
        ("bela forced_call=false", 3, "take:S take:H take:D take:C pass"),
        ("bela forced_call=false", 4, ""),
    ],
)
def test_the_bids_that_are_open(rules, passes, bids):
    rules = parse_rules(rules)
    assert " ".join(map(str, allowed_bids(rules, None if rules.talon else card("8H"), passes))) == bids


@pytest.mark.parametrize(("rules", "receiver"), [("belote", 1), ("belote turn_up_to=dealer", 3), ("bela", None)])
def test_the_turn_up_counts_only_for_a_seat_that_would_get_it(rules, receiver):
    rules = parse_rules(rules)
    size = rules.first_cards
    layout = Layout(3, tuple(PACK[seat * size :][:size] for seat in range(4)), PACK[4 * size :])
    view = BeloteDeal.start(rules, layout).view(1)
    assert turn_up_receiver(rules, taker=1, dealer=3) == receiver
    assert view.hand_if_taking == ((*view.hand, layout.rest[0]) if receiver == 1 else view.hand)


@pytest.mark.parametrize(
    ("rules", "first", "second"),
    [("belote", PairWord.BELOTE, PairWord.REBELOTE), ("bela", None, PairWord.BELA), ("bela club", PairWord.BELA, None)],
)
def test_what_is_said_with_each_card_of_the_pair(rules, first, second):
    rules = parse_rules(rules)
    assert call_due(rules, HEARTS, card("KH"), hand=cards("QH"), played=()) is first
    assert call_due(rules, HEARTS, card("QH"), hand=(), played=cards("KH")) is second
    assert call_due(rules, HEARTS, card("KH"), hand=cards("QS"), played=()) is None
    assert call_due(rules, HEARTS, card("KS"), hand=cards("QS"), played=()) is None


def test_there_is_no_rebelote_without_a_belote():
    assert not may_call(parse_rules("belote"), HEARTS, card("QH"), (), cards("KH"), earlier_calls=0)


@pytest.mark.parametrize(
    ("rules", "plays", "calls", "lost"),
    [
        ("belote", "AH", 0, False),
        ("belote", "KH", 0, True),
        ("belote", "KH", 1, False),
        ("belote", "KH QH", 1, True),
        ("bela", "KH", 0, False),
        ("bela", "KH QH", 0, True),
        ("bela club", "QH", 0, True),
        ("bela club", "KH QH", 1, False),
    ],
)
def test_when_the_pair_is_lost(rules, plays, calls, lost):
    assert pair_is_lost(parse_rules(rules), HEARTS, cards(plays), calls) is lost


def test_which_sevens_a_won_trick_can_score():
    basic, club, hand = parse_rules("bezique"), parse_rules("bezique club"), cards("7H 7H' 7S KS QS")
    melded = [Meld(cards("KS QS"))]
    assert scorable_sevens(basic, HEARTS, hand, scored_now=melded) == cards("7H 7H'")
    assert scorable_sevens(club, HEARTS, hand, scored_now=melded) == ()
    assert scorable_sevens(club, HEARTS, hand, scored_sevens=cards("7H")) == cards("7H'")


def test_the_most_that_a_won_trick_can_score_leaves_out_what_has_scored():
    club, hand = parse_rules("bezique club"), cards("7H KS QS")
    scored = [combination_of(club, HEARTS, cards("KS QS"))]
    assert most_points(club, HEARTS, hand, scored) == 10
    assert most_points(club, HEARTS, hand, scored, cards("7H")) == 0
