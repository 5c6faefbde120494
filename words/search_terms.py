"""A text as the terms by which it is searched: no accents, endings or small words, and one term for each meaning."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import snowballstemmer
from anyascii import anyascii

from words.catalogue import languages

FILE_NAME, PHRASES = "search.toml", "phrases.toml"


@dataclass(frozen=True)
class _Vocabulary:
    small_words: frozenset[str]
    meanings: Mapping[tuple[str, ...], tuple[str, ...]]
    """For the stems of a word or phrase, those of the first of its synonyms."""
    longest: int


def searchable_languages() -> list[str]:
    return [code for code, folder in languages().items() if (folder / FILE_NAME).exists()]


@cache
def other_phrases(language: str) -> dict[str, dict[str, list[str]]]:
    """Ways to ask for an entry that only this language has, by the entry's folder and id. A language needs none."""
    file = languages()[language] / PHRASES
    return tomllib.loads(file.read_text("utf-8")) if file.exists() else {}


def terms(text: str, language: str) -> list[str]:
    """Small words count only where there are no others.

    >>> terms("Do I have to ruff?", "en") == terms("must trump", "en")
    True
    >>> terms("Četiri DEČKA", "hr") == terms("4 decko", "hr")
    True
    """
    words = _plain_words(text)
    return [*_telling_terms(words, language)] or [_stem(word, language) for word in words]


def _telling_terms(words: Sequence[str], language: str) -> Iterator[str]:
    vocabulary, stems, place = _vocabulary(language), tuple(_stem(word, language) for word in words), 0
    while place < len(words):
        phrases = (stems[place : place + length] for length in range(vocabulary.longest, 0, -1))
        phrase = next((phrase for phrase in phrases if phrase in vocabulary.meanings), (stems[place],))
        if len(phrase) > 1 or words[place] not in vocabulary.small_words:
            yield from vocabulary.meanings.get(phrase, phrase)
        place += len(phrase)


def _plain_words(text: str) -> list[str]:
    """People without a đ type it as d or as dj."""
    return re.findall("[a-z]+|[0-9]+", anyascii(text).lower().replace("dj", "d"))


@lru_cache(maxsize=16_384)
def _stem(word: str, language: str) -> str:
    if word in _file(language).get("whole_words", "").split():
        return word
    # A stemmer keeps its word as it works, so two visitors' threads cannot share one.
    stem: str = snowballstemmer.stemmer(_file(language)["stemmer"]).stemWord(word)
    return stem


@cache
def _vocabulary(language: str) -> _Vocabulary:
    def stems(phrase: str) -> tuple[str, ...]:
        return tuple(_stem(word, language) for word in _plain_words(phrase))

    groups = [[*map(stems, line.split(","))] for line in _file(language)["synonyms"].strip().splitlines()]
    meanings = {phrase: group[0] for group in groups for phrase in group}
    return _Vocabulary(frozenset(_plain_words(_file(language)["small_words"])), meanings, max(map(len, meanings)))


@cache
def _file(language: str) -> dict[str, str]:
    return tomllib.loads((languages()[language] / FILE_NAME).read_text("utf-8"))
