"""The words of the table, with their French and their Bosnian or Croatian."""

from dataclasses import dataclass, replace
from functools import cache
from unicodedata import normalize

from engine.rules import Game, rules_for
from lessons.data import Data, Prose, read
from lessons.reference.folders import FOLDER
from lessons.when import When, holds
from words.message import Message, in_context
from words.render import speech
from words.voice import Voice

FILE = FOLDER / "glossary.toml"


@dataclass(frozen=True)
class ForeignWords:
    language: str
    """A code for HTML's `lang`."""
    language_name: Message
    words: str
    """Never translated."""


class Term(Data):
    """Where a name or a language has several words, commas separate them."""

    id: str
    name: Prose
    french: str = ""
    croatian: str = ""
    meaning: Prose
    see: str
    when: When = ""
    asks: tuple[Prose, ...] = ()
    """Other names, for the search."""
    also: tuple[str, ...] = ()
    """Other foreign spellings, for the search."""

    @property
    def foreign(self) -> tuple[ForeignWords, ...]:
        by_language = (
            ForeignWords("fr", in_context("language", "French"), self.french),
            ForeignWords("hr", in_context("language", "Bosnian, Croatian"), self.croatian),
        )
        return tuple(one for one in by_language if one.words)

    def foreign_to(self, voice: Voice) -> tuple[ForeignWords, ...]:
        """Without the words that its name, in the reader's language, already gives."""
        known = speech(self.name, voice).casefold().split(", ")
        fresh = (
            replace(one, words=", ".join(word for word in one.words.split(", ") if word not in known))
            if one.language == voice.language
            else one
            for one in self.foreign
        )
        return tuple(one for one in fresh if one.words)

    def search_names(self, voice: Voice) -> list[str]:
        """Every single name by which a reader may look for it."""
        lists = [*(speech(name, voice) for name in (self.name, *self.asks)), *(one.words for one in self.foreign)]
        return [*(name for names in lists for name in names.split(", ")), *self.also]


@cache
def all_terms() -> tuple[Term, ...]:
    return read(FILE, dict[str, tuple[Term, ...]], "glossary")["terms"]


@cache
def glossary(game: Game, voice: Voice = Voice()) -> tuple[Term, ...]:
    """The words used in one game, in the alphabetical order of the reader's language."""
    rules = rules_for(game)
    used = (term for term in all_terms() if holds(term.when, rules))
    return tuple(sorted(used, key=lambda term: _alphabetical(speech(term.name, voice))))


def _alphabetical(name: str) -> str:
    """Taken apart from its accent, š comes between s and t."""
    return normalize("NFD", name).casefold().removeprefix("the ")
