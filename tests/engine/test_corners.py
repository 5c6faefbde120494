"""Rules that only house options, or rare cards, bring into play."""

from dataclasses import replace
from random import Random

import pytest

from engine.actions import Declare, Draw, Pass, Play
from engine.belote.deal import contracted
from engine.belote.declarations import contest, declarations_in
from engine.belote.scoring import Tally, score_deal
from engine.bezique.melds import available_melds, combination_of
from engine.board import Phase
from engine.cards import MalformedError, Suit, card, cards, codes
from engine.layout import shuffled
from engine.match import start_deal
from engine.reasons import Rule
from engine.rules import parse_rules, rules_for
from words.reasons import say
from words.render import speech

HANDS = ("JH 9H KH QH 7S 8S 9S AD", "AH TH 7D 8D 9D TD 7C 8C", "7H 8H TS AS JD KD 9C QC", "JS QS KS QD TC JC KC AC")


@pytest.mark.parametrize(
    ("rules", "tally", "held", "points", "left"),
    [
        ("bela", Tally(0, (0, 162), (300, 0), sweep=1), 0, (300, 252), 0),
        ("bela trickless=void pair_safe=true", Tally(0, (162, 0), (0, 50), 1, 0), 0, (252, 20), 0),
        ("bela trickless=handed_over", Tally(0, (162, 0), (0, 50), 1, 0), 0, (322, 0), 0),
        ("bela tie=held", Tally(0, (71, 91), pair=0), 81, (0, 91), 172),
        ("belote club", Tally(0, (71, 91), pair=0), 0, (20, 91), 71),
        ("belote club", Tally(0, (0, 162), pair=0, sweep=1), 81, (20, 333), 0),
        ("belote club pair_counts=false", Tally(0, (81, 81), pair=1), 0, (0, 101), 81),
        ("belote pair_counts=false", Tally(0, (80, 82), pair=0), 0, (20, 162), 0),
    ],
)
def test_rare_scores(rules, tally, held, points, left):
    score = score_deal(parse_rules(rules), tally, held)
    assert (score.points, score.held, score.lines[-1].points) == (points, left, points)


def test_held_points_survive_a_passed_deal():
    rules, rng = parse_rules("bela tie=held forced_call=false"), Random(1)
    deal = replace(start_deal(rules, shuffled(rules, 3, rng)), held=81)
    for _ in range(4):
        deal = deal.apply(Pass())
    assert deal.over
    assert deal.followed_by(shuffled(rules, 0, rng)).held == 81


def test_at_once_the_call_of_the_pair_can_win_in_the_middle_of_a_trick():
    rules = parse_rules("bela club match_end=at_once")
    deal = replace(contracted(rules, tuple(map(cards, HANDS)), Suit.HEARTS, 0), before=(950, 1000))
    for action in (*[Declare()] * 4, *map(Play, cards("JH TH 7H QD"))):
        deal = deal.apply(action)
    assert not deal.apply(Play(card("KH"))).over
    won = deal.apply(Play(card("KH"), call=True))
    assert (won.winner, won.totals) == (0, (950 + 33 + 20, 1000))


def test_partners_with_equal_runs_never_cancel_each_other():
    rules = parse_rules("belote declarations=true")
    called = [declarations_in(rules, cards(hand)) for hand in ("8S 9S TS", "7H 8H 9H", "8D 9D TD", "")]
    assert contest(rules, Suit.HEARTS, called).points == (40, 0)


@pytest.mark.parametrize(
    ("rules", "hand", "scored", "melds"),
    [
        ("bezique", "KH QH KH' QH'", ["AH TH KH QH JH"], ["KH' QH'"]),
        ("bezique", "AH' TH' KH QH' JH'", ["AH TH KH QH JH"], []),
        ("bezique", "AH TH KH QH' JH", ["KH QH", "KH' QH'"], ["AH TH KH QH' JH"]),
        ("bezique", "KS' KH' KD' KC' KS", ["KS KH KD KC"], ["KC' KD' KH' KS'"]),
        ("bezique", "QS QS' JD JD'", ["QS JD", "QS' JD'"], []),
        ("bezique double_from_singles=true", "QS QS' JD JD'", ["QS JD", "QS' JD'"], ["QS QS' JD JD'"]),
        ("bezique double_from_singles=true", "QS QS' JD JD'", ["QS QS' JD JD'"], []),
    ],
)
def test_reuse_is_tracked_for_each_twin(rules, hand, scored, melds):
    rules = parse_rules(rules)
    earlier = [combination_of(rules, Suit.HEARTS, cards(some)) for some in scored]
    assert [codes(meld.cards) for meld in available_melds(rules, Suit.HEARTS, cards(hand), earlier)] == melds


def test_the_sheet_says_which_trick_was_last():
    rules = parse_rules("bezique last_trick=24")
    deal = start_deal(rules, shuffled(rules, 1, Random(1)))
    while not deal.over:
        deal = deal.apply(Draw() if deal.phase is Phase.MELD else deal.view(deal.turn).actions()[0])
    (line,) = (line for line in deal.lines if line.reason.rule is Rule.LAST_TRICK)
    assert speech(say(line.reason)) == "Last trick before the stock ran out"
    assert line.points[deal.tricks[23].winner] == 10


def test_a_group_of_cards_is_spoken_as_a_sentence():
    (run,) = declarations_in(rules_for("bela"), cards("7S 8S 9S"))
    spoken = "The seven of spades, the eight of spades and the nine of spades make a run of 3, worth 20."
    assert speech(say(run.reason)) == spoken


def test_a_fixed_option_may_be_restated_but_only_exactly():
    assert rules_for("bela", options={"undertrump": True}) == rules_for("bela")
    with pytest.raises(MalformedError, match="is fixed"):
        rules_for("bela", options={"undertrump": 1})
