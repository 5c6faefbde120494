"""A theme is one idea to test, and a way to deal cards that test it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from engine.reasons import Rule
from engine.rules import BeloteRules, BeziqueRules, Rules
from puzzles.dealer import Dealer
from puzzles.exercise import Exercise

LEVELS = {1: "Easy", 2: "Medium", 3: "Hard"}


class PuzzleKind(StrEnum):
    WINNER = "winner"
    LEGAL = "legal"
    MELD = "meld"
    COUNT = "count"
    COMPARE = "compare"
    CARDS = "cards"
    STRATEGY = "strategy"

    def title_for(self, rules: Rules) -> str:
        if self is PuzzleKind.MELD and isinstance(rules, BeloteRules):
            return "Declarations and the pair"
        return _TITLES[self]


_TITLES = {
    PuzzleKind.WINNER: "Winning tricks",
    PuzzleKind.LEGAL: "What you may play",
    PuzzleKind.MELD: "Melds",
    PuzzleKind.COUNT: "Counting and scoring",
    PuzzleKind.COMPARE: "From game to game",
    PuzzleKind.CARDS: "Hungarian cards",
    PuzzleKind.STRATEGY: "Strategy",
}


def always(_: Rules) -> bool:
    return True


def never(_: Rules) -> bool:
    return False


def in_bezique(rules: Rules) -> bool:
    return isinstance(rules, BeziqueRules)


def in_partnership(rules: Rules) -> bool:
    return isinstance(rules, BeloteRules)


def with_declarations(rules: Rules) -> bool:
    return isinstance(rules, BeloteRules) and rules.declarations


@dataclass(frozen=True)
class Theme:
    id: str
    """Stored with attempts and used in links, so it never changes."""
    kind: PuzzleKind
    title: str
    """Card text."""
    rules: tuple[Rule, ...]
    make: Callable[[Dealer], Exercise]
    """It may raise Misdeal, and is then called again."""
    applies: Callable[[Rules], bool] = always
    essential: Callable[[Rules], bool] = always
    """Whether a table with these rules needs it. Other themes are scheduled only once the learner has tried them."""
