"""The usual ways to miscount a side's tricks. Drills and the rehearsal both diagnose a count by them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.belote.pair import PAIR
from engine.cards import Card, Cards, Rank, Suit
from engine.rules import Rules
from engine.tricks import Trick, side_of, worth
from puzzles import misconceptions as wrong
from puzzles.misconceptions import Misconception


@dataclass(frozen=True)
class Winnings:
    """What one side has to count."""

    rules: Rules
    trump: Suit
    tricks: tuple[Cards, ...]
    last: bool = False
    """The trick that earns the bonus is among them."""
    pair: bool = False

    @property
    def cards(self) -> Cards:
        return tuple(card for trick in self.tricks for card in trick)

    @property
    def trick_points(self) -> int:
        return worth(self.rules, self.trump, self.cards) + (self.rules.last_trick_bonus if self.last else 0)

    @property
    def total(self) -> int:
        return self.trick_points + (PAIR if self.pair else 0)

    def miscounts(self, other_side: int | None = None) -> Iterator[tuple[Misconception, int]]:
        """The total that each slip gives, likeliest first. Unless told, the other side has the rest of the deal."""
        rules, total = self.rules, self.total
        if self.last:
            yield wrong.LAST_FORGOTTEN, total - rules.last_trick_bonus
        if self.pair:
            yield wrong.PAIR_FORGOTTEN, total - PAIR
        nine, jack = self._gain_as_trump(Rank.NINE), self._gain_as_trump(Rank.JACK)
        if nine:
            yield wrong.NINE_AS_PLAIN, total - nine
        if jack:
            yield wrong.JACK_AS_PLAIN, total - jack
        if nine and jack:
            yield wrong.PLAIN_POINTS, total - nine - jack
        yield wrong.OTHER_SIDE, rules.trick_total - self.trick_points if other_side is None else other_side
        for trick in self.tricks:
            yield wrong.TRICK_MISSED, total - worth(rules, self.trump, trick)

    def diagnosis(self, counted: int) -> Misconception | None:
        """The slip that would give a wrong count."""
        return next((slip for slip, total in self.miscounts() if total == counted != self.total), None)

    def _gain_as_trump(self, rank: Rank) -> int:
        card = Card(rank, self.trump)
        return self.rules.points(card, self.trump) - self.rules.points(card, None) if card in self.cards else 0


def winnings_of(rules: Rules, trump: Suit, tricks: Sequence[Trick], side: int) -> Winnings:
    """From a deal's tricks so far."""
    won = {number: trick.cards for number, trick in enumerate(tricks, 1) if side_of(trick.winner) == side}
    return Winnings(rules, trump, tuple(won.values()), last=any(map(rules.bonus_for_trick, won)))
