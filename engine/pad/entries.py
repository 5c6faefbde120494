"""What can be written on a pad, and the row that each entry comes to. Entries are stored as they stand here."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from engine.bezique.melds import MeldKind
from engine.board import Totals
from engine.sheet import Line
from words.message import Message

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


PadEntry = Played | Passed | Belot | WentOut | Marked | Counted


@dataclass(frozen=True)
class PadStanding:
    totals: Totals = (0, 0)
    deals: int = 0
    """How many deals are over."""
    held: int = 0
    winner: int | None = None
    marks: tuple[Marked, ...] = ()
    """Bezique: what has been marked in the deal under way."""


@dataclass(frozen=True)
class PadRow:
    """An entry, worked out."""

    before: PadStanding
    after: PadStanding
    outcome: PadOutcome | MeldKind | Extra
    lines: tuple[Line, ...] = ()
    """The arithmetic."""
    note: Message | None = None
    """For a void row, why the entry cannot stand."""

    @property
    def is_void(self) -> bool:
        return self.outcome is PadOutcome.VOID

    @property
    def points(self) -> Totals:
        return self.after.totals[0] - self.before.totals[0], self.after.totals[1] - self.before.totals[1]
