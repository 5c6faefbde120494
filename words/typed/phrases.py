"""The grammar: each way in which some tokens in a row can name cards.

phrase = ranks suit | suit ranks | RUN suit UP_TO rank | rank suit suit ... | FOUR rank | TWINS rank suit | "as"
ranks  = rank ... | rank UP_TO rank | RUN UP_TO rank | RUN rank ...
suit   = name | sign | initial
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from engine.cards import Card, Cards, Rank, Suit
from engine.rules import BeloteRules
from words.typed.tokens import Token
from words.typed.vocabulary import ENGLISH, FOURS, INITIALS, LETTERS, PLURALS, RANKS, RUNS, SUITS, TWINS, UP_TO

_ORDER = tuple(Rank)
_SORTINGS = (_ORDER, tuple(BeloteRules.plain_ranks), tuple(BeloteRules.trump_ranks))
_LONGEST_PHRASE = len(Rank) + 2


class Fit(Enum):
    """How readily a phrase is believed. A phrase fits as badly as its worst part."""

    NATURAL = auto()
    LAST_RESORT = auto()
    """Only if the text means nothing otherwise: the K of “A K Q ♥” is not karo."""
    LITERAL = auto()
    """Only in a list of single cards: “RD” is a king of diamonds, but not in “RD de cœur”."""


@dataclass(frozen=True)
class Phrase:
    tokens: tuple[Token, ...]
    cards: Cards
    fit: Fit = Fit.NATURAL
    rank_tokens: tuple[Token, ...] = ()
    initial: str = ""
    """The letter that stands for its suit, if one does."""
    rival: Cards = ()
    """What the very same words could mean instead."""

    @property
    def typed(self) -> str:
        first, last = self.tokens[0].word, self.tokens[-1].word
        return first.string[first.start() : last.end()]


def phrases_in(tokens: tuple[Token, ...]) -> list[list[Phrase]]:
    """For each token, the phrases that start with it."""
    grammar = _Grammar(tokens, is_foreign=any(_shows_a_foreign_writer(token) for token in tokens))
    return [[*grammar.phrases_from(start)] for start in range(len(tokens))]


def _shows_a_foreign_writer(token: Token) -> bool:
    return token.name == "p" or (token.is_foreign and token.name not in ("as", "d"))


@dataclass(frozen=True)
class _Grammar:
    tokens: tuple[Token, ...]
    is_foreign: bool
    """Whether the text has words of another language than English."""

    def phrases_from(self, start: int) -> Iterator[Phrase]:
        yield from self._one_word(self.tokens[start])
        for end in range(start + 2, min(start + _LONGEST_PHRASE, len(self.tokens)) + 1):
            span = self.tokens[start:end]
            if self._keeps_together(start, end):
                yield from _four(span)
                yield from _of_several_suits(span)
                yield from _twins(span)
                if span[0].name in RUNS and span[1].name in SUITS:
                    yield from self._of_one_suit(span, (span[0], *span[2:]), span[1])
                if not span[-1].after_comma:
                    yield from self._of_one_suit(span, span[:-1], span[-1])
                if not span[1].after_comma:
                    yield from self._of_one_suit(span, span[1:], span[0])

    def _keeps_together(self, start: int, end: int) -> bool:
        """A phrase of several words splits none. One with commas is a whole list, as in “A, K and Q of clubs”."""
        span, following = self.tokens[start:end], self.tokens[end : end + 1]
        neighbours = (*self.tokens[max(start - 1, 0) : start], *following)
        first, last = span[0].word, span[-1].word
        if first is not last and any(other.word in (first, last) for other in neighbours):
            return False
        if any(token.after_stop for token in span[1:]):
            return False
        if not any(token.after_comma for token in span[1:]):
            return True
        return (start == 0 or span[0].after_comma) and all(token.after_comma for token in following)

    def _one_word(self, token: Token) -> Iterator[Phrase]:
        """“As” and “kings” can each be taken for a rank and the S of spades."""
        if token.name == "as":
            is_a_word = self.is_foreign and not _stands_out_as_a_code(token)
            ace = Card(Rank.ACE, Suit.SPADES, token.twin)
            yield Phrase((token,), (ace,), Fit.LITERAL if is_a_word else Fit.NATURAL)
        elif rank := PLURALS.get(token.name):
            yield Phrase((token,), (Card(rank, Suit.SPADES, token.twin),), Fit.LITERAL, rival=_all_four(rank))

    def _of_one_suit(self, span: tuple[Token, ...], named: tuple[Token, ...], suit: Token) -> Iterator[Phrase]:
        if suit.name not in SUITS and suit.name not in LETTERS:
            return
        ranks = _ranks(named)
        rank_tokens = tuple(token for token in named if token.name in RANKS)
        if not ranks:
            return
        fits: set[Fit | None] = {_fit_of_sharing(rank_tokens, suit)}
        if self._leans_away(span, suit):
            fits.add(Fit.LITERAL)
        if suit.name in LETTERS:
            fits.add(self._fit_of_initial(suit, rank_tokens, comes_first=suit is span[0]))
        if None in fits or (Fit.LITERAL in fits and len(ranks) > 1):
            return
        meant = SUITS.get(suit.name) or next(one[suit.name][0] for one in INITIALS.values() if suit.name in one)
        twins = {RANKS[token.name] for token in rank_tokens if token.twin}
        yield Phrase(
            span,
            tuple(Card(rank, meant, suit.twin or rank in twins) for rank in ranks),
            next(fit for fit in reversed(Fit) if fit in fits),
            rank_tokens,
            initial=suit.name if suit.name in LETTERS else "",
            rival=tuple(Card(rank, meant) for rank in _hyphenated_run(named)),
        )

    def _leans_away(self, span: tuple[Token, ...], suit: Token) -> bool:
        """Whether a sign stands apart from these ranks and touches another, as the ♥ of “10♥ AS” does."""
        edges = {suit.word.start(), suit.word.end()}
        ranks = (token for token in self.tokens if token.name in RANKS and token.word is not suit.word)
        touched = {token.word for token in ranks if token.word.start() in edges or token.word.end() in edges}
        return bool(touched) and touched.isdisjoint(token.word for token in span)

    def _fit_of_initial(self, initial: Token, ranks: Sequence[Token], comes_first: bool) -> Fit | None:
        """None if the letter cannot be these ranks' suit."""
        letter, is_english = initial.name, initial.name in INITIALS[ENGLISH]
        foreign = [rank for rank in ranks if rank.is_foreign]
        agrees = all(any(letter in INITIALS[language] for language in rank.languages) for rank in foreign)
        if comes_first:
            is_a_rank = letter in RANKS and (self.is_foreign or not is_english)
            return None if is_a_rank or not agrees else Fit.NATURAL
        if is_english and not agrees:
            return None if initial.after_hyphen else Fit.LITERAL
        if is_english:
            return Fit.NATURAL
        if len(ranks) > 1 and any(rank.name in LETTERS for rank in ranks):
            return None
        if foreign or letter not in RANKS:
            return Fit.NATURAL
        return Fit.LAST_RESORT if self.is_foreign or ranks[-1].name.isdigit() else None


