"""What all three games keep in the open during a deal."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from engine.cards import Card, Cards, Suit
from engine.rules import Rules
from engine.tricks import Trick, played_by

Totals = tuple[int, int]
"""A number for each side."""

T = TypeVar("T")


class Phase(StrEnum):
    BID = "bid"
    DECLARE = "declare"
    PLAY = "play"
    MELD = "meld"
    OVER = "over"


@dataclass(frozen=True, kw_only=True)
class Board:
    """Seats count from 0 in playing order."""

    rules: Rules
    dealer: int
    phase: Phase
    turn: int
    """The seat to act. It means nothing once the deal is over."""
    trump: Suit | None = None
    turn_up: Card | None = None
    tricks: tuple[Trick, ...] = ()
    """The finished tricks."""
    trick: Trick = Trick()
    before: Totals = (0, 0)
    """The match score when this deal began."""
    totals: Totals = (0, 0)
    """The match score now."""
    winner: int | None = None
    """The side that has won the match."""

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def first(self) -> int:
        """The seat that speaks first, leads first and deals next."""
        return self.after(self.dealer)

    @property
    def plays(self) -> Cards:
        """Every card played so far, in order."""
        return tuple(card for trick in (*self.tricks, self.trick) for card in trick.cards)

    def played_by(self, seat: int) -> Cards:
        return played_by(seat, *self.tricks, self.trick)

    def after(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % self.rules.players


def match_winner(rules: Rules, totals: Totals) -> int | None:
    """The side that is at the target and ahead. Level totals play on."""
    if max(totals) < rules.target or totals[0] == totals[1]:
        return None
    return totals.index(max(totals))


def for_side(side: int, points: int, other: int = 0) -> Totals:
    return (other, points) if side else (points, other)


def added(*rows: Totals) -> Totals:
    return sum(row[0] for row in rows), sum(row[1] for row in rows)


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
