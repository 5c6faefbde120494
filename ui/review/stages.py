"""A deal cut into the stages that the review steps through: the choice of trumps, and then each trick."""

from dataclasses import dataclass
from itertools import groupby

from coach.review import Review
from engine.board import Phase
from engine.match import Deal


@dataclass(frozen=True)
class Stage:
    trick: int
    """Counted from 1. The choice of trumps is 0."""
    moves: range

    @property
    def title(self) -> str:
        return f"Trick {self.trick}" if self.trick else "Choosing trumps"


def stages_of(review: Review) -> list[Stage]:
    grouped = groupby(range(len(review.deal.moves)), lambda index: _trick(review.states[index]))
    return [Stage(trick, range(moves[0], moves[-1] + 1)) for trick, group in grouped if (moves := [*group])]


def place_of(stages: list[Stage], index: int) -> int:
    """Which stage holds a move."""
    return next(place for place, stage in enumerate(stages) if index in stage.moves)


def _trick(state: Deal) -> int:
    if state.phase is Phase.BID:
        return 0
    return len(state.tricks) + (state.phase is not Phase.MELD)
