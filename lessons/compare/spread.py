"""Cards that someone has laid out to ask about: a trump and some named rows, with a text form for links."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.board import put
from engine.cards import Card, Cards, MalformedError, Suit, cards, codes, quoted, suit
from engine.position import physical
from engine.rules import Rules


@dataclass(frozen=True)
class CardArea:
    """A row that cards can be put in."""

    name: str
    most: int
    apart: bool = False
    """Its cards may be the very cards of another row, at another time."""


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
    places: tuple[CardArea, ...]

    def empty(self, trump: Suit = Suit.HEARTS) -> Spread:
        return Spread(trump, ((),) * len(self.places))

    def read(self, text: str) -> Spread:
        """The inverse of `str`. Raises MalformedError, with the cause, for anything that does not fit."""
        trump, *rows = text.split("/")
        if len(rows) != len(self.places):
            raise MalformedError(f"{quoted(text)} should be a trump and {len(self.places)} rows of cards.")
        return self._checked(Spread(suit(trump), tuple(map(cards, rows))))

    def put(self, spread: Spread, row: int, some: Sequence[Card]) -> Spread:
        """With one row replaced. Raises MalformedError if the row or the pack is too small for that."""
        return self._checked(replace(spread, rows=put(spread.rows, row, tuple(some))))

    def left(self, spread: Spread, row: int, face: Card) -> int:
        """How many more of a card could go into a row."""
        used = [card for other in self._rivals(row) for card in spread.rows[other]]
        return sum(card.face == face for card in self.rules.pack) - sum(card.face == face for card in used)

    def _rivals(self, row: int) -> list[int]:
        """The rows, this one included, that share one pack."""
        return [row] if self.places[row].apart else [n for n, place in enumerate(self.places) if not place.apart]

    def _checked(self, spread: Spread) -> Spread:
        for row, (place, some) in enumerate(zip(self.places, spread.rows, strict=True)):
            if len(some) > place.most:
                raise MalformedError(f"Too many cards for “{place.name}”: the most is {place.most}.")
            physical(self.rules, tuple(card for other in self._rivals(row) for card in spread.rows[other]))
        return spread
