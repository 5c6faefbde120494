"""The blocks that several activities show under the card table."""

from collections.abc import Iterable
from dataclasses import dataclass

from activities.scene import Block, Button, Tone
from engine.board import Totals
from engine.reasons import Rule
from engine.sheet import Line
from words.message import Message
from words.reasons import say

_VERDICT_LABELS = {
    Rule.CONTRACT: Message("The takers are ahead, so each side scores its own"),
    Rule.FALL: Message("The takers are behind, so their points go to the defenders"),
}
"""Without the numbers, which stand beside them and above them."""


@dataclass(frozen=True)
class Heading(Block):
    text: Message


@dataclass(frozen=True)
class Paragraph(Block):
    text: Message
    quiet: bool = False


@dataclass(frozen=True)
class Note(Block):
    """A paragraph in a coloured box, perhaps with links after it."""

    text: Message
    tone: Tone = "plain"
    links: tuple[Button, ...] = ()


@dataclass(frozen=True)
class SheetRow:
    label: Message
    points: Totals
    total: bool = False
    """The points are where each side now stands. Otherwise they add to the rows above."""


@dataclass(frozen=True)
class ScoreSheet(Block):
    sides: tuple[Message, Message]
    rows: tuple[SheetRow, ...]


def sheet_of(lines: Iterable[Line], sides: tuple[Message, Message]) -> ScoreSheet:
    return ScoreSheet(sides, tuple(sheet_rows(lines)))


def sheet_rows(lines: Iterable[Line]) -> list[SheetRow]:
    """The engine's arithmetic for a deal. A total that the next one repeats is left out."""
    rows: list[SheetRow] = []
    for line in lines:
        if line.total and rows and rows[-1].total and rows[-1].points == line.points:
            rows.pop()
        label = None if line.reason.case else _VERDICT_LABELS.get(line.reason.rule)
        rows.append(SheetRow(label or say(line.reason), line.points, line.total))
    return rows
