"""A line of a score sheet."""

from dataclasses import dataclass

from engine.board import Totals
from engine.reasons import Reason


@dataclass(frozen=True)
class Line:
    reason: Reason
    points: Totals
    total: bool = False
    """The points are where each side now stands. Otherwise they add to the lines above."""
