"""Laying out cards by tapping a drawn pack, or by typing them. Settle and the comparison each hold one picker."""

from dataclasses import dataclass, replace
from typing import ClassVar

from activities.activity import Tap
from engine.cards import Card, Cards, MalformedError, Rank, Suit, cards
from lessons.compare.spread import Spread, SpreadShape
from words.message import Message, sentences
from words.typed import MAX_LENGTH, TwoReadingsError, read_cards, split_off_trump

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
class PickerReply:
    """What the last tap has to say for itself."""

    understood: Message | None = None
    """What typed text was taken to mean."""
    refusal: Message | None = None
    readings: tuple[Cards, ...] = ()
    """What refused text could mean. A tap chooses one."""


_NO_REPLY = PickerReply()


@dataclass(frozen=True)
class PickerScene:
    suits: ClassVar[tuple[Suit, ...]] = _SUITS
    pack_columns: ClassVar[int] = len(Rank)
    longest_typed: ClassVar[int] = MAX_LENGTH

    trump: Suit
    rows: tuple[PickerRow, ...]
    pack: tuple[PackCard, ...]
    reply: PickerReply


@dataclass(frozen=True)
class Picker:
    shape: SpreadShape
    spread: Spread
    taps_twins: bool = True
    """A second tap lays down a card's twin, if the pack has one. Otherwise a twin has to be typed."""
    row: int = 0
    """Where the next card goes."""
    reply: PickerReply = _NO_REPLY
    accepted: str = ""
    """The last tap whose typed cards were accepted."""

    @property
    def focus(self) -> str:
        return "refusal" if self.reply.refusal else ""

    def at_row(self, number: str) -> "Picker":
        """With the next card going to that row. Text that is not the number of a row changes nothing."""
        return replace(self, row=int(number)) if number in map(str, range(len(self.shape.areas))) else self

    def tapped(self, tap: Tap) -> "Picker":
        """Taps that are not the picker's change nothing."""
        try:
            if tap.verb in ("type", "meant"):
                return self._typed(tap)
            after = self._after(tap)
        except TwoReadingsError as error:
            question = Message("That can be read in more than one way. Which did you mean?")
            return replace(self, reply=PickerReply(refusal=question, readings=error.readings))
        except MalformedError as error:
            return replace(self, reply=PickerReply(refusal=error.message))
        return self if after is self else replace(after, reply=_NO_REPLY)

    def scene(self) -> PickerScene:
        rows = enumerate(zip(self.shape.areas, self.spread.rows, strict=True))
        return PickerScene(
            self.spread.trump,
            tuple(PickerRow(area.name, laid, active=row == self.row) for row, (area, laid) in rows),
            tuple(PackCard(face, self._times_laid(face), self._is_free(face)) for face in _FACES.values()),
            self.reply,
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
                laid = {f"{row} {card}": (row, card) for row, some in enumerate(self.spread.rows) for card in some}
                return self._without(*laid[tap.object]) if tap.object in laid else self
            case "clear":
                return replace(self, spread=self.shape.empty(self.spread.trump), row=0)
        return self

    def _typed(self, tap: Tap) -> "Picker":
        """Lay down the cards in the box, or the reading of them that the tap names, and say what they were."""
        trump, text = split_off_trump(tap.get("typed"))
        after, said = self, []
        if trump:
            after = replace(after, spread=replace(self.spread, trump=trump))
            said.append(Message("{Suit} are trumps.", suit=trump))
        game = self.shape.rules.game
        if typed := cards(tap.object) if tap.verb == "meant" else read_cards(text, game, after.spread.trump):
            after = after._with(typed)
            said.append(Message("Added to “{row}”: {cards}", row=self.shape.areas[self.row].name, cards=typed))
        return replace(after, reply=PickerReply(understood=sentences(*said) if said else None), accepted=tap.id)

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

    def _with(self, added: Cards) -> "Picker":
        areas, before = self.shape.areas, self.spread.rows[self.row]
        spread = self.shape.put(self.spread, self.row, before + added)
        with_room = [row for row, area in enumerate(areas) if len(spread.rows[row]) < area.most]
        if self.row in with_room and (before or not areas[self.row].moves_on):
            return replace(self, spread=spread)
        return replace(self, spread=spread, row=next((row for row in with_room if row > self.row), len(areas) - 1))

    def _without(self, row: int, card: Card) -> "Picker":
        rest = [*self.spread.rows[row]]
        rest.remove(card)
        return replace(self, spread=self.shape.put(self.spread, row, rest), row=row)
