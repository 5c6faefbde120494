"""What each tap does to a pad, and how to take it back. Each function raises MalformedError if it is refused."""

from dataclasses import dataclass, replace

from activities.activity import Tap
from activities.pad.editors import editor_for
from engine.cards import MalformedError
from engine.pad.book import PadBook
from engine.pad.match import Pad, Written
from engine.rules import Rules
from words.message import Message
from words.pad import OUTCOME_NAMES

CHANGING_VERBS = ("write", "remove", "names", "new", "reopen")
_REOPENED = Message("Match reopened")


@dataclass(frozen=True)
class LineAdded:
    id: str


@dataclass(frozen=True)
class LineCorrected:
    old: Written


@dataclass(frozen=True)
class LineRemoved:
    old: Written
    index: int


@dataclass(frozen=True)
class MatchEdited:
    match: str
    rules: Rules
    """To put back with the line, since a match that has lost its only line follows the learner's settings."""
    edit: LineAdded | LineCorrected | LineRemoved


@dataclass(frozen=True)
class MatchPutAside:
    match: str


Undoable = MatchEdited | MatchPutAside
"""Enough to take one change back, and to leave alone what other tabs have written since."""


@dataclass(frozen=True)
class PadChange:
    book: PadBook
    label: Message
    """A word or two on what was done."""
    undoable: Undoable | None = None


def changed(book: PadBook, tap: Tap, rules: Rules) -> PadChange:
    """The change that a tap with one of `CHANGING_VERBS` asks for. A new match is played under `rules`."""
    pad = book.pad
    put_aside = MatchPutAside(pad.id) if pad.lines else None
    match tap.verb:
        case "new":
            return PadChange(book.new_match(tap.id, rules), Message("New match"), put_aside)
        case "reopen":
            return PadChange(book.reopen(tap.object), _REOPENED, put_aside)
        case "names":
            return PadChange(replace(book, pad=_named(pad, tap)), Message("Names saved"))
        case "remove":
            index = pad.index(tap.object)
            return _edited(book, pad.remove(tap.object), Message("Line removed"), LineRemoved(pad.lines[index], index))
    return _written(book, tap)


def undone(book: PadBook, change: Undoable) -> PadChange:
    if isinstance(change, MatchPutAside):
        return PadChange(book.reopen(change.match), _REOPENED)
    _check_match(book, change.match)
    match change.edit:
        case LineAdded(id):
            pad = book.pad.remove(id)
        case LineCorrected(old):
            pad = book.pad.insert(book.pad.index(old.id), old)
        case LineRemoved(old, index):
            pad = book.pad.insert(index, old)
    return PadChange(replace(book, pad=replace(pad, rules=change.rules)), Message("Undone"))


def _written(book: PadBook, tap: Tap) -> PadChange:
    """A new line or, if the form names one, its correction."""
    _check_match(book, tap.get("match"))
    pad = book.pad
    entry = editor_for(pad.rules).entry(tap)
    if entry is None:
        raise MalformedError(Message("That cannot be written on this pad."))
    if line := tap.get("line"):
        old = pad.lines[pad.index(line)]
        return _edited(book, pad.correct(Written(line, entry)), Message("Line corrected"), LineCorrected(old))
    longer = pad.add(Written(tap.id, entry))
    return _edited(book, longer, OUTCOME_NAMES[longer.rows[-1].outcome], LineAdded(tap.id))


def _named(pad: Pad, tap: Tap) -> Pad:
    sides = [tap.get(f"side{side}") for side in range(len(pad.sides))]
    seats = [str(seat) for seat in range(len(pad.players))]
    dealer = int(tap.get("dealer")) if tap.get("dealer") in seats else pad.dealer
    return pad.named(sides, [tap.get(f"player{seat}") for seat in seats], dealer)


def _edited(book: PadBook, pad: Pad, label: Message, edit: LineAdded | LineCorrected | LineRemoved) -> PadChange:
    return PadChange(replace(book, pad=pad), label, MatchEdited(pad.id, pad.rules, edit))


def _check_match(book: PadBook, id: str) -> None:
    if book.pad.id != id:
        raise MalformedError(Message("Another tab has changed to a different match. Check the totals, and try again."))
