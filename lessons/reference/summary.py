"""A game in brief: the quick facts and the text of the cheat sheet."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from engine.rules import Rules
from lessons.data import Data, Prose, read
from lessons.facts import Text, written
from lessons.reference.folders import folder_of
from words.message import Message

FILE_NAME = "summary.toml"


class _FactData(Data):
    label: Prose
    text: Text


class _BlockData(Data):
    title: Prose
    lines: tuple[Text, ...]


class SummaryFile(Data):
    facts: tuple[_FactData, ...]
    blocks: tuple[_BlockData, ...]


@dataclass(frozen=True)
class QuickFact:
    label: Message
    text: Message


@dataclass(frozen=True)
class SheetBlock:
    title: Message
    lines: tuple[Message, ...]


@cache
def summary_file(folder: Path) -> SummaryFile:
    return read(folder / FILE_NAME, SummaryFile, f"summary of {folder.name}, {{key}}")


def quick_facts(rules: Rules) -> tuple[QuickFact, ...]:
    return tuple(QuickFact(fact.label, written(fact.text, rules)) for fact in summary_file(folder_of(rules)).facts)


def sheet_blocks(rules: Rules) -> tuple[SheetBlock, ...]:
    """The cheat sheet's lines under their headings. A line of which no passage holds is left out."""
    return tuple(
        SheetBlock(block.title, tuple(filter(None, (written(line, rules) for line in block.lines))))
        for block in summary_file(folder_of(rules)).blocks
    )
