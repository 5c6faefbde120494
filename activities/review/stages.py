"""A deal cut into stages: the choice of trumps, and then each trick."""

from dataclasses import dataclass

from coach.review import Review
from engine.board import Phase
from engine.match import Deal
from words.message import Message


@dataclass(frozen=True)
class Stage:
    number: int
    """Its place among the stages, from 0."""
    trick: int
    """Counted from 1. The choice of trumps is 0."""
    moves: range

    @property
    def title(self) -> Message:
        return _title(self.trick)


def stages_of(review: Review) -> list[Stage]:
    by_trick: dict[int, list[int]] = {}
    for index, state in enumerate(review.states[:-1]):
        by_trick.setdefault(_trick(state), []).append(index)
    return [Stage(at, trick, range(moves[0], moves[-1] + 1)) for at, (trick, moves) in enumerate(by_trick.items())]


def stage_of(stages: list[Stage], index: int) -> Stage:
    """The stage that holds a move."""
    return next(stage for stage in stages if index in stage.moves)


def stage_title(state: Deal) -> Message:
    """That of the stage to which the next move belongs."""
    return _title(_trick(state))


def _title(trick: int) -> Message:
    return Message("Trick {number}", number=trick) if trick else Message("Choosing trumps")


def _trick(state: Deal) -> int:
    """The trick to which the next move belongs. Melds belong to the trick that was just won."""
    if state.phase is Phase.BID:
        return 0
    return len(state.tricks) if state.phase is Phase.MELD else len(state.tricks) + 1
