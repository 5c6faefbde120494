"""Laying out cards by tapping a drawn pack, or by typing them, on a panel."""

from contextlib import suppress
from dataclasses import dataclass, replace
from html import escape

from engine.cards import Card, MalformedError, Rank, Suit, card, suit
from engine.names import card_name, suit_name
from lessons.compare.spread import Spread, SpreadShape
from ui.assets import picture
from ui.panel import Tap, button, form, part, refusal
from ui.text import naming, spoken
from words.typed import MAX_LENGTH, read_cards
from words.voice import Deck

_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


@dataclass
class Picker:
    mat: SpreadShape
    spread: Spread
    twins: bool = True
    """A second tap lays down a card's twin, if the pack has one. Otherwise a twin has to be typed."""
    row: int = 0
    """Where the next card goes."""
    refused: str = ""
    typed: str = ""
    """The last tap whose typed cards were accepted."""

    def apply(self, tap: Tap) -> None:
        """Taps that are not the picker's change nothing."""
        self.refused = ""
        try:
            match tap.verb:
                case "trump":
                    self.spread = replace(self.spread, trump=suit(tap.object))
                case "row" if tap.object in map(str, range(len(self.mat.places))):
                    self.row = int(tap.object)
                case "card":
                    self._tap_card(card(tap.object).face)
                case "back":
                    row, _, code = tap.object.partition(" ")
                    with suppress(ValueError, IndexError):
                        self._take_back(range(len(self.mat.places))[int(row)], card(code))
                case "type":
                    self._add(*read_cards(tap.get("typed"), self.mat.rules.game))
                    self.typed = tap.id
                case "clear":
                    self.spread, self.row = self.mat.empty(self.spread.trump), 0
        except MalformedError as error:
            self.refused = str(error)

    def html(self, deck: Deck) -> str:
        trumps = "".join(
            button(
                f"trump {one}",
                f'<img alt="" src="{picture(one, deck)}">',
                "repeats",
                spoken(f"{suit_name(one).title()} are trumps", deck),
                one is self.spread.trump,
            )
            for one in _SUITS
        )
        named = spoken(suit_name(self.spread.trump), deck)
        pack = "".join(self._pack_card(Card(rank, one), deck) for one in _SUITS for rank in Rank)
        box = (
            f'<input name="typed" maxlength="{MAX_LENGTH}" aria-label="Type cards to add" autocapitalize="off" '
            'spellcheck="false" enterkeyhint="done" placeholder="Or type: KH 10♠, as pik">'
        )
        return part(
            "picker",
            form(
                "picker-felt",
                part("picker-trumps", f"<span>Trumps: <b>{named}</b></span>{trumps}"),
                *(part(f"picker-row {row}", self._row(row, deck)) for row in range(len(self.mat.places))),
                part("picker-pack", pack, attributes=f'role="group" aria-label="The pack" data-columns="{len(Rank)}"'),
            ),
            form(
                "picker-typing",
                part("picker-box", box, button("type", "Add"), button("clear", "Clear")),
                refusal(self.refused),
            ),
        )

    def _tap_card(self, face: Card) -> None:
        """Lay the card down or, if there is no more of it to lay, take it back."""
        if self._free(face):
            self._add(face)
            return
        rows = [self.row, *range(len(self.mat.places))]
        self._take_back(*next((row, one) for row in rows for one in self.spread.rows[row] if one.face == face))

    def _laid(self, face: Card) -> int:
        return sum(one.face == face for row in self.spread.rows for one in row)

    def _free(self, face: Card) -> bool:
        return bool(self.mat.left(self.spread, self.row, face)) and (self.twins or not self._laid(face))

    def _add(self, *some: Card) -> None:
        places = self.mat.places
        self.spread = self.mat.put(self.spread, self.row, self.spread.rows[self.row] + some)
        if len(self.spread.rows[self.row]) == places[self.row].most:
            self.row = min(self.row + 1, len(places) - 1)

    def _take_back(self, row: int, one: Card) -> None:
        rest = [*self.spread.rows[row]]
        rest.remove(one)
        self.spread, self.row = self.mat.put(self.spread, row, rest), row

    def _row(self, row: int, deck: Deck) -> str:
        some, name, active = self.spread.rows[row], self.mat.places[row].name, row == self.row
        laid = "".join(
            button(f"back {row} {one}", _face(one, deck), "", f"{name}: take back the {card_name(one, naming(deck))}")
            for one in some
        )
        prompt = "Tap cards below" if active else "Tap here to fill"
        label = f"<b>{escape(name)}</b>" + f"<i>{prompt}</i>" * (not some)
        return button(f"row {row}", label, "picker-name repeats", f"Add cards to: {name}", active) + (
            f'<span class="picker-laid">{laid}</span>'
        )

    def _pack_card(self, face: Card, deck: Deck) -> str:
        laid, free = self._laid(face), self._free(face)
        style = "repeats" + " gone" * (not free)
        count = f"<span>{laid if free or laid > 1 else '✓'}</span>" * bool(laid)
        return button(f"card {face}", _face(face, deck) + count, style, card_name(face, naming(deck)), bool(laid))


def _face(one: Card, deck: Deck) -> str:
    return f'<img alt="" src="{picture(one, deck)}" width="100" height="140">'