def _four(span: tuple[Token, ...]) -> Iterator[Phrase]:
    """“Four jacks”, “carré de 9”, “4 10s”, “4 x J”."""
    has_times_sign = len(span) > 2 and span[1].name == "x" and span[2].name != "s"
    four, (named, *ending) = span[0], span[2:] if has_times_sign else span[1:]
    rank = RANKS.get(named.name) or PLURALS.get(named.name)
    if four.name not in FOURS or not rank or any(token.after_comma for token in span[1:]):
        return
    if [token.name for token in ending] in ([], ["s"]):
        yield Phrase(span, _all_four(rank), rank_tokens=(named,))


def _of_several_suits(span: tuple[Token, ...]) -> Iterator[Phrase]:
    """“Valet de cœur et de pique”."""
    named, *suits = span
    rank = RANKS.get(named.name) or PLURALS.get(named.name)
    if rank and len(suits) > 1 and all(suit.name in SUITS and suit.is_spelt_out for suit in suits):
        cards = tuple(Card(rank, SUITS[suit.name], suit.twin) for suit in suits)
        yield Phrase(span, cards, Fit.LAST_RESORT, rank_tokens=(named,))


def _twins(span: tuple[Token, ...]) -> Iterator[Phrase]:
    """“Both queens of spades”."""
    match [token.name for token in span]:
        case [both, named, suit] if (
            both in TWINS and suit in SUITS and (rank := RANKS.get(named) or PLURALS.get(named))
        ):
            yield Phrase(span, (Card(rank, SUITS[suit]),) * 2, rank_tokens=(span[1],))


