"""What an exercise shows under the card table."""

from dataclasses import dataclass
from itertools import count

from activities.blocks import ScoreSheet, SheetRow
from activities.scene import Block
from puzzles.exercise import Paper, Scoreboard
from words.message import Message, sentences


@dataclass(frozen=True)
class QuestionScoreboard(Block):
    """The figures of a scoring question."""

    sheet: ScoreSheet
    told: Message
    """The same figures as sentences, to be announced."""


@dataclass(frozen=True)
class PaperCell:
    value: int = 0
    box: int | None = None
    """The index of the scene's number box that stands here."""


@dataclass(frozen=True)
class PaperLine:
    label: Message
    cells: tuple[PaperCell, ...]
    total: bool


@dataclass(frozen=True)
class PaperSheet(Block):
    columns: tuple[Message, ...]
    rows: tuple[PaperLine, ...]
    dashes: bool
    counters: bool


def paper_block(paper: Paper, written: tuple[int, ...] = ()) -> PaperSheet:
    """With a number box in each gap, or with the numbers that were `written` there."""
    gaps = map(PaperCell, written) if written else (PaperCell(box=box) for box in count())
    rows = (
        PaperLine(row.label, tuple([next(gaps) if one is None else PaperCell(one) for one in row.cells]), row.total)
        for row in paper.rows
    )
    return PaperSheet(paper.columns, tuple(rows), paper.dashes, paper.counters)


def scoreboard_block(board: Scoreboard) -> QuestionScoreboard:
    rows = tuple(SheetRow(label, points, total=True) for label, points in board.rows)
    return QuestionScoreboard(ScoreSheet(board.sides, rows), sentences(*board.told))
