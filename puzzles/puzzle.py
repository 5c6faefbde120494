"""A puzzle, and the two forms that keep it whole: the text that is stored, and the code in its link."""

import re
from dataclasses import dataclass, replace

from coach.searcher import Searcher
from engine.cards import MalformedError
from engine.packing import pack, unpack
from engine.rules import parse_rules, rules_text
from puzzles.exercise import Exercise
from puzzles.strategy.decisions import Decision
from puzzles.text import parse_exercise
from puzzles.theme import LEVELS
from words.message import Message

VERSION = "1"


@dataclass(frozen=True)
class Puzzle:
    theme: str
    level: int
    exercise: Exercise

    def __str__(self) -> str:
        """The cards and every rule, so that it outlives the generator and the presets that made it."""
        return "|".join([VERSION, rules_text(self.exercise.rules), self.theme, str(self.level), str(self.exercise)])

    @property
    def code(self) -> str:
        """Safe in an address."""
        return pack(str(self))

    def searched_by(self, searcher: Searcher) -> "Puzzle":
        """The same puzzle, whose answer this searcher finds if the bank does not have it."""
        if isinstance(self.exercise, Decision):
            return replace(self, exercise=replace(self.exercise, searcher=searcher))
        return self


def parse_puzzle(text: str) -> Puzzle:
    """The inverse of `str`. Raises MalformedError."""
    version, *parts = text.split("|")
    if version != VERSION and re.fullmatch(r"[1-9][0-9]?", version):
        raise MalformedError(Message("This puzzle comes from a newer version of Atout."))
    if version != VERSION or len(parts) != 4 or not re.fullmatch(r"[a-z0-9-]{1,40}", parts[1]):
        raise MalformedError(Message("This is not a puzzle."))
    rules, theme, level, exercise = parts
    if level not in map(str, LEVELS):
        raise MalformedError(Message("A puzzle's level is from 1 to {highest}.", highest=len(LEVELS)))
    return Puzzle(theme, int(level), parse_exercise(parse_rules(rules), exercise))


def decode_puzzle(code: str) -> Puzzle:
    """The inverse of `Puzzle.code`. Raises MalformedError."""
    return parse_puzzle(unpack(code))
