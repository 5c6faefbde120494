"""The list of finished tricks, as a match and an exercise both show it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from activities.scene import Block
from engine.cards import Cards, Suit
from engine.rules import Rules
from engine.tricks import Trick, side_of, worth_with_bonus
from words.message import Message, bold
from words.seats import seat_names


@dataclass(frozen=True)
class TrickLine(Block):
    number: int
    cards: Cards
    """In the order of play."""
    who_led: Message
    winner: Message
    points: int


@dataclass(frozen=True)
class TrickList(Block):
    lines: tuple[TrickLine, ...]


def played_tricks(
    rules: Rules, trump: Suit | None, tricks: Iterable[Trick], *, viewer: int = 0, first_number: int = 1
) -> TrickList:
    """`first_number` is the place of the first in its deal, which tells the trick that earns the bonus."""
    numbered = enumerate(tricks, first_number)
    return TrickList(tuple(_trick_line(rules, trump, viewer, number, trick) for number, trick in numbered))


@lru_cache(maxsize=1024)
def _trick_line(rules: Rules, trump: Suit | None, viewer: int, number: int, trick: Trick) -> TrickLine:
    names, leader = seat_names(rules, viewer), trick.seats[0]
    who_led = Message("You led") if leader == viewer else Message("{leader} led", leader=names[leader])
    winner = bold(names[trick.winner]) if side_of(trick.winner) == side_of(viewer) else names[trick.winner]
    return TrickLine(number, trick.cards, who_led, winner, worth_with_bonus(rules, trump, trick, number))
