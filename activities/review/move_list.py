"""The deal as a list of tricks, in which each move leads to its place on the board."""

from collections.abc import Iterator
from dataclasses import dataclass

from activities.review.stages import Stage
from activities.review.wording import action_label
from activities.scene import Block
from coach.review import MomentKind, Review
from engine.actions import Declare, Draw
from words.message import Message, alone, in_context
from words.seats import seat_names

MARK_NAMES = {
    MomentKind.MISTAKE: in_context("spoken after a move", "a mistake"),
    MomentKind.FIND: in_context("spoken after a move", "a strong card"),
    MomentKind.UNLUCKY: in_context("spoken after a move", "right, but unlucky"),
}


@dataclass(frozen=True)
class ListedMove:
    action: str
    player: Message
    label: Message
    is_own: bool
    is_current: bool
    kind: MomentKind | None

    @property
    def mark_name(self) -> Message | None:
        return MARK_NAMES[self.kind] if self.kind else None


@dataclass(frozen=True)
class MoveRow:
    heading: Message
    moves: tuple[ListedMove, ...]
    is_numbered: bool = False
    """Whether the heading is only a trick's number."""


@dataclass(frozen=True)
class MoveList(Block):
    rows: tuple[MoveRow, ...]


def move_list(review: Review, stages: list[Stage], current: int) -> MoveList | None:
    """A bare draw or a silence is listed only if it is a moment."""
    names = seat_names(review.deal.rules, review.seat)
    kinds = {one.turn.index: one.kind for one in reversed(review.all_moments)} if review.done else {}

    def listed(index: int) -> ListedMove:
        seat, action = review.deal.moves[index]
        label = action_label(action)
        return ListedMove(f"move:{index}", names[seat], label, seat == review.seat, index == current, kinds.get(index))

    def rows(stage: Stage) -> Iterator[MoveRow]:
        actions = {index: review.deal.moves[index].action for index in stage.moves}
        shown = [index for index, action in actions.items() if action not in (Draw(), Declare()) or index in kinds]
        declared = [index for index in shown if isinstance(actions[index], Declare)]
        if declared:
            yield MoveRow(Message("Declarations"), tuple(map(listed, declared)))
        if rest := [index for index in shown if index not in declared]:
            heading = alone(stage.trick) if stage.trick else stage.title
            yield MoveRow(heading, tuple(map(listed, rest)), is_numbered=bool(stage.trick))

    return MoveList(tuple(row for stage in stages for row in rows(stage))) if stages else None
