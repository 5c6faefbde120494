"""A trick or a short ending, played out with a few cards. The other players always find their best reply."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from engine.board import Totals, added, for_side, put
from engine.cards import Card, Cards, Suit, without
from engine.position import Position
from engine.reasons import IllegalError
from engine.rules import Rules
from engine.tricks import Trick, side_of, worth

Goal = Literal["legal", "win", "win-cheaply", "points"]
"""Any legal card; every trick for the learner's side; the same with the lowest card; the best balance of points."""


@dataclass(frozen=True)
class Tabletop:
    """The learner is seat 0. Play stops when `length` tricks are finished."""

    rules: Rules
    trump: Suit
    hands: tuple[Cards, ...]
    trick: Trick
    length: int
    stock: bool = False
    tricks: tuple[Trick, ...] = ()

    @property
    def over(self) -> bool:
        return len(self.tricks) == self.length

    @property
    def turn(self) -> int:
        if self.trick.cards:
            return (self.trick.seats[-1] + 1) % self.rules.players
        return self.tricks[-1].winner if self.tricks else 0

    @property
    def position(self) -> Position:
        return Position(self.rules, self.trump, self.trick.cards, self.hands[self.turn], self.stock)

    @property
    def points(self) -> Totals:
        """The card points that each side has won."""
        return added(*(for_side(side_of(one.winner), worth(self.rules, self.trump, one.cards)) for one in self.tricks))

    def play(self, card: Card) -> "Tabletop":
        """The learner's card and the replies to it. Raises IllegalError if the card may not be played."""
        if refused := self.position.judge(card):
            raise IllegalError(refused)
        table = self._with(card)
        while table.turn and not table.over:
            table = (min if side_of(table.turn) else max)(table._next(), key=Tabletop._value)
        return table

    def outcomes(self) -> Iterator["Tabletop"]:
        """Every end that the learner can reach."""
        if self.over:
            yield self
        else:
            for card in self.position.legal:
                yield from self.play(card).outcomes()

    def meets(self, goal: Goal, end: "Tabletop") -> bool:
        """Whether an end reached from here meets the goal."""
        match goal:
            case "legal":
                return True
            case "win":
                return not any(side_of(trick.winner) for trick in end.tricks)
            case "win-cheaply":
                wins = [other for other in self.outcomes() if self.meets("win", other)]
                return end in wins and end._kept() == max(other._kept() for other in wins)
            case "points":
                return end._value() == self._value()

    def _with(self, card: Card) -> "Tabletop":
        seat = self.turn
        trick = self.trick.plus(self.rules, self.trump, seat, card)
        table = replace(self, hands=put(self.hands, seat, without(self.hands[seat], card)), trick=trick)
        if len(trick.cards) < self.rules.players:
            return table
        return replace(table, trick=Trick(), tricks=(*self.tricks, trick))

    def _next(self) -> Iterator["Tabletop"]:
        return map(self._with, self.position.legal)

    def _value(self) -> int:
        """How far ahead the learner's side ends, if all play their best from here."""
        if self.over:
            return self.points[0] - self.points[1]
        return (min if side_of(self.turn) else max)(table._value() for table in self._next())

    def _kept(self) -> tuple[int, int]:
        hand = self.hands[0]
        return sum(card.suit is self.trump for card in hand), sum(self.rules.strength(c, self.trump) for c in hand)
