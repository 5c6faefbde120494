"""A game in brief: the quick facts and the text of the cheat sheet, as card text."""

from functools import cache
from pathlib import Path

from engine.rules import Rules
from lessons.data import Data, read
from lessons.facts import Text, written
from lessons.reference.folders import folder_of


class _Fact(Data):
    label: str
    text: Text


class _Block(Data):
    title: str
    lines: tuple[Text, ...]


class _Summary(Data):
    facts: tuple[_Fact, ...]
    blocks: tuple[_Block, ...]


@cache
def _summary(folder: Path) -> _Summary:
    return read(folder / "summary.toml", _Summary)


def quick_facts(rules: Rules) -> dict[str, str]:
    return {fact.label: written(fact.text, rules) for fact in _summary(folder_of(rules)).facts}


def sheet_blocks(rules: Rules) -> dict[str, list[str]]:
    """The cheat sheet's lines under their headings."""
    blocks = _summary(folder_of(rules)).blocks
    return {block.title: [text for line in block.lines if (text := written(line, rules))] for block in blocks}
