"""Typed text as the vocabulary's words: plain letters, with run-together words taken apart and fillers dropped."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from anyascii import anyascii

from engine.cards import MalformedError, Suit
from words.message import Message
from words.typed.vocabulary import (
    ENGLISH,
    FILLERS,
    FOURS,
    LETTERS,
    LOCATIVES,
    RANKS,
    SUITS,
    TRUMPS,
    WORDS,
    languages_of,
)

_MOST_TOKENS = 200
_INVISIBLE = re.compile(r"[\ufe0e\ufe0f\ufeff\u00ad\u200b-\u200f\u2060\u0300-\u036f]")
_WORD = re.compile(
    r"(?:over|under)[- ]knaves?|l'(?=a)|(?<=carr[eé] )d'|d'(?=atout)|j'ai\b|jusqu'|[^\W_]+|\S|\n", re.IGNORECASE
)
_STOPS = frozenset(";\n")
_HYPHENS = frozenset("-‐‑–—")
_PUNCTUATION = frozenset('/\\+&|.…:!?_·•()[]"“”„«»>→') | _HYPHENS
_CYRILLIC = str.maketrans(dict(zip("жхцчћшџ", "zhcccsz", strict=True)))
"""Where Serbian differs from anyascii's Russian."""
_SYMBOLS = frozenset({"10", *(word for word in (*RANKS, *LETTERS) if len(word) == 1)})
_JOINABLE = (WORDS - FILLERS - {"à"}) | {"of", "de"}
_ORDINARY_WORD = re.compile("[a-z]*[bou][a-z]*|[shdcp][a-z]*a[a-z]*")
"""Letters that spell cards only in capitals: “both”, “oh”, “has”."""
_SIGNS = dict(zip(Suit, "♠♥♦♣", strict=True))
_LONGEST = max(map(len, WORDS))


@dataclass(frozen=True)
class Token:
    name: str
    """As the vocabulary spells it, if it is there."""
    word: re.Match[str]
    """The word that was typed, which other tokens may share."""
    pieces: tuple[str, ...]
    """The names of all that word's tokens."""
    after_comma: bool = False
    """After a comma or a stop."""
    after_stop: bool = False
    """After a semicolon or a line break, which no phrase crosses."""
    after_hyphen: bool = False
    twin: bool = False
    may_be_filler: bool = False

    @property
    def languages(self) -> frozenset[str]:
        return languages_of(self.name)

    @property
    def is_foreign(self) -> bool:
        """Whether it names a rank or a suit in some language, but not in English."""
        return bool(self.languages) and ENGLISH not in self.languages

    @property
    def is_letter(self) -> bool:
        return len(self.name) == 1 and self.name.isalpha()

    @property
    def is_spelt_out(self) -> bool:
        return len(self.name) > 1 and bool(self.languages)


def words_in(text: str) -> list[re.Match[str]]:
    """Words, signs and marks of punctuation."""
    composed = text.replace("a\u0300", "à")
    return [*_WORD.finditer(re.sub("[’′‘´`]", "'", _INVISIBLE.sub("", composed)))]


def plain(word: str) -> str:
    """As the vocabulary would spell it.

    >>> plain("Cœur"), plain("Жир"), plain("under-knave")
    ('coeur', 'zir', 'underknave')
    """
    if not word[0].isalnum() or word == "à":
        return word
    return re.sub("[- ']", "", anyascii(word.lower().translate(_CYRILLIC)).lower())


def is_noise(name: str) -> bool:
    return name in FILLERS or name in _PUNCTUATION


def tokens_in(text: str, trump: Suit | None) -> tuple[Token, ...]:
    """Raises MalformedError if there are more than a whole pack needs."""
    words, found = words_in(text), list[Token]()
    names = [plain(word[0]) for word in words]
    names = [_SIGNS[trump] if trump and name in TRUMPS else name for name in names]
    after_comma = after_stop = after_hyphen = False
    for at, (word, name) in enumerate(zip(words, names, strict=True)):
        following = [*names[at + 1 : at + 3], "", ""]
        if name == "," or name in _STOPS:
            after_comma, after_stop = True, after_stop or name in _STOPS
        elif name == "'" and found and not found[-1].twin and not after_comma:
            found[-1] = replace(found[-1], twin=True)
        elif is_noise(name) or word[0].lower() in ("l'", "d'") or (name == "u" and following[0] in LOCATIVES):
            after_hyphen = name in _HYPHENS
        else:
            pieces = tuple(piece for piece in _taken_apart(name, word[0].isupper()) if piece not in FILLERS)
            filler = _may_be_filler(word[0], found[-1] if found and not after_comma else None, *following[:2])
            for piece in pieces:
                found.append(Token(piece, word, pieces, after_comma, after_stop, after_hyphen, may_be_filler=filler))
                after_comma = after_stop = after_hyphen = False
        if len(found) > _MOST_TOKENS:
            raise MalformedError(Message("Too many cards: no pack here has more than 64."))
    return tuple(found)


def without_possible_fillers(tokens: tuple[Token, ...]) -> Iterator[Token]:
    for at, token in enumerate(tokens):
        if at and (filler := tokens[at - 1]).may_be_filler:
            yield replace(token, after_comma=filler.after_comma, after_stop=filler.after_stop)
        elif not token.may_be_filler:
            yield token


def _may_be_filler(typed: str, before: Token | None, following: str, then: str) -> bool:
    """A and U are ranks, but not in “a king of hearts”, “roi à cœur” or “kralj u herc”."""
    name = plain(typed)
    if name == "a" and following in RANKS:
        is_english_name = len(following) > 1 and ENGLISH in languages_of(following)
        return is_english_name or (typed == "a" and following.isdigit() and then == "of")
    if name in ("a", "à", "u") and before and before.name in RANKS and following in SUITS:
        return before.is_spelt_out or typed in ("à", "u")
    return False


def _taken_apart(name: str, in_capitals: bool) -> tuple[str, ...]:
    """The words that were run together, or else the name itself."""
    if name in WORDS:
        return (name,)
    is_ordinary = not in_capitals and _ORDINARY_WORD.fullmatch(name)
    for cut in range(1, min(len(name), _LONGEST + 1)):
        rank, suit = name[:cut], name[cut:]
        if rank in RANKS and (suit in SUITS or suit in LETTERS) and (len(name) > 2 or not is_ordinary):
            return rank, suit
    if symbols := _spelt_with(_SYMBOLS, name):
        return (name,) if is_ordinary else symbols
    pieces = _spelt_with(_JOINABLE, name)
    if not any(piece in SUITS or piece in FOURS for piece in pieces) or FILLERS & {pieces[0], pieces[-1]}:
        return (name,)
    ends_in_a_stray_letter = pieces[0] in SUITS and len(pieces[-1]) == 1 and pieces[-1].isalpha()
    return (name,) if ends_in_a_stray_letter else pieces


def _spelt_with(words: frozenset[str], name: str) -> tuple[str, ...]:
    """The name as a row of these words, the longest first. Empty if it is not one."""
    rests: dict[int, tuple[str, ...]] = {len(name): ()}
    for start in reversed(range(len(name))):
        for end in range(min(start + _LONGEST, len(name)), start, -1):
            if end in rests and name[start:end] in words:
                rests[start] = (name[start:end], *rests[end])
                break
    return rests.get(0, ())
