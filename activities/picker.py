"""Laying out cards by tapping a drawn pack, or by typing them. Settle and the comparison each hold one picker."""

from dataclasses import dataclass, replace
from typing import ClassVar

from activities.activity import Tap
from engine.cards import Card, Cards, MalformedError, Rank, Suit
from lessons.compare.spread import Spread, SpreadShape
from words.message import Message
from words.typed import MAX_LENGTH, read_cards

_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_FACES = {str(face): face for face in (Card(rank, suit) for suit in _SUITS for rank in Rank)}


@dataclass(frozen=True)
class PickerRow:
    name: Message
    cards: Cards
    active: bool
    """The next card goes here."""


@dataclass(frozen=True)
class PackCard:
    card: Card
    laid: int
    """How many of it have been laid out."""
    free: bool
    """A tap lays it down. Otherwise a tap takes it back."""


@dataclass(frozen=True)
class PickerScene:
    suits: ClassVar[tuple[Suit, ...]] = _SUITS
    pack_columns: ClassVar[int] = len(Rank)
    longest_typed: ClassVar[int] = MAX_LENGTH

    trump: Suit
    rows: tuple[PickerRow, ...]
    pack: tuple[PackCard, ...]
    refusal: Message | None


@dataclass(frozen=True)
class Picker:
    shape: SpreadShape
    spread: Spread
    taps_twins: bool = True
    """A second tap lays down a card's twin, if the pack has one. Otherwise a twin has to be typed."""
    row: int = 0
    """Where the next card goes."""
    refusal: Message | None = None
    accepted: str = ""
    """The last tap whose typed cards were accepted."""

    @property
    def focus(self) -> str:
        return "refusal" if self.refusal else ""

    def at_row(self, number: str) -> "Picker":
        """With the next card going to that row. Text that is not the number of a row changes nothing."""
        return replace(self, row=int(number)) if number in map(str, range(len(self.shape.areas))) else self

    def tapped(self, tap: Tap) -> "Picker":
        """Taps that are not the picker's change nothing."""
        try:
            after = self._after(tap)
        except MalformedError as error:
            return replace(self, refusal=error.message)
        return self if after is self else replace(after, refusal=None)

    def scene(self) -> PickerScene:
        rows = enumerate(zip(self.shape.areas, self.spread.rows, strict=True))
        return PickerScene(
            self.spread.trump,
            tuple(PickerRow(area.name, cards, active=row == self.row) for row, (area, cards) in rows),
            tuple(PackCard(face, self._times_laid(face), self._is_free(face)) for face in _FACES.values()),
            self.refusal,
        )

    def _after(self, tap: Tap) -> "Picker":
        match tap.verb:
            case "trump" if tap.object in _SUITS:
                return replace(self, spread=replace(self.spread, trump=Suit(tap.object)))
            case "row":
                return self.at_row(tap.object)
            case "card" if tap.object in _FACES:
                return self._pack_tapped(_FACES[tap.object])
            case "back":
                laid = {f"{row} {card}": (row, card) for row, cards in enumerate(self.spread.rows) for card in cards}
                return self._without(*laid[tap.object]) if tap.object in laid else self
            case "type":
                return replace(self._with(read_cards(tap.get("typed"), self.shape.rules.game)), accepted=tap.id)
            case "clear":
                return replace(self, spread=self.shape.empty(self.spread.trump), row=0)
        return self

    def _pack_tapped(self, face: Card) -> "Picker":
        """Lay the card down or, if there is no more of it to lay, take it back."""
        if self._is_free(face):
            return self._with((face,))
        rows = [self.row, *range(len(self.shape.areas))]
        return self._without(*next((row, card) for row in rows for card in self.spread.rows[row] if card.face == face))

    def _times_laid(self, face: Card) -> int:
        return sum(card.face == face for row in self.spread.rows for card in row)

    def _is_free(self, face: Card) -> bool:
        any_left = self.shape.left(self.spread, self.row, face) > 0
        return any_left and (self.taps_twins or not self._times_laid(face))

    def _with(self, cards: Cards) -> "Picker":
        areas = self.shape.areas
        spread = self.shape.put(self.spread, self.row, self.spread.rows[self.row] + cards)
        is_full = len(spread.rows[self.row]) == areas[self.row].most
        return replace(self, spread=spread, row=min(self.row + 1, len(areas) - 1) if is_full else self.row)

    def _without(self, row: int, card: Card) -> "Picker":
        rest = [*self.spread.rows[row]]
        rest.remove(card)
        return replace(self, spread=self.shape.put(self.spread, row, rest), row=row)
