"""The words of the table, in English, French and Bosnian or Croatian."""

from functools import cache

from engine.rules import Game, rules_for
from lessons.data import Data, read
from lessons.reference.folders import FOLDER
from lessons.when import When, holds


class Term(Data):
    """The three names are plain text, and several are separated by commas. The meaning is card text."""

    english: str
    french: str = ""
    croatian: str = ""
    meaning: str
    see: str
    when: When = ""
    also: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        written = (self.english, self.french, self.croatian)
        return (*(name for names in written if names for name in names.split(", ")), *self.also)


@cache
def glossary(game: Game) -> tuple[Term, ...]:
    """The words used in one game, in alphabetical order."""
    terms = read(FOLDER / "glossary.toml", dict[str, list[Term]])["terms"]
    used = (term for term in terms if holds(term.when, rules_for(game)))
    return tuple(sorted(used, key=lambda term: term.english.lower().removeprefix("the ")))
