"""Why a thing is so, as data. `words.reasons` turns it into sentences."""

from dataclasses import dataclass
from enum import StrEnum

from engine.cards import Cards, Suit


class Rule(StrEnum):
    """Stable ids. The referee reports them, and links to the rules use them."""

    TURN = "turn"
    OWN_CARDS = "own-cards"

    HIGHEST_CARD = "highest-card"
    TRUMP_WINS = "trump-wins"
    HIGHEST_TRUMP = "highest-trump"
    FIRST_TWIN = "first-twin"

    LEAD = "lead"
    FOLLOW_SUIT = "follow-suit"
    BEAT_PLAIN = "beat-plain"
    MUST_TRUMP = "must-trump"
    OVERTRUMP = "overtrump"
    UNDERTRUMP = "undertrump"
    PARTNER_EXEMPT = "partner-exempt"
    DISCARD = "discard"
    FREE_PLAY = "free-play"
    MUST_WIN = "must-win"

    FIRST_ROUND = "first-round"
    SECOND_ROUND = "second-round"
    FORCED_CALL = "forced-call"
    REDEAL = "redeal"

    RUN = "run"
    FOUR = "four"
    STRONGEST_DECLARATION = "strongest-declaration"
    EQUAL_DECLARATIONS = "equal-declarations"
    EIGHT_RUN = "eight-run"
    PAIR = "pair"

    CARD_POINTS = "card-points"
    LAST_TRICK = "last-trick"
    SWEEP = "sweep"
    TRICKLESS = "trickless"
    CONTRACT = "contract"
    FALL = "fall"
    TIE = "tie"
    HELD = "held"
    PAIR_COUNTS = "pair-counts"
    PAIR_SAFE = "pair-safe"
    ROUNDING = "rounding"
    MATCH_END = "match-end"

    MARRIAGE = "marriage"
    SEQUENCE = "sequence"
    BEZIQUE = "bezique"
    DOUBLE_BEZIQUE = "double-bezique"
    FOUR_ALIKE = "four-alike"
    ONE_MELD = "one-meld"
    MELD_REUSE = "meld-reuse"
    SEVEN = "seven"
    BRISQUE = "brisque"


@dataclass(frozen=True)
class Reason:
    """A rule as it applies to some cards."""

    rule: Rule
    case: str = ""
    """Which side of the rule applies, where it has several."""
    cards: Cards = ()
    """The cards that the verdict is about: the winner, the meld, the ones that must be played."""
    against: Cards = ()
    """The cards that they are measured against."""
    suit: Suit | None = None
    numbers: tuple[int, ...] = ()


class IllegalError(Exception):
    """A well-formed action that a rule forbids."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.rule.value)
        self.reason = reason
