"""A row of cards with its words. Games, puzzles, lessons, diagrams and worksheets all show cards this way."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from engine.cards import Card, Cards
from words.message import Message, in_context
from words.voice import Deck


class Mark(StrEnum):
    """A ring round a card. The values are ids, which the browser and the style sheet use."""

    WINNING = "winning"
    WINS = "wins"
    RIGHT = "right"
    WRONG = "wrong"
    HINT = "hint"
    NOTE = "note"


MARK_NAMES = {
    Mark.WINNING: in_context("tag on a card", "Winning"),
    Mark.WINS: in_context("tag on a card", "Wins"),
    Mark.RIGHT: in_context("tag on a card", "Right"),
    Mark.WRONG: in_context("tag on a card", "Wrong"),
    Mark.HINT: in_context("tag on a card", "Hint"),
    Mark.NOTE: in_context("spoken after a card's name", "pointed out in the message"),
}
"""Each is spoken, and each but NOTE is also written on a tag, so that nothing rests on colour."""


@dataclass(frozen=True)
class Face:
    """A card lying face up."""

    card: Card
    action: str | None = None
    """What a tap sends. None makes it a picture only."""
    dim: bool = False
    """It may not be played, or does not count. It can still be tapped, so that it can say why."""
    mark: Mark | None = None
    selected: bool = False
    caption: Message | None = None
    """A word or a number under the card."""


@dataclass(frozen=True)
class CardRow:
    faces: tuple[Face, ...] = ()
    label: Message | None = None
    small: bool = False
    backs: int = 0
    """How many cards lie face down after the faces."""
    hungarian: bool | None = None
    """Whether these must be Hungarian or French-suited cards. With None they are the reader's usual deck."""
    real_pack: bool = False
    """Hungarian cards are then drawn as a real table has them, with no letters to help."""

    @property
    def cards(self) -> Cards:
        return tuple(face.card for face in self.faces)

    def as_pictures(self) -> "CardRow":
        """The same cards and marks, with nothing to tap and nothing dimmed."""
        return replace(self, faces=tuple(replace(face, action=None, dim=False) for face in self.faces))

    def deck(self, usual: Deck) -> Deck:
        """The deck to draw this row from, for a reader whose own is `usual`."""
        deck = usual
        if self.hungarian is not None and self.hungarian != usual.is_hungarian:
            deck = Deck.HUNGARIAN if self.hungarian else Deck.STANDARD
        return deck.at_a_real_table if self.real_pack else deck


def row_of(
    cards: Iterable[Card], label: Message | None = None, *, small: bool = False, hungarian: bool | None = None
) -> CardRow:
    """A row of plain pictures."""
    return CardRow(tuple(map(Face, cards)), label, small, hungarian=hungarian)
