"""Search over a game's rules and glossary, forgiving of accents and slips of the thumb."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from anyascii import anyascii
from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.rules import Rules
from lessons.reference.book import RuleEntry, book
from lessons.reference.glossary import Term, glossary
from words.message import sentences
from words.render import speech
from words.voice import Deck, Voice

MAX_QUERY = 120
_RESULTS = 4
_SMALL_WORDS = frozenset(
    """a about am an and any are at be by can could de did do does for from get gets happen happens has have how i if
    in is it its many may me mean means much my of on or our s se should that the their them there they this to
    we what when where which who why will with you your""".split()  # noqa: SIM905
)
_FIGURES = {
    "2": "two",
    "3": "three",
    "4": "four",
    "5": "five",
    "7": "seven",
    "8": "eight",
    "9": "nine",
    "10": "ten",
    "12": "twelve",
}
_DENIAL = re.compile(r"\b(cannot|(ca|do|does|did|wo)n'?t)\b")
_DUTY = re.compile(r"\b(have|has|need|needs) to\b")
# The weights were chosen on the questions in the tests.
_IN_TEXT = 0.5
_OTHER_GAME = 0.62
_WORTH_SHOWING = 0.35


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


def search(query: str, tables: Sequence[Rules], voice: Voice = Voice()) -> tuple[Hit, ...]:
    """The few best answers, best first. `tables` holds the rules of each game to search, the game in view first.

    The query is in the voice's language. It may name the cards of either deck, whichever the voice has.
    """
    words = _words(query[:MAX_QUERY])
    if not words:
        return ()
    voices = (Voice(voice.language, Deck.STANDARD), Voice(voice.language, Deck.HUNGARIAN))
    documents = [document for rules in tables for document in _documents(rules, voices)]
    counts = Counter(word for document in documents for word in document.heading | document.text)
    matches = [_matches(word, counts) for word in words]
    meant = {word for near in matches for word in near}
    # A word that no entry knows says little about which one is wanted.
    rarity = [math.log(1 + len(documents) / sum(counts[word] for word in near)) if near else 2 for near in matches]

    def covered(heading: frozenset[str], text: frozenset[str] = frozenset()) -> float:
        """The share of the query that these words answer. Rare words count for more."""
        found = (
            max((like * _prominence(word, heading, text) for word, like in near.items()), default=0) for near in matches
        )
        return sum(part * weight for part, weight in zip(found, rarity, strict=True)) / sum(rarity)

    def score(document: _Document) -> float:
        if not (overall := covered(document.heading, document.text)):
            return 0
        closest = max(covered(phrase) * _share(phrase, meant) for phrase in document.phrases)
        return (overall + closest) * (1 if document.hit.rules == tables[0] else _OTHER_GAME)

    ranked = sorted(((score(document), document.hit) for document in documents), key=lambda pair: -pair[0])
    best: dict[str, Hit] = {}
    for points, hit in ranked:
        if points >= max(_WORTH_SHOWING, ranked[0][0] * 0.5):
            best.setdefault(hit.entry.id, hit)
    return tuple(best.values())[:_RESULTS]


def _prominence(word: str, heading: frozenset[str], text: frozenset[str]) -> float:
    if word in heading:
        return 1
    return _IN_TEXT if word in text else 0


def _share(phrase: frozenset[str], meant: set[str]) -> float:
    return len(phrase & meant) / len(phrase)


def _words(text: str) -> list[str]:
    """The words that carry meaning, without accents or endings. People without a đ type it as d or as dj."""
    folded = _DENIAL.sub("not", anyascii(text).lower().replace("dj", "d"))
    words = re.findall(r"[a-z0-9]+", _DUTY.sub("must", folded))
    telling = [word for word in words if word not in _SMALL_WORDS] or words
    return [_FIGURES.get(word) or re.sub(r"(?<=\w{3})(ing|ed|(?<!s)s)$", "", word) for word in telling]


def _matches(word: str, known: Iterable[str]) -> dict[str, float]:
    """The known words that `word` may stand for, and how like each it is. A word that exists is not a slip."""
    known = list(known)
    found = {other: 0.8 for other in known if len(word) > 2 and other.startswith(word)}
    if word in known:
        return found | {word: 1.0}
    near = process.extract(word, known, scorer=OSA.distance, score_cutoff=_slips_allowed(word), limit=None)
    return found | {other: 1 - 0.1 * distance for other, distance, _ in near}


def _slips_allowed(word: str) -> int:
    if len(word) < 4 or word.isdigit():
        return 0
    return 1 if len(word) < 8 else 2


@lru_cache(maxsize=12)
def _documents(rules: Rules, voices: tuple[Voice, ...]) -> tuple[_Document, ...]:
    """The glossary's terms and the book's entries, with their words as each of the voices speaks them."""
    rulebook, documents = book(rules), []
    for term in glossary(rules.game, voices[0]):
        if entry := rulebook.entry(term.see):
            names = [name for voice in voices for name in term.search_names(voice)]
            documents.append(_document(Hit(rules, entry, term), names, []))
    for entry in rulebook.entries:
        names = [speech(name, voice) for name in (entry.title, *entry.asks) for voice in voices]
        body = sentences(entry.text, entry.note, *(variant.says for variant in entry.variants))
        documents.append(_document(Hit(rules, entry), names, [speech(body, voice) for voice in voices]))
    return tuple(documents)


def _document(hit: Hit, names: Iterable[str], texts: Iterable[str]) -> _Document:
    phrases = {frozenset(_words(name)) for name in names}
    body = frozenset(word for text in texts for word in _words(text))
    return _Document(hit, tuple(phrases), frozenset().union(*phrases), body)
