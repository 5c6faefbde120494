"""What moved the expected score: whose choices, and how much was luck."""

from typing import NamedTuple

from coach.review.analysis import Review
from engine.tricks import side_of


class Swing(NamedTuple):
    """A change in the lead that the learner's side could expect, in whole points. The four parts add up to it."""

    before: int
    own: int
    partner: int
    opponents: int
    luck: int
    """All the rest: how the hidden cards turned out to lie, and the error of the figures."""

    @property
    def after(self) -> int:
        return sum(self)


def swing(review: Review, moves: range, before: float, after: float) -> Swing:
    """The split of a change from `before` to `after`, over these moves."""
    costs = [(turn.view.seat, review.cost(turn)) for turn in (*review.turns, *review.others) if turn.index in moves]
    own = -round(sum(cost for seat, cost in costs if seat == review.seat))
    ours = -round(sum(cost for seat, cost in costs if seat != review.seat and side_of(seat) == side_of(review.seat)))
    theirs = round(sum(cost for seat, cost in costs if side_of(seat) != side_of(review.seat)))
    return Swing(round(before), own, ours, theirs, round(after) - round(before) - own - ours - theirs)


def total(swings: list[Swing]) -> Swing:
    """Of swings that follow each other."""
    _, *parts = zip(*swings, strict=True)
    return Swing(swings[0].before, *map(sum, parts))
