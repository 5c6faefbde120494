"""What the worksheet's form asks for."""

from collections.abc import Mapping
from dataclasses import dataclass

from activities.practice.topics import kinds_for
from activities.practice.worksheet import PRINTABLE_KINDS, Worksheet, worksheet_of
from activities.typed_number import read_whole_number
from engine.cards import MalformedError
from engine.rules import Rules, parse_rules
from puzzles.catalogue import puzzle_set
from puzzles.theme import LEVELS, PuzzleKind
from words.message import Message, in_context, sentences

COUNTS = range(1, 61)
SHEET_NUMBERS = range(1, 1_000_000)
LEVEL_NAMES = {0: in_context("difficulty", "Mixed"), **LEVELS}


@dataclass(frozen=True)
class WorksheetOrder:
    rules: Rules
    kind: PuzzleKind
    level: int | None
    count: int
    number: int

    def worksheet(self) -> Worksheet:
        """Raises MalformedError, which says how many puzzles there are, if there are too few."""
        puzzles = puzzle_set(self.rules, self.kind, self.count, self.number, self.level)
        return worksheet_of(puzzles, self.rules, self.kind, self.number)


def subjects(rules: Rules) -> dict[PuzzleKind, Message]:
    return {kind: kind.title_for(rules) for kind in kinds_for(rules) if kind in PRINTABLE_KINDS}


def read_order(fields: Mapping[str, str]) -> WorksheetOrder:
    """Raises MalformedError."""
    rules = parse_rules(fields.get("rules", ""))
    if fields.get("kind") not in subjects(rules) or fields.get("level", "") not in map(str, LEVEL_NAMES):
        raise MalformedError(Message("Choose a subject and a difficulty."))
    count = _number(fields.get("count", ""), COUNTS, Message("Check the number of puzzles."))
    number = _number(fields.get("number", ""), SHEET_NUMBERS, Message("Check the sheet number."))
    return WorksheetOrder(rules, PuzzleKind(fields["kind"]), int(fields["level"]) or None, count, number)


def _number(typed: str, allowed: range, which_box: Message) -> int:
    try:
        return read_whole_number(typed, allowed)
    except MalformedError as error:
        raise MalformedError(sentences(which_box, error.message)) from error
