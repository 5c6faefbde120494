"""What each tap does to a pad, and how to take it back. Each function raises MalformedError if it is refused."""

from dataclasses import dataclass, replace
from datetime import datetime

from activities.activity import Tap
from activities.pad.agreeing import options_in
from activities.pad.editors import entry_in
from engine.cards import MalformedError
from engine.pad.book import PadBook
from engine.pad.match import Pad, Written
from engine.pad.undo import LineAdded, LineCorrected, LineRemoved, MatchPutAside, PadEdit, Undoable
from engine.rules import Rules
from words.message import Message
from words.pad import OUTCOME_NAMES

CHANGING_VERBS = ("write", "remove", "names", "agree", "new", "reopen")
_NEW_MATCH = Message("New match")
_REOPENED = Message("Match reopened")


@dataclass(frozen=True)
class PadChange:
    book: PadBook
    label: Message | None = None
    """A word or two on what was done, unless it can be undone. Then `change_label` has them."""


def changed(book: PadBook, tap: Tap, own: Rules, now: datetime) -> PadChange:
    """The change that a tap with one of `CHANGING_VERBS` asks for. `own` are the learner's rules."""
    pad = book.pad

    def undoable(after: PadBook, edit: PadEdit) -> PadChange:
        return PadChange(after.remembering(Undoable(tap.id, pad.id, edit)))

    match tap.verb:
        case "new":
            after = book.new_match(tap.id, own, now)
            return undoable(after, MatchPutAside(for_a_new_one=True)) if pad.lines else PadChange(after, _NEW_MATCH)
        case "reopen":
            after = book.reopen(tap.object, now)
            return undoable(after, MatchPutAside(for_a_new_one=False)) if pad.lines else PadChange(after, _REOPENED)
        case "names":
            return PadChange(replace(book, pad=_named(pad, tap)), Message("Names saved"))
        case "agree":
            _check_match(book, tap.get("match"))
            return PadChange(book.agree(own, options_in(tap, pad.rules)), Message("Rules saved"))
        case "remove":
            index = pad.index(tap.object)
            return undoable(replace(book, pad=pad.remove(tap.object)), LineRemoved(pad.lines[index], index, pad.rules))
    _check_match(book, tap.get("match"))
    entry = entry_in(tap, pad.rules)
    if line := tap.get("line"):
        return undoable(replace(book, pad=pad.correct(line, entry)), LineCorrected(pad.lines[pad.index(line)]))
    return undoable(replace(book, pad=pad.add(Written(tap.id, entry, now))), LineAdded())


def undone(book: PadBook, tap_id: str, now: datetime) -> PadChange:
    """With the change that this tap made taken back."""
    if (change := book.change_by(tap_id)) is None:
        raise MalformedError(Message("That can no longer be undone. Correct or remove the line instead."))
    book, pad = book.forgetting(change), book.pad
    if isinstance(change.edit, MatchPutAside):
        return PadChange(book.reopen(change.match, now), _REOPENED)
    _check_match(book, change.match)
    match change.edit:
        case LineAdded():
            pad = pad.remove(change.tap)
        case LineCorrected(old):
            pad = pad.insert(pad.index(old.id), old)
        case LineRemoved(old, index, rules):
            pad = (pad if pad.lines else replace(pad, rules=rules)).insert(index, old)
    return PadChange(replace(book, pad=pad), Message("Undone"))


def change_label(book: PadBook, change: Undoable) -> Message:
    match change.edit:
        case MatchPutAside(for_a_new_one):
            return _NEW_MATCH if for_a_new_one else _REOPENED
        case LineCorrected():
            return Message("Line corrected")
        case LineRemoved():
            return Message("Line removed")
    rows = zip(book.pad.lines, book.pad.rows, strict=True)
    return next((OUTCOME_NAMES[row.outcome] for line, row in rows if line.id == change.tap), Message("Line written"))


def _named(pad: Pad, tap: Tap) -> Pad:
    sides = [tap.get(f"side{side}") for side in range(len(pad.sides))]
    seats = [str(seat) for seat in range(len(pad.players))]
    dealer = int(tap.get("dealer")) if tap.get("dealer") in seats else pad.dealer
    return pad.named(sides, [tap.get(f"player{seat}") for seat in seats], dealer)


def _check_match(book: PadBook, id: str) -> None:
    if book.pad.id != id:
        raise MalformedError(Message("Another tab has changed to a different match. Check the totals, and try again."))
