"""Scores that are written to the nearest ten."""

from dataclasses import replace
from random import Random

import pytest

from engine.belote.scoring import Tally, score_deal
from engine.match import Match
from engine.rules import Game, parse_rules, with_options
from support.games import random_play, random_rules
from words.reasons import say
from words.render import speech

TENS = parse_rules("belote club declarations=true rounding=tens")


@pytest.mark.parametrize(
    ("tally", "held", "points", "still_held"),
    [
        (Tally(0, (116, 46)), 0, (120, 50), 0),
        (Tally(0, (85, 77)), 0, (90, 80), 0),
        (Tally(0, (82, 80)), 0, (80, 80), 0),
        (Tally(0, (80, 82)), 0, (0, 160), 0),
        (Tally(0, (50, 112), pair=0), 0, (20, 160), 0),
        (Tally(0, (81, 81)), 0, (0, 80), 80),
        (Tally(0, (56, 106), declarations=(50, 0)), 80, (0, 110), 190),
        (Tally(1, (46, 116)), 80, (50, 200), 0),
    ],
)
def test_worked_scores(tally, held, points, still_held):
    score = score_deal(TENS, tally, held)
    assert (score.points, score.held, score.lines[-1].points) == (points, still_held, points)


def test_the_sheet_has_a_line_for_rounding_only_when_it_changes_something():
    def last_line(tally):
        return speech(say(score_deal(TENS, tally).lines[-1].reason))

    assert last_line(Tally(0, (116, 46))) == "Rounded to the nearest ten"
    assert last_line(Tally(0, (81, 81))) == "Rounded to the nearest ten, with the 81 held as 80"
    assert "Rounded" not in speech(
        say(score_deal(replace(TENS, sweep=250), Tally(0, (162, 0), sweep=0)).lines[-1].reason)
    )


@pytest.mark.parametrize("seed", range(15))
def test_rounding_moves_a_score_by_at_most_five_and_never_the_contract(seed):
    rng = Random(seed)
    rules = with_options(random_rules(Game.BELOTE, rng), {"rounding": "tens", "deals": 3})
    *_, match = random_play(rules, rng)
    for deal in (deal for deal in match.deals if deal.score):
        exact = Match((replace(deal.restarted(), rules=replace(rules, rounding="none")),))
        for move in deal.moves:
            exact = exact.apply(move.action)
        written, counted = ((*one.score.points, one.score.held) for one in (deal, exact.deal))
        assert deal.score.made == exact.deal.score.made
        assert all(one % 10 == 0 and -4 <= one - other <= 5 for one, other in zip(written, counted, strict=True))
