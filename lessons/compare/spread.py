"""Cards that someone has laid out to ask about: a trump and some named rows, with a text form for links."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.board import put
from engine.cards import Card, Cards, MalformedError, Suit, cards, codes, quoted, suit
from engine.position import physical
from engine.rules import Rules
from words.message import Message, counted


@dataclass(frozen=True)
class CardArea:
    """A row that cards can be put in."""

    name: Message
    most: int
    apart: bool = False
    """Its cards may be the very cards of another row, at another time."""
    moves_on: bool = False
    """After its first cards the next row is asked for, although it could hold more."""


@dataclass(frozen=True)
class Spread:
    trump: Suit
    rows: tuple[Cards, ...]

    def __str__(self) -> str:
        return "/".join([self.trump, *map(codes, self.rows)])


@dataclass(frozen=True)
class SpreadShape:
    """The rows that a question needs. Their cards come from the pack of `rules`."""

    rules: Rules
    areas: tuple[CardArea, ...]

    def empty(self, trump: Suit = Suit.HEARTS) -> Spread:
        return Spread(trump, ((),) * len(self.areas))

    def read(self, text: str) -> Spread:
        """The inverse of `str`. Raises MalformedError, with the cause, for anything that does not fit."""
        trump, *rows = text.split("/")
        if len(rows) != len(self.areas):
            problem = counted(
                "{text} should be a trump and {count} row of cards.",
                "{text} should be a trump and {count} rows of cards.",
                text=quoted(text),
                count=len(self.areas),
            )
            raise MalformedError(problem)
        return self._checked(Spread(suit(trump), tuple(map(cards, rows))))

    def put(self, spread: Spread, row: int, some: Sequence[Card]) -> Spread:
        """With one row replaced. Raises MalformedError if the row or the pack is too small for that."""
        return self._checked(replace(spread, rows=put(spread.rows, row, tuple(some))))

    def left(self, spread: Spread, row: int, face: Card) -> int:
        """How many more of a card could go into a row."""
        used = [card for other in self._sharing_a_pack(row) for card in spread.rows[other]]
        return sum(card.face == face for card in self.rules.pack) - sum(card.face == face for card in used)

    def _sharing_a_pack(self, row: int) -> list[int]:
        """The rows, this one included, that share one pack."""
        return [row] if self.areas[row].apart else [n for n, area in enumerate(self.areas) if not area.apart]

    def _checked(self, spread: Spread) -> Spread:
        for row, (area, some) in enumerate(zip(self.areas, spread.rows, strict=True)):
            if len(some) > area.most:
                raise MalformedError(
                    Message("Too many cards for “{area}”: the most is {most}.", area=area.name, most=area.most)
                )
            physical(self.rules, tuple(card for other in self._sharing_a_pack(row) for card in spread.rows[other]))
        return spread
