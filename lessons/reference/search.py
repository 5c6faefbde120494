"""Search over the rules and the glossary, in every language at once, forgiving of accents and slips of the thumb."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.rules import Rules
from lessons.reference.book import RuleEntry, book
from lessons.reference.glossary import Term, glossary
from words.message import sentences
from words.render import speech
from words.search_terms import searchable_languages, terms
from words.voice import ENGLISH, Deck, Voice

MAX_QUERY = 120
_RESULTS = 4
# The weights were chosen on the questions in the tests, and not on those that measure the search.
_IN_TEXT = 0.5
_OTHER_GAME = 0.5
_OTHER_LANGUAGE = 0.95
_UNKNOWN_WORD = 2
_WORTH_SHOWING = 0.35

Likeness = Mapping[str, float]
"""The terms of the index that one term of a query may stand for, and how like each it is, up to 1."""


@dataclass(frozen=True)
class Hit:
    rules: Rules
    entry: RuleEntry
    term: Term | None = None
    """The word of the glossary that led to the entry."""


@dataclass(frozen=True)
class _Document:
    hit: Hit
    phrases: tuple[frozenset[str], ...]
    """What it is called, and ways to ask for it."""
    heading: frozenset[str]
    text: frozenset[str]


def search(query: str, tables: Sequence[Rules], language: str = ENGLISH) -> tuple[Hit, ...]:
    """The few best answers, best first. `tables` holds the rules of each game to search, the game in view first.

    The query may be in any language, though the page's `language` settles a near tie. It may name either deck's cards.
    """
    scored = [
        (points * (1 if hit.rules == tables[0] else _OTHER_GAME) * (1 if code == language else _OTHER_LANGUAGE), hit)
        for code in searchable_languages()
        for points, hit in _scored(query[:MAX_QUERY], tables, code)
    ]
    ranked = sorted(scored, key=lambda pair: -pair[0])
    best: dict[str, Hit] = {}
    for points, hit in ranked:
        if points >= max(_WORTH_SHOWING, ranked[0][0] * 0.5):
            best.setdefault(hit.entry.id, hit)
    return tuple(best.values())[:_RESULTS]


def _scored(query: str, tables: Sequence[Rules], language: str) -> Iterator[tuple[float, Hit]]:
    """Each document that answers any of the query, if that is read as being in this language."""
    documents = [document for rules in tables for document in _documents(rules, language)]
    counts = Counter(term for document in documents for term in document.heading | document.text)
    matches = [_matches(term, counts) for term in dict.fromkeys(terms(query, language))]
    meant = {term for near in matches for term in near}
    rarity = [
        math.log(1 + len(documents) / sum(counts[term] for term in near)) if near else _UNKNOWN_WORD for near in matches
    ]

    def covered(heading: frozenset[str], text: frozenset[str] = frozenset()) -> float:
        """The share of the query that these terms answer. Rare terms count for more."""
        found = (_answered(near, heading, text) for near in matches)
        return sum(part * weight for part, weight in zip(found, rarity, strict=True)) / sum(rarity)

    for document in documents:
        if not meant.isdisjoint(document.heading | document.text):
            closest = max(covered(phrase) * len(phrase & meant) / len(phrase) for phrase in document.phrases)
            yield covered(document.heading, document.text) + closest, document.hit


def _answered(near: Likeness, heading: frozenset[str], text: frozenset[str]) -> float:
    in_heading = (like for term, like in near.items() if term in heading)
    in_text = (like * _IN_TEXT for term, like in near.items() if term in text)
    return max((*in_heading, *in_text), default=0)


def _matches(term: str, known: Iterable[str]) -> Likeness:
    """A term that exists is not a slip."""
    known = list(known)
    found = {other: 0.8 for other in known if len(term) > 2 and other.startswith(term)}
    if term in known:
        return found | {term: 1.0}
    near = process.extract(term, known, scorer=OSA.distance, score_cutoff=_slips_allowed(term), limit=None)
    return found | {other: 1 - 0.1 * distance for other, distance, _ in near}


def _slips_allowed(term: str) -> int:
    if len(term) < 4 or term.isdigit():
        return 0
    return 1 if len(term) < 8 else 2


@lru_cache(maxsize=36)
def _documents(rules: Rules, language: str) -> tuple[_Document, ...]:
    """The glossary's terms and the book's entries, with their words as each deck has them."""
    rulebook, documents = book(rules), []
    voices = (Voice(language, Deck.STANDARD), Voice(language, Deck.HUNGARIAN))
    for term in glossary(rules.game):
        if entry := rulebook.entry(term.see):
            names = [name for voice in voices for name in term.search_names(voice)]
            documents.append(_document(Hit(rules, entry, term), language, names, []))
    for entry in rulebook.entries:
        names = [speech(name, voice) for name in (entry.title, *entry.asks) for voice in voices]
        body = sentences(entry.text, entry.note, *(variant.says for variant in entry.variants))
        documents.append(_document(Hit(rules, entry), language, names, [speech(body, voice) for voice in voices]))
    return tuple(documents)


def _document(hit: Hit, language: str, names: Iterable[str], texts: Iterable[str]) -> _Document:
    phrases = {frozenset(terms(name, language)) for name in names}
    body = frozenset(term for text in set(texts) for term in terms(text, language))
    return _Document(hit, tuple(phrases), frozenset().union(*phrases), body)
