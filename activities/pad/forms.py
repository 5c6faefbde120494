"""What the forms of both families share. A field's name ends in its side. Readers raise MalformedError."""

from dataclasses import dataclass
from typing import ClassVar, Protocol

from activities.activity import Tap
from activities.typed_number import read_whole_number
from engine.board import Totals
from engine.cards import MalformedError, quoted
from words.message import Message

SIDES = (0, 1)
_MOST_DIGITS = 6
_FREE_POINTS = range(100_001)
_MINUS_SIGNS = ("-", "−", "–", "—")


class PadFields(Protocol):
    """What one kind of form asks, and the answers that it starts with."""

    kind: ClassVar[str]


@dataclass(frozen=True)
class PadForm:
    fields: PadFields
    line: str
    """The id of the line that it corrects, or "" if it writes a new one."""
    fold: Message | None = None
    """The title of the fold that it lies in, unless it is the form that is wanted now."""
    rare: bool = False
    """Its fold is only a small link."""

    @property
    def id(self) -> str:
        return f"{self.fields.kind}{self.line}"


class OfferError(MalformedError):
    """The form was not taken as it stands, but one more tap would write what it seems to mean."""

    def __init__(self, question: Message, action: str, label: Message) -> None:
        super().__init__(question)
        self.action, self.label = action, label


def rare_form(fields: PadFields, line: str, title: Message, is_the_lines_own: bool) -> PadForm:
    """It is folded away, unless it wrote the line that is being corrected."""
    return PadForm(fields, line) if is_the_lines_own else PadForm(fields, line, title, rare=True)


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


def read_points(typed: str) -> int:
    """Points to add or, after a minus sign, to take off. An empty box, or the dash of a fall, is 0."""
    typed = typed.strip()
    if typed in ("", *_MINUS_SIGNS):
        return 0
    if typed.startswith(_MINUS_SIGNS):
        return -read_whole_number(typed[1:], _FREE_POINTS)
    return read_whole_number(typed.removeprefix("+"), _FREE_POINTS)


def read_shares(tap: Tap, whole: int, missing: Message) -> Totals:
    """Each side's share of `whole`. A box that is left empty has the rest."""
    ours, theirs = (read_number(typed) if (typed := tap.get(f"share{side}").strip()) else None for side in SIDES)
    if ours is not None:
        return ours, whole - ours if theirs is None else theirs
    if theirs is None:
        raise MalformedError(missing)
    return whole - theirs, theirs
