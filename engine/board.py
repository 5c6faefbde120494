"""What all three games keep in the open during a deal."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from engine.cards import Card, Cards, Suit
from engine.reasons import Reason, Rule
from engine.rules import Rules
from engine.tricks import Trick, played_by, side_of, worth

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
    scored_before: int = 0
    """How many deals of Belote or bela were scored before this one. A passed deal is not among them."""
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

    @property
    def gained(self) -> Totals:
        """What this deal has added to the match score so far."""
        return self.totals[0] - self.before[0], self.totals[1] - self.before[1]

    @property
    def trick_points(self) -> Totals:
        """Each side's points in its finished tricks, with the last trick's bonus once that is won."""
        return trick_points(self.rules, self.trump, self.tricks)

    @property
    def bonus_winner(self) -> int | None:
        """The side that won the trick that earns the bonus. None until it has been played."""
        if len(self.tricks) < self.rules.last_trick:
            return None
        return side_of(self.tricks[self.rules.last_trick - 1].winner)

    def played_by(self, seat: int) -> Cards:
        return played_by(seat, *self.tricks, self.trick)

    def after(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % self.rules.players


def has_run_its_course(rules: Rules, totals: Totals, deals_scored: int = 0) -> bool:
    """Whether the target is reached, or the fixed number of deals is played. Only level totals then play on."""
    return max(totals) >= rules.target if rules.has_target else deals_scored >= rules.deals


def match_winner(rules: Rules, totals: Totals, deals_scored: int = 0) -> int | None:
    """The side that is ahead once the match has run its course, to its target or through its deals.

    Level totals play on. `deals_scored` counts the deal that gave these totals, and no passed deal.

    >>> from engine.rules import parse_rules
    >>> contest = parse_rules("belote deals=12")
    >>> match_winner(contest, (1100, 700), 11), match_winner(contest, (1100, 862), 12)
    (None, 0)
    """
    if not has_run_its_course(rules, totals, deals_scored) or totals[0] == totals[1]:
        return None
    return totals.index(max(totals))


def winner_at_once(rules: Rules, totals: Totals) -> int | None:
    """The side that wins the match with these totals in the middle of a deal. None if play goes on."""
    return match_winner(rules, totals) if rules.ends_at_once else None


def match_end_reason(rules: Rules, deals_scored: int = 0) -> Reason:
    """When the match is won under these rules, or why it has gone beyond its number of deals."""
    if not rules.has_target:
        return Reason(Rule.MATCH_END, "extra-deal" if deals_scored > rules.deals else "deals", numbers=(rules.deals,))
    return Reason(Rule.MATCH_END, rules.match_end, numbers=(rules.target,))


def card_points(rules: Rules, trump: Suit | None, tricks: Iterable[Trick]) -> Totals:
    """The points of the cards that each side won in these finished tricks."""
    return added(*(for_side(side_of(trick.winner), worth(rules, trump, trick.cards)) for trick in tricks))


def trick_points(rules: Rules, trump: Suit | None, tricks: Sequence[Trick]) -> Totals:
    """`card_points` for the tricks of a deal from its first, with the bonus if the trick that earns it is there."""
    bonuses = (for_side(side_of(trick.winner), rules.bonus_for_trick(number)) for number, trick in enumerate(tricks, 1))
    return added(card_points(rules, trump, tricks), *bonuses)


def for_side(side: int, points: int, other: int = 0) -> Totals:
    """Totals in which one side has `points`, and the other side `other`."""
    return (other, points) if side else (points, other)


def added(*rows: Totals) -> Totals:
    return sum(row[0] for row in rows), sum(row[1] for row in rows)


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """The items with one replaced."""
    return (*items[:index], item, *items[index + 1 :])
