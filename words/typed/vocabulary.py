"""The words of `vocabulary.toml`, by what they mean."""

import tomllib
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from engine.cards import Rank, Suit

ENGLISH = "english"
_SECTIONS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
_LANGUAGES = {name: section for name, section in _SECTIONS.items() if name != "any"}


def _listed(kind: str) -> frozenset[str]:
    return frozenset(word for section in _LANGUAGES.values() for word in section[kind].split())


def _meanings(*kinds: str) -> Iterator[tuple[str, str, str]]:
    """The section, the word and its meaning, for each word of these kinds."""
    for name, section in _SECTIONS.items():
        for kind in kinds:
            for meaning, words in section.get(kind, {}).items():
                yield from ((name, word, meaning) for word in words.split())


RANKS = {word: Rank(rank) for _, word, rank in _meanings("ranks")}
PLURALS = {word: Rank(rank) for _, word, rank in _meanings("plurals")}
SUITS = {word: Suit(suit) for _, word, suit in _meanings("suits", "locatives")}
LOCATIVES = frozenset(word for _, word, _ in _meanings("locatives"))
RUNS = {word: int(size) for _, word, size in _meanings("runs")}
TWINS, FOURS, UP_TO, TRUMPS, FILLERS = map(_listed, ("twins", "fours", "up_to", "trumps", "fillers"))
INITIALS = {
    name: {letter: tuple(map(Suit, suits)) for letter, suits in section["initials"].items()}
    for name, section in _LANGUAGES.items()
}
"""By language and letter: the suits that it can stand for. English comes first."""
LETTERS = frozenset(letter for initials in INITIALS.values() for letter in initials)
WORDS = frozenset({*RANKS, *PLURALS, *SUITS, *RUNS, *TWINS, *FOURS, *UP_TO, *FILLERS, *LETTERS})

_NAMES = {(name, word) for name, word, _ in _meanings("ranks", "plurals", "suits", "locatives")}


@lru_cache(maxsize=1024)
def languages_of(word: str) -> frozenset[str]:
    """The languages in which it names a rank or a suit. Numbers and signs belong to none."""
    return frozenset(name for name in _LANGUAGES if (name, word) in _NAMES)
