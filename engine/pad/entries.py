"""What can be written on a pad, and the row that each entry comes to. Entries are stored as they stand here."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from engine.bezique.melds import MeldKind
from engine.board import Totals, added, match_winner
from engine.rules import Rules
from engine.sheet import Line
from words.message import Message

MAX_NOTE = 100

Side = Annotated[int, Field(ge=0, le=1)]


class Extra(StrEnum):
    """What scores in Bezique and is no meld. The values are ids that pads have stored, so they never change."""

    SEVEN = "seven"
    BRISQUE = "brisque"
    LAST_TRICK = "last trick"


class PadOutcome(StrEnum):
    """What an entry came to, unless it marked points. `words.pad` has the labels."""

    MADE = "made"
    FELL = "fell"
    HELD = "held"
    PASSED = "passed"
    BELOT = "belot"
    OUT = "out"
    COUNTED = "counted"
    ILLEGAL_CARD = "illegal card"
    MISDEAL = "misdeal"
    FREE = "free"
    ENDED = "ended"
    VOID = "void"
    """The entry is impossible where it stands, and counts for nothing."""


@dataclass(frozen=True)
class Played:
    """A whole deal of Belote or bela. Without `sweep`, a side with no points won a trick that was worth nothing."""

    takers: Side
    tricks: Totals
    declarations: Totals = (0, 0)
    pair: tuple[bool, bool] = (False, False)
    sweep: Side | None = None
    kind: Literal["played"] = "played"


@dataclass(frozen=True)
class Passed:
    kind: Literal["passed"] = "passed"


@dataclass(frozen=True)
class Belot:
    side: Side
    kind: Literal["belot"] = "belot"


@dataclass(frozen=True)
class WentOut:
    """A deal that stopped when a side reached the target, with all that it had counted in that deal."""

    side: Side
    points: int
    kind: Literal["out"] = "out"


@dataclass(frozen=True)
class Penalty:
    """A fault by `side`. An illegal card ends the deal. After a misdeal the same dealer deals again."""

    side: Side
    misdeal: bool = False
    declarations: int = 0
    """All that had been declared in the deal, by whichever side."""
    pair: bool = False
    kind: Literal["penalty"] = "penalty"


@dataclass(frozen=True)
class Marked:
    """Points in Bezique, marked as they are made."""

    side: Side
    what: MeldKind | Extra
    kind: Literal["mark"] = "mark"


@dataclass(frozen=True)
class Counted:
    """The end of a deal of Bezique: each player's brisques and who won the last trick, marked already or not."""

    brisques: Totals
    last_trick: Side
    kind: Literal["counted"] = "counted"


@dataclass(frozen=True)
class Free:
    """Any points, in any game, which no rule checks or rounds."""

    points: Totals
    note: Annotated[str, Field(max_length=MAX_NOTE)] = ""
    ends_deal: bool = False
    kind: Literal["free"] = "free"


@dataclass(frozen=True)
class Ended:
    """The table stops the match. Unless it names a winner, the higher total wins, and level totals draw."""

    winner: Side | None = None
    kind: Literal["ended"] = "ended"


PadEntry = Played | Passed | Belot | WentOut | Penalty | Marked | Counted | Free | Ended


@dataclass(frozen=True)
class PadStanding:
    totals: Totals = (0, 0)
    deals: int = 0
    """How many deals are over, and so how often the deal has passed on."""
    scored: int = 0
    """How many of those count towards a fixed number of deals: all but the passed ones."""
    held: int = 0
    winner: int | None = None
    drawn: bool = False
    marks: tuple[Marked, ...] = ()
    """Bezique: what has been marked in the deal under way."""

    @property
    def over(self) -> bool:
        return self.drawn or self.winner is not None

    def after_deal(self, rules: Rules, points: Totals, held: int = 0) -> "PadStanding":
        """Where a scored deal leaves the match. What it leaves `held` lapses if the match is won."""
        totals = added(self.totals, points)
        winner = match_winner(rules, totals, self.scored + 1)
        return PadStanding(totals, self.deals + 1, self.scored + 1, held if winner is None else 0, winner)

    def after_winning_deal(self, side: int, points: Totals = (0, 0)) -> "PadStanding":
        """Where the match stands when `side` has won it in the middle of a deal."""
        return PadStanding(added(self.totals, points), self.deals + 1, self.scored + 1, winner=side)

    def between_deals(self, rules: Rules, points: Totals) -> "PadStanding":
        """With points that belong to no deal."""
        totals = added(self.totals, points)
        winner = match_winner(rules, totals, self.scored)
        return replace(self, totals=totals, held=self.held if winner is None else 0, winner=winner)


@dataclass(frozen=True)
class PadRow:
    """An entry, worked out."""

    before: PadStanding
    after: PadStanding
    outcome: PadOutcome | MeldKind | Extra
    lines: tuple[Line, ...] = ()
    """The arithmetic."""
    note: Message | None = None
    """What the arithmetic does not show. For a void row, why the entry cannot stand."""

    @property
    def is_void(self) -> bool:
        return self.outcome is PadOutcome.VOID

    @property
    def points(self) -> Totals:
        return self.after.totals[0] - self.before.totals[0], self.after.totals[1] - self.before.totals[1]
