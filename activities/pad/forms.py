"""What the forms of both families share. A field's name ends in its side. Readers raise MalformedError."""

from dataclasses import dataclass
from typing import ClassVar, Protocol

from activities.activity import Tap
from engine.board import Totals
from engine.cards import MalformedError, quoted
from words.message import Message

SIDES = (0, 1)
_MOST_DIGITS = 6


class PadFields(Protocol):
    """What one kind of form asks, and the answers that it starts with."""

    kind: ClassVar[str]


@dataclass(frozen=True)
class PadForm:
    fields: PadFields
    line: str
    """The id of the line that it corrects, or "" if it writes a new one."""
    fold: Message | None = None
    """The title of the fold that it lies in, if it is rarely needed."""
    unfolded: bool = False

    @property
    def id(self) -> str:
        return f"{self.fields.kind}{self.line}"


def read_side(tap: Tap, missing: Message) -> int:
    if tap.get("side") not in map(str, SIDES):
        raise MalformedError(missing)
    return int(tap.get("side"))


def read_number(typed: str) -> int:
    if not (typed := typed.strip()):
        raise MalformedError(Message("Type the points."))
    if not typed.isdecimal() or len(typed) > _MOST_DIGITS:
        raise MalformedError(Message("{text} cannot be a count. Type a whole number, like 12.", text=quoted(typed)))
    return int(typed)


def read_shares(tap: Tap, whole: int, missing: Message) -> Totals:
    """Each side's share of `whole`. A box that is left empty has the rest."""
    ours, theirs = (read_number(typed) if (typed := tap.get(f"share{side}").strip()) else None for side in SIDES)
    if ours is not None:
        return ours, whole - ours if theirs is None else theirs
    if theirs is None:
        raise MalformedError(missing)
    return whole - theirs, theirs
