"""The blocks that several activities show under the card table."""

from collections.abc import Iterable
from dataclasses import dataclass

from activities.scene import Block, Button, Tone
from engine.board import Totals
from engine.sheet import Line
from words.message import Message
from words.reasons import say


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
    """The engine's arithmetic for a deal."""
    return ScoreSheet(sides, tuple(SheetRow(say(line.reason), line.points, line.total) for line in lines))
