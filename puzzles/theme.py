"""A theme is one idea to test, and a way to deal cards that test it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from engine.reasons import Rule
from engine.rules import Rules
from puzzles.dealer import Dealer
from puzzles.exercise import Exercise
from puzzles.exercises.pile import counts_brisques
from words.message import Message, in_context

LEVELS = {
    1: in_context("difficulty", "Easy"),
    2: in_context("difficulty", "Medium"),
    3: in_context("difficulty", "Hard"),
}


class PuzzleKind(StrEnum):
    WINNER = "winner"
    LEGAL = "legal"
    MELD = "meld"
    COUNT = "count"
    COMPARE = "compare"
    CARDS = "cards"
    STRATEGY = "strategy"

    def title_for(self, rules: Rules) -> Message:
        if self is PuzzleKind.MELD and not rules.has_melds:
            return Message("Declarations and the pair")
        return _TITLES[self]


_TITLES = {
    PuzzleKind.WINNER: Message("Winning tricks"),
    PuzzleKind.LEGAL: Message("What you may play"),
    PuzzleKind.MELD: Message("Melds"),
    PuzzleKind.COUNT: Message("Counting and scoring"),
    PuzzleKind.COMPARE: Message("From game to game"),
    PuzzleKind.CARDS: Message("Hungarian cards"),
    PuzzleKind.STRATEGY: Message("Strategy"),
}


def always(_: Rules) -> bool:
    return True


def never(_: Rules) -> bool:
    return False


def with_melds(rules: Rules) -> bool:
    return rules.has_melds


def with_stock(rules: Rules) -> bool:
    return rules.has_stock


def with_bidding(rules: Rules) -> bool:
    return rules.has_bidding


def with_pair(rules: Rules) -> bool:
    return rules.has_pair


def in_partnership(rules: Rules) -> bool:
    return rules.partnerships


def with_top_trumps(rules: Rules) -> bool:
    """Whether trumps have an order and points of their own."""
    return rules.trump_ranks != rules.plain_ranks


def with_card_points(rules: Rules) -> bool:
    """Whether more than the brisques count in a trick."""
    return not counts_brisques(rules)


def with_declarations(rules: Rules) -> bool:
    return rules.declarations


@dataclass(frozen=True)
class Theme:
    id: str
    """Stored with attempts and used in links, so it never changes."""
    kind: PuzzleKind
    title: Message
    rules: tuple[Rule, ...]
    make: Callable[[Dealer], Exercise]
    """It may raise Misdeal, and is then called again."""
    applies: Callable[[Rules], bool] = always
    essential: Callable[[Rules], bool] = always
    """Whether a table with these rules needs it. Other themes are scheduled only once the learner has tried them."""
    printable: bool = True
    """False where the point is to remember cards, which a page would leave in sight."""
