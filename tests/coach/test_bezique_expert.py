from dataclasses import replace

import pytest

from coach.advice import Level, choose
from coach.bezique import expert
from coach.values import ActionValue, lead_so_far
from engine.actions import Play
from engine.board import Phase
from engine.cards import card
from support.bot_deals import bezique, turns

JUNK = "7C 8C 9C 7D 8D 9D 7S 8S"


def best_end(deal):
    """The finished deal after perfect play, by a plain search over the engine."""
    if deal.over:
        return deal
    ends = (best_end(deal.apply(action)) for action in deal.view(deal.turn).actions())
    return max(ends, key=lambda end: lead_so_far(end, deal.turn))


def test_the_ending_is_exact():
    endings = [deal for deal in turns("bezique", 12) if len(deal.plays) in (58, 59)]
    assert len(endings) > 10
    for deal in endings:
        deal = replace(deal, rules=replace(deal.rules, target=10_000))
        for value in expert.weigh(deal.view(deal.turn)):
            end, seat = best_end(deal.apply(value.action)), deal.turn
            assert value.points == end.gained[seat] - end.gained[1 - seat]


def test_simulation_sees_the_worth_of_a_double_bezique_in_the_making():
    figures = {
        one.action.card: one.points for one in expert.weigh(bezique("QS QS' JD KC' 9S JC 9C' 8D'", JUNK), budget=0.1)
    }
    assert min(figures[card("9S")], figures[card("9C'")]) > max(figures[card("QS")], figures[card("JD")]) + 30


@pytest.mark.parametrize(
    ("options", "melds", "still_to_score"),
    [
        ("", "draw AH 8C", True),
        ("", "meld:QS-JD draw AH 8C", True),
        ("", "meld:QS-QS'-JD-JD' draw AH 8C", False),
        ("", "meld:QS-JD draw AH 8C meld:QS'-JD'", False),
        ("double_from_singles=true", "meld:QS-JD draw AH 8C meld:QS'-JD'", True),
    ],
)
def test_simulation_counts_a_double_bezique_only_while_the_rules_allow_it(options, melds, still_to_score):
    view = bezique("QS QS' JD JD' AH AH' TH AC", JUNK, f"AC 7C {melds} draw", rules=f"bezique {options}")
    gain = expert.weigh(view, budget=0.05)[0].points - lead_so_far(view, view.seat)
    assert (gain > 450) is still_to_score


@pytest.mark.parametrize("seed", [0, -1, 2**70])
def test_the_same_view_and_seed_give_the_same_figures(seed):
    view = next(deal for deal in turns("bezique", 12)[20:] if deal.phase is Phase.PLAY)
    view = view.view(view.turn)
    figures = expert.weigh(view, seed, 0.02)
    assert figures == expert.weigh(view, seed, 0.02) != expert.weigh(view, seed + 1, 0.02)


def test_the_natural_card_stands_unless_it_is_clearly_beaten():
    view = bezique("QS QS' JD KC' 9S JC 9C' 8D'", JUNK)
    natural = choose(view, Level.STEADY, 0)
    for lead, expected in ((2, natural), (9, Play(card("JC")))):
        figures = (ActionValue(Play(card("JC")), lead, 0), ActionValue(natural, 0, 2))
        assert expert.pick(view, figures, natural).action == expected


def test_simulation_alone_never_gives_a_ten_away():
    view = bezique(JUNK, "TD 9S JS KD QC' KS' 8S' 7S'", "7C")
    figures = (ActionValue(Play(card("TD")), 50, 0), ActionValue(Play(card("9S")), 0, 2))
    assert expert.pick(view, figures, Play(card("9S"))).action == Play(card("9S"))
