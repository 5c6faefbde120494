"""A trick or a short ending, played out with a few cards. The other players always find their best reply."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from coach.plain_search import best_value, card_values
from engine.cards import Card
from engine.open_play import OpenPlay
from engine.tricks import side_of

Goal = Literal["legal", "win", "win-cheaply", "points"]
"""Any legal card; every trick for the learner's side; the same with the lowest card; the best balance of points."""


@dataclass(frozen=True)
class Tabletop:
    """The learner is seat 0. Play stops when `length` tricks are finished, and the last trick earns no bonus."""

    open_play: OpenPlay
    length: int

    @property
    def over(self) -> bool:
        return not self._tricks_left

    @property
    def lost_a_trick(self) -> bool:
        return any(side_of(trick.winner) != 0 for trick in self.open_play.tricks)

    def play(self, card: Card) -> "Tabletop":
        """The learner's card and the replies to it. Raises IllegalError if the card may not be played."""
        table = replace(self, open_play=self.open_play.play(card))
        while not table.over and table.open_play.turn != 0:
            table = replace(table, open_play=table.open_play.play(table._best_card()))
        return table

    def outcomes(self) -> Iterator["Tabletop"]:
        """Every end that the learner can reach."""
        if self.over:
            yield self
        else:
            for card in self.open_play.position.legal:
                yield from self.play(card).outcomes()

    def meets(self, goal: Goal, end: "Tabletop") -> bool:
        """Whether an end reached from here meets the goal."""
        match goal:
            case "legal":
                return True
            case "win":
                return not end.lost_a_trick
            case "win-cheaply":
                wins = [other for other in self.outcomes() if not other.lost_a_trick]
                return end in wins and end._strength_kept() == max(other._strength_kept() for other in wins)
            case "points":
                return end._best_lead() == self._best_lead()

    @property
    def _tricks_left(self) -> int:
        return self.length - len(self.open_play.tricks)

    def _best_card(self) -> Card:
        """For the seat to play: the first of its best cards."""
        values = card_values(self.open_play, self._tricks_left, bonus=False)
        best_of = max if side_of(self.open_play.turn) == 0 else min
        return best_of(values, key=values.__getitem__)

    def _best_lead(self) -> int:
        """How far ahead the learner's side ends, if all play their best from here."""
        ours, theirs = self.open_play.card_points
        return ours - theirs + best_value(self.open_play, self._tricks_left, bonus=False)

    def _strength_kept(self) -> tuple[int, int]:
        """How many trumps the learner still holds, and then how high the whole hand is."""
        rules, trump, hand = self.open_play.rules, self.open_play.trump, self.open_play.hands[0]
        return sum(card.suit is trump for card in hand), sum(rules.strength(card, trump) for card in hand)
