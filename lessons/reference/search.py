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
from lessons.reference.folders import folder_of
from lessons.reference.glossary import Term, glossary
from words.message import sentences
from words.render import speech
from words.search_terms import other_phrases, searchable_languages, terms
from words.voice import ENGLISH, Deck, Voice

MAX_QUERY = 120
_RESULTS = 4
# The weights were chosen on other questions than those that measure the search.
_MENTIONS_IN_A_NAME = 2
_MENTIONS_FOR_HALF_WEIGHT = 2
_OTHER_PHRASE = 0.8
_GLOSSARY = 1.15
_OTHER_GAME = 0.5
_OTHER_LANGUAGE = 0.95
_UNKNOWN_WORD = 3
_WORTH_SHOWING = 0.2
_OF_THE_BEST = 0.4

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
    phrases: Mapping[frozenset[str], float]
    """The terms of each thing that it is called, and of each way to ask for it, with that phrase's weight."""
    weights: Mapping[str, float]
    """How much it is about each of its terms, from 0 to 1."""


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
        if points >= max(_WORTH_SHOWING, ranked[0][0] * _OF_THE_BEST):
            best.setdefault(hit.entry.id, hit)
    return tuple(best.values())[:_RESULTS]


def _scored(query: str, tables: Sequence[Rules], language: str) -> Iterator[tuple[float, Hit]]:
    """Each document that answers any of the query, if that is read as being in this language."""
    documents = [document for rules in tables for document in _documents(rules, language)]
    counts = Counter(term for document in documents for term in document.weights)
    matches = [_matches(term, counts) for term in dict.fromkeys(terms(query, language))]
    meant = {term for near in matches for term in near}
    rarity = [
        math.log(1 + len(documents) / sum(counts[term] for term in near)) if near else _UNKNOWN_WORD for near in matches
    ]

    def covered(weights: Mapping[str, float]) -> float:
        """The share of the query that these terms answer. Rare terms count for more."""
        found = (max((like * weights.get(term, 0) for term, like in near.items()), default=0) for near in matches)
        return sum(part * weight for part, weight in zip(found, rarity, strict=True)) / sum(rarity)

    def likeness(phrase: frozenset[str], weight: float) -> float:
        shared = phrase & meant
        return covered(dict.fromkeys(shared, weight)) * len(shared) / len(phrase) if shared else 0

    for document in documents:
        if not meant.isdisjoint(document.weights):
            closest = max(likeness(phrase, weight) for phrase, weight in document.phrases.items())
            yield (covered(document.weights) + closest) * (_GLOSSARY if document.hit.term else 1), document.hit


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
            documents.append(_document(Hit(rules, entry, term), language, names))
    for entry in rulebook.entries:
        names = [speech(name, voice) for name in (entry.title, *entry.asks) for voice in voices]
        phrases = other_phrases(language).get(folder_of(rules).name, {}).get(entry.id, [])
        body = sentences(entry.text, entry.note, *(variant.says for variant in entry.variants))
        text = " ".join(speech(body, voice) for voice in voices)
        documents.append(_document(Hit(rules, entry), language, names, phrases, text))
    return tuple(documents)


def _document(hit: Hit, language: str, names: Iterable[str], phrases: Iterable[str] = (), text: str = "") -> _Document:
    named, asked = ({frozenset(terms(one, language)) for one in some} for some in (names, phrases))
    mentions = Counter(set(terms(text, language)))
    for phrase in (*named, *asked):
        mentions.update(dict.fromkeys(phrase, _MENTIONS_IN_A_NAME if phrase in named else 1))
    weights = {term: count / (count + _MENTIONS_FOR_HALF_WEIGHT) for term, count in mentions.items()}
    return _Document(hit, dict.fromkeys(asked, _OTHER_PHRASE) | dict.fromkeys(named, 1), weights)