def _all_four(rank: Rank) -> Cards:
    return tuple(Card(rank, suit) for suit in Suit)


def _ranks(named: Sequence[Token]) -> tuple[Rank, ...]:
    """Empty unless these tokens are ranks that could share a suit."""
    match [token.name for token in named]:
        case [run, *up_to, top] if run in RUNS and up_to and set(up_to) <= UP_TO | {"a"} and top in RANKS:
            lowest = _ORDER.index(RANKS[top]) + 1 - RUNS[run]
            return _from_to(_ORDER[lowest], RANKS[top]) if lowest >= 0 else ()
        case [run, *listed] if run in RUNS:
            return _ranks(named[1:]) if len(listed) == RUNS[run] else ()
        case [first, *up_to, last] if up_to and set(up_to) <= UP_TO and first in RANKS and last in RANKS:
            return _from_to(RANKS[first], RANKS[last])
        case ["à"]:
            return (Rank.ACE,)
        case names if all(name in RANKS for name in names) and _is_a_list(named):
            return tuple(RANKS[name] for name in names)
    return ()


def _from_to(first: Rank, last: Rank) -> tuple[Rank, ...]:
    start, end = _ORDER.index(first), _ORDER.index(last)
    return _ORDER[start : end + 1] if start <= end else _ORDER[end : start + 1][::-1]


def _hyphenated_run(named: Sequence[Token]) -> tuple[Rank, ...]:
    """The run that “7-10” may stand for. Empty for “K-Q” and “J-9”, which are two cards."""
    if len(named) != 2 or not named[1].after_hyphen:
        return ()
    first, last = (_ORDER.index(RANKS[token.name]) for token in named)
    return _ORDER[first : last + 1] if last - first > 1 else ()


def _is_a_list(ranks: Sequence[Token]) -> bool:
    """Whether they are parted evenly, and any that are run together are not just a word that was mistyped."""
    commas = [token.after_comma for token in ranks[1:]]
    if any(commas) and not all(commas[:-1]):
        return False
    for word in {one.word for one, other in pairwise(ranks) if one.word is other.word}:
        joined = [token for token in ranks if token.word is word]
        if any(token.is_spelt_out for token in joined) or (_is_like_cards(joined[0]) and len(joined) < len(ranks)):
            return False
        if word[0].isalpha() and not word[0].isupper() and not _is_orderly(joined):
            return False
    return True


def _is_orderly(letters: Sequence[Token]) -> bool:
    """Whether they are different ranks of one language, in one of the usual orders: “akq”, but not “kraj”."""
    ranks = [RANKS[token.name] for token in letters]
    if len(set(ranks)) < len(ranks) or len({token.languages for token in letters if token.languages}) > 1:
        return False
    return any(sorted(ranks, key=order.index) in (ranks, ranks[::-1]) for order in _SORTINGS)


def _is_like_cards(token: Token) -> bool:
    """Whether its word could be ranks, each with an initial: “AD”, “7T8T”."""
    return len(token.pieces) % 2 == 0 and set(token.pieces[1::2]) <= LETTERS


def _fit_of_sharing(ranks: Sequence[Token], suit: Token) -> Fit:
    """Ranks share a suit naturally when they are written alike, and none has a likelier meaning."""
    names = {token.name for token in ranks}
    if len(ranks) == 1:
        return Fit.NATURAL
    mixes_styles = any(token.is_letter for token in ranks) and any(token.is_spelt_out for token in ranks)
    d_is_diamonds = "d" in names and not names & {"r", "v", "1"}
    in_foreign_words = any(_shows_a_foreign_writer(token) for token in (*ranks, suit))
    as_is_a_card = len(ranks) == 2 and any(
        token.name == "as" and (_stands_out_as_a_code(token) or not in_foreign_words) for token in ranks
    )
    return Fit.LAST_RESORT if mixes_styles or d_is_diamonds or as_is_a_card else Fit.NATURAL


def _stands_out_as_a_code(token: Token) -> bool:
    return token.word[0] == "AS" and not token.word.string.isupper()
