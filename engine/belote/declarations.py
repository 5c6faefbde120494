"""Runs and fours, and the contest between them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from engine.board import Totals, for_side
from engine.cards import Card, Cards, Rank, Suit
from engine.reasons import Reason, Rule
from engine.rules import BeloteRules
from engine.tricks import side_of

RUNS = {3: 20, 4: 50, 5: 100}
"""Points by length. Longer runs score as the longest here."""
FOURS = {Rank.JACK: 200, Rank.NINE: 150, Rank.ACE: 100, Rank.TEN: 100, Rank.KING: 100, Rank.QUEEN: 100}
"""Points by rank, strongest first."""


@dataclass(frozen=True)
class Declaration:
    cards: Cards
    """A run goes from low to high."""
    points: int

    @property
    def is_four(self) -> bool:
        return self.cards[0].rank is self.cards[1].rank

    @property
    def strength(self) -> tuple[int, bool, int]:
        """Orders declarations: by points, then a four before a run, then by rank."""
        rank = self.cards[-1].rank
        return self.points, self.is_four, -[*FOURS].index(rank) if self.is_four else [*Rank].index(rank)

    @property
    def reason(self) -> Reason:
        return Reason(Rule.FOUR if self.is_four else Rule.RUN, cards=self.cards, numbers=(self.points,))


@dataclass(frozen=True)
class Contest:
    side: int | None
    """The side whose declarations count."""
    points: Totals
    reason: Reason
    wins_match: bool = False


_FOURS = [Declaration(tuple(Card(rank, suit) for suit in Suit), points) for rank, points in FOURS.items()]
_SUITS = [tuple(Card(rank, suit) for rank in Rank) for suit in Suit]


def declarations_in(rules: BeloteRules, hand: Cards) -> tuple[Declaration, ...]:
    """All that a hand can declare, strongest first."""
    return _declarations_in(frozenset(hand), rules.shared_cards) if rules.declarations else ()


@lru_cache(maxsize=512)
def _declarations_in(held: frozenset[Card], shared_cards: bool) -> tuple[Declaration, ...]:
    found = [four for four in _FOURS if held.issuperset(four.cards)]
    if not shared_cards:
        held -= {card for four in found for card in four.cards}
    for suit in _SUITS:
        for present, group in groupby(suit, held.__contains__):
            run = tuple(group)
            if present and len(run) >= min(RUNS):
                found.append(Declaration(run, RUNS[min(len(run), max(RUNS))]))
    return tuple(sorted(found, key=lambda one: one.strength, reverse=True))


def wins_match(rules: BeloteRules, declaration: Declaration) -> bool:
    """Whether it is a belot, all eight cards of a suit, under rules where that wins at once."""
    return len(declaration.cards) == len(Rank) and rules.eight_run == "wins"


def contest(rules: BeloteRules, trump: Suit, declared: Sequence[Sequence[Declaration]], first: int = 0) -> Contest:
    """Whose declarations count. `declared` is by seat, and `first` is the seat that leads the first trick.

    The reason names only cards of the scoring side, since the other side never shows its own.
    """
    calls = [((first + step) % 4, one) for step in range(4) for one in declared[(first + step) % 4]]
    if not calls:
        return Contest(None, (0, 0), Reason(Rule.STRONGEST_DECLARATION, "none"))
    whole_suits = [(seat, one) for seat, one in calls if wins_match(rules, one)]
    seat, best = (whole_suits or [max(calls, key=lambda call: call[1].strength)])[0]
    rivals = [one for other, one in calls if side_of(other) != side_of(seat)]
    rival = max(rivals, key=lambda one: one.strength, default=None)
    if whole_suits:
        rule, case = Rule.EIGHT_RUN, ""
    elif rival is None:
        rule, case = Rule.STRONGEST_DECLARATION, "unopposed"
    elif rival.strength != best.strength:
        rule, case = Rule.STRONGEST_DECLARATION, _why_stronger(best, rival)
    elif rules.equal_runs == "first_seat":
        rule, case = Rule.EQUAL_DECLARATIONS, "seat"
    elif in_trumps := [
        (other, one) for other, one in calls if one.strength == best.strength and one.cards[0].suit is trump
    ]:
        (seat, best), rule, case = in_trumps[0], Rule.EQUAL_DECLARATIONS, "trump"
    else:
        return Contest(None, (0, 0), Reason(Rule.EQUAL_DECLARATIONS, "nobody"))
    side = side_of(seat)
    points = sum(one.points for other, one in calls if side_of(other) == side)
    reason = Reason(rule, case, best.cards, numbers=(best.points, points))
    return Contest(side, for_side(side, points), reason, bool(whole_suits))


def _why_stronger(best: Declaration, rival: Declaration) -> str:
    """The case of `Rule.STRONGEST_DECLARATION` that puts one above the other."""
    if best.points != rival.points:
        return "points"
    if best.is_four != rival.is_four:
        return "four"
    return "rank" if best.is_four else "top"
