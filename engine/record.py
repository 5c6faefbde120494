"""The text record of a match. It lists the cards as dealt, so it needs no random generator."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from engine.actions import parse_action
from engine.cards import Cards, MalformedError, card, codes, quoted
from engine.layout import Layout
from engine.match import Match
from engine.reasons import IllegalError
from engine.record_words import KEYWORDS, Word, has_an_end, last_of_record, record_words, starts, where_record_goes_on
from engine.rules import Rules, parse_rules, rules_text
from words.message import Message, counted

VERSION = 1
MAX_LENGTH = 200_000
"""In characters. A match to 1,000 takes about 4,000."""
_LINE_OF_MOVES = re.compile(r"\S.{0,71}(?!\S)|\S+")
"""As `textwrap.wrap` to 72 columns, which is too slow for every move."""


def write_record(match: Match) -> str:
    deals = (_deal_text(deal.layout, deal.moves_text) for deal in match.deals)
    return "\n".join([f"atout {VERSION}", f"rules {rules_text(match.rules)}", *deals, "end\n"])


@lru_cache(maxsize=1024)
def _deal_text(layout: Layout, moves: str) -> str:
    lines = [f"deal {layout.dealer}", *(f"hand {codes(hand)}" for hand in layout.hands), f"rest {codes(layout.rest)}"]
    lines += [f"moves {line}" for line in _LINE_OF_MOVES.findall(moves)]
    return "\n".join(lines)


def read_record(text: str) -> Match:
    """Replay the one record in a text. Raises MalformedError, naming the place, unless it is a whole, legal match."""
    if len(text) > MAX_LENGTH:
        raise MalformedError(
            counted(
                "The record is too long: the limit is {count:grouped} character.",
                "The record is too long: the limit is {count:grouped} characters.",
                count=MAX_LENGTH,
            )
        )
    reader = _Reader(record_words(text))
    try:
        return reader.match()
    except MalformedError as error:
        raise MalformedError(reader.placed(error.message)) from None


class _Reader:
    def __init__(self, words: Sequence[Word]) -> None:
        self._words = words
        self._next = 0
        self._blamed = 0
        """The word that an error is about."""

    def match(self) -> Match:
        self._next = self._start()
        self._take("atout")
        if (version := self._take_any()).text != str(VERSION):
            raise MalformedError(
                Message(
                    "This copy of Atout reads version {version}, not {text}. Update it.",
                    version=VERSION,
                    text=quoted(version.typed),
                )
            )
        if not has_an_end(self._words, self._next):
            self._blamed = last_of_record(self._words, self._next)
            raise MalformedError(Message("The record is cut off: its last line should be “end”."))
        rules = self._rules()
        match = self._moves(Match.start(rules, self._layout(rules)))
        while self._at("deal"):
            match = self._moves(match.next_deal(self._layout(rules)))
        self._take("end")
        if (more := where_record_goes_on(self._words, self._next - 1)) is not None:
            self._blamed = more
            raise MalformedError(Message("More of a record follows “end”. Give one record at a time."))
        return match

    def placed(self, cause: Message) -> Message:
        """With its line and, if the record's lines were run together, its word."""
        line = self._words[self._blamed].line if self._words else 1
        before = [word.text for word in self._words[: self._blamed + 1] if word.line == line]
        if KEYWORDS.isdisjoint(before[1:]):
            return Message("Line {number} of the record: {cause}", number=line, cause=cause)
        return Message("Line {number} of the record, word {word}: {cause}", number=line, word=len(before), cause=cause)

    def _start(self) -> int:
        found = starts(self._words)
        if not found:
            raise MalformedError(
                Message("This is not a game record. One begins with “atout {version}”.", version=VERSION)
            )
        if len(found) > 1:
            self._blamed = found[1]
            raise MalformedError(Message("A second record begins here. Give one record at a time."))
        return found[0]

    def _rules(self) -> Rules:
        self._take("rules")
        keyword, words = self._blamed, [word.text for word in self._values()]
        self._blamed = keyword
        return parse_rules(" ".join(words))

    def _layout(self, rules: Rules) -> Layout:
        self._take("deal")
        dealer = " ".join(word.typed for word in self._values())
        if dealer not in map(str, range(rules.players)):
            raise MalformedError(
                Message(
                    "The dealer must be a seat from 0 to {last}, not {text}.",
                    last=rules.players - 1,
                    text=quoted(dealer),
                )
            )
        hands = []
        while self._at("hand"):
            hands.append(self._cards("hand"))
        return Layout(int(dealer), tuple(hands), self._cards("rest"))

    def _cards(self, keyword: str) -> Cards:
        self._take(keyword)
        return tuple(card(word.text) for word in self._values())

    def _moves(self, match: Match) -> Match:
        while self._at("moves"):
            self._take("moves")
            for word in self._values():
                try:
                    match = match.apply(parse_action(word.text))
                except IllegalError as error:
                    raise MalformedError(
                        Message("{text} is not allowed. {why}", text=quoted(word.text), why=error.reason)
                    ) from None
        return match

    def _at(self, keyword: str) -> bool:
        return self._next < len(self._words) and self._words[self._next].text == keyword

    def _take_any(self) -> Word:
        self._blamed, self._next = self._next, self._next + 1
        return self._words[self._blamed]

    def _take(self, keyword: str) -> None:
        if (word := self._take_any()).text != keyword:
            raise MalformedError(
                Message("Expected “{keyword}”, and found {text}.", keyword=keyword, text=quoted(word.typed))
            )

    def _values(self) -> Iterator[Word]:
        """The words up to the next keyword. There is always one, since the record has an end."""
        while self._words[self._next].text not in KEYWORDS:
            yield self._take_any()
