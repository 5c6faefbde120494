"""The chance of winning a match of Belote or bela from a score, between sides of equal strength."""

from functools import lru_cache
from math import ceil
from statistics import NormalDist
from typing import NamedTuple

from engine.belote.view import BeloteBoard
from engine.board import Totals, match_winner
from engine.rules import BeloteRules

_WITHIN_REACH, _LAST_DEALS = 250, 2
"""The end is near when a side lacks at most so many points, or at most so many deals are left."""
_SWING = 120
"""The standard deviation of one deal's lead."""
_FARTHEST = 100
"""In tens of points. A side that lacks more is as good as beaten when the other is within reach."""


class DealResult(NamedTuple):
    """The takers' points, and then the defenders'."""

    scored: Totals
    counted: Totals
    """What each side had taken when play ended, which decides a match that ends at once."""


def _made(takers: int, defenders: int) -> DealResult:
    return DealResult((takers, defenders), (takers, defenders))


# Ordinary deals in round figures, each with its share of the contracts that are made, or of those that fall.
MADE = {
    _made(250, 0): 0.10,
    _made(160, 10): 0.08,
    _made(150, 20): 0.11,
    _made(140, 30): 0.14,
    _made(130, 40): 0.15,
    _made(120, 50): 0.15,
    _made(110, 60): 0.13,
    _made(100, 70): 0.10,
    _made(90, 80): 0.04,
}
FALLEN = {DealResult((0, 160), (70, 90)): 0.5, DealResult((0, 180), (50, 130)): 0.5}
USUALLY_MADE = 0.8


def is_near_the_end(board: BeloteBoard) -> bool:
    """Whether the score may call for another choice than the one that gains most in this deal."""
    rules = board.rules
    if rules.has_target:
        return rules.target - max(board.before) - board.held <= _WITHIN_REACH
    return rules.deals - board.scored_before <= _LAST_DEALS


def chance_now(board: BeloteBoard, side: int) -> float:
    """A side's chance before this deal was dealt."""
    return _chance(board.rules, (board.before[side], board.before[1 - side]), board.scored_before)


def chance_after(board: BeloteBoard, takers: int, result: DealResult) -> float:
    """The chance of the side `takers`, if this deal comes to that."""
    rules, before = board.rules, (board.before[takers], board.before[1 - takers])
    if rules.ends_at_once:
        # Points are supposed to come in evenly, so the side that needs the smaller share of its own is out first.
        ours, theirs = (count / max(rules.target - had, 1) for count, had in zip(result.counted, before, strict=True))
        if max(ours, theirs) >= 1:
            return float(ours > theirs)
    return _chance(rules, (before[0] + result.scored[0], before[1] + result.scored[1]), board.scored_before + 1)


def _chance(rules: BeloteRules, totals: Totals, deals_scored: int) -> float:
    """That of the side with the first total."""
    if (winner := match_winner(rules, totals, deals_scored)) is not None:
        return float(winner == 0)
    if not rules.has_target:
        return NormalDist(0, _SWING * max(rules.deals - deals_scored, 1) ** 0.5).cdf(totals[0] - totals[1])
    ours, theirs = (min(ceil((rules.target - total) / 10), _FARTHEST) for total in totals)
    return _race(ours, theirs)


@lru_cache(maxsize=20_000)
def _race(ours: int, theirs: int) -> float:
    """Our chance when each side lacks so many tens of points, and either is as likely to take the next deal."""
    if min(ours, theirs) <= 0:
        return 0.5 if ours == theirs else float(ours < theirs)
    chance = 0.0
    for results, share in ((MADE, USUALLY_MADE), (FALLEN, 1 - USUALLY_MADE)):
        for result, frequency in results.items():
            takers, defenders = result.scored[0] // 10, result.scored[1] // 10
            either = _race(ours - takers, theirs - defenders) + _race(ours - defenders, theirs - takers)
            chance += share * frequency * either / 2
    return chance
