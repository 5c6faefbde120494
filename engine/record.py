"""The text record of a match. It lists the cards as dealt, so it needs no random generator."""

from collections.abc import Iterator
from functools import lru_cache
from textwrap import wrap

from engine.actions import parse_action
from engine.cards import MalformedError, cards, codes, quoted
from engine.layout import Layout
from engine.match import Match
from engine.reasons import IllegalError
from engine.rules import Rules, parse_rules, rules_text
from words.message import Message, counted

VERSION = 1
MAX_LENGTH = 200_000
"""In characters. A match to 1,000 takes about 4,000."""


def write_record(match: Match) -> str:
    deals = (_deal_text(deal.layout, deal.moves_text) for deal in match.deals)
    return "\n".join([f"atout {VERSION}", f"rules {rules_text(match.rules)}", *deals, "end\n"])


@lru_cache(maxsize=1024)
def _deal_text(layout: Layout, moves: str) -> str:
    lines = [f"deal {layout.dealer}", *(f"hand {codes(hand)}" for hand in layout.hands), f"rest {codes(layout.rest)}"]
    lines += [f"moves {line}" for line in wrap(moves, 72, break_long_words=False, break_on_hyphens=False)]
    return "\n".join(lines)


def read_record(text: str) -> Match:
    """Replay a record. Raises MalformedError, naming the line, for anything that is not a whole, legal match."""
    if len(text) > MAX_LENGTH:
        raise MalformedError(
            counted(
                "The record is too long: the limit is {count:grouped} character.",
                "The record is too long: the limit is {count:grouped} characters.",
                count=MAX_LENGTH,
            )
        )
    reader = _Reader(text)
    try:
        return reader.match()
    except MalformedError as error:
        raise MalformedError(
            Message("Line {number} of the record: {cause}", number=reader.number, cause=error.message)
        ) from None


class _Reader:
    def __init__(self, text: str) -> None:
        numbered = enumerate(text.lstrip("\ufeff").replace("’", "'").splitlines(), 1)
        self._lines = [(number, line.split()) for number, line in numbered if line.strip()][::-1]
        self.number = 1

    def match(self) -> Match:
        if not self._at("atout"):
            raise MalformedError(
                Message("This is not a game record. One begins with “atout {version}”.", version=VERSION)
            )
        if (version := self._take("atout")) != str(VERSION):
            raise MalformedError(
                Message(
                    "This copy of Atout reads version {version}, not {text}. Update it.",
                    version=VERSION,
                    text=quoted(version),
                )
            )
        if not any(words == ["end"] for _, words in self._lines):
            self.number = self._lines[0][0] if self._lines else self.number
            raise MalformedError(Message("The record is cut off: its last line should be “end”."))
        rules = parse_rules(self._take("rules"))
        match = self._moves(Match.start(rules, self._layout(rules)))
        while self._at("deal"):
            match = self._moves(match.next_deal(self._layout(rules)))
        self._take("end")
        if self._lines:
            raise MalformedError(Message("More text follows “end”. Give one record at a time."))
        return match

    def _layout(self, rules: Rules) -> Layout:
        dealer = self._take("deal")
        if dealer not in map(str, range(rules.players)):
            raise MalformedError(
                Message(
                    "The dealer must be a seat from 0 to {last}, not {text}.",
                    last=rules.players - 1,
                    text=quoted(dealer),
                )
            )
        return Layout(int(dealer), tuple(map(cards, self._all("hand"))), cards(self._take("rest")))

    def _moves(self, match: Match) -> Match:
        for line in self._all("moves"):
            for word in line.split():
                try:
                    match = match.apply(parse_action(word))
                except IllegalError as error:
                    raise MalformedError(
                        Message("{text} is not allowed. {why}", text=quoted(word), why=error.reason)
                    ) from None
        return match

    def _at(self, keyword: str) -> bool:
        return bool(self._lines) and self._lines[-1][1][0] == keyword

    def _take(self, keyword: str) -> str:
        self.number, words = self._lines.pop()
        if words[0] != keyword:
            raise MalformedError(
                Message("Expected “{keyword}”, and found {text}.", keyword=keyword, text=quoted(words[0]))
            )
        return " ".join(words[1:])

    def _all(self, keyword: str) -> Iterator[str]:
        while self._at(keyword):
            yield self._take(keyword)
