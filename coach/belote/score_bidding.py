"""Bidding by rule of thumb near the end of a match: how good a chance a take needs at this score."""

from collections.abc import Mapping

from coach.belote.match_odds import FALLEN, MADE, USUALLY_MADE, DealResult, chance_after, chance_now, is_near_the_end
from engine.belote.view import BeloteView
from engine.tricks import side_of

ENOUGH = 0.7
"""The chance at which steady takes while the end of the match is far off."""
_LEAST = 0.45
_AFTER_A_PASS = (0.55, 0.25, 0.2)
"""How often an opponent then takes, how often partner does, and how often nobody does."""
_ALLOWANCE = 0.12
"""A hand that is good enough to think of taking also defends better than most, which the ordinary deals leave out."""
_SMALL_SHIFT, _SMALL_STAKE = 0.075, 0.02


def chance_needed(view: BeloteView) -> float:
    """The chance of the contract from which taking wins more matches than passing. Above 1, no take does.

    The estimate is rough, so it is `ENOUGH` unless the score clearly calls for something else.
    """
    if not is_near_the_end(view):
        return ENOUGH
    us = side_of(view.seat)
    made, fallen = _mean_chance(view, us, MADE), _mean_chance(view, us, FALLEN)
    if made - fallen < _SMALL_STAKE:
        return ENOUGH
    outcomes = (1 - _chance_as_takers(view, 1 - us), _chance_as_takers(view, us), chance_now(view, us))
    passing = sum(share * chance for share, chance in zip(_AFTER_A_PASS, outcomes, strict=True))
    needed = (passing - fallen) / (made - fallen) + _ALLOWANCE
    return ENOUGH if abs(needed - ENOUGH) < _SMALL_SHIFT else max(needed, _LEAST)


def _chance_as_takers(view: BeloteView, side: int) -> float:
    return USUALLY_MADE * _mean_chance(view, side, MADE) + (1 - USUALLY_MADE) * _mean_chance(view, side, FALLEN)


def _mean_chance(view: BeloteView, takers: int, results: Mapping[DealResult, float]) -> float:
    return sum(share * chance_after(view, takers, result) for result, share in results.items())
