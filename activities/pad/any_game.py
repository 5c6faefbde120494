"""The forms that a pad of any game has, a free line and the end of the match, and their entries."""

from dataclasses import dataclass
from typing import ClassVar

from activities.activity import Tap
from activities.pad.forms import SIDES, PadForm, rare_form, read_points
from engine.cards import MalformedError
from engine.pad.entries import MAX_NOTE, Ended, Free, PadOutcome
from engine.pad.match import Pad, Written, on_one_line
from words.message import Message, counted
from words.pad import OUTCOME_NAMES


@dataclass(frozen=True)
class FreeFields:
    kind: ClassVar[str] = "free"
    longest_note: ClassVar[int] = MAX_NOTE

    old: Free | None
    ends_deal: bool
    purpose: Message


@dataclass(frozen=True)
class EndingFields:
    kind: ClassVar[str] = "ended"

    winner: int | None


def free_form(pad: Pad, correcting: Written | None) -> PadForm:
    """Where a line is usually a whole deal, a free one starts as that too."""
    old = correcting.entry if correcting and isinstance(correcting.entry, Free) else None
    if pad.rules.has_bidding:
        purpose = Message("For kontra, or whatever else your table scores.")
    else:
        purpose = Message("For whatever else your table scores.")
    fields = FreeFields(old, old.ends_deal if old else not pad.rules.has_melds, purpose)
    return rare_form(fields, correcting.id if correcting else "", OUTCOME_NAMES[PadOutcome.FREE], old is not None)


def ending_form(line: str = "", old: Ended | None = None) -> PadForm:
    return rare_form(EndingFields(old.winner if old else None), line, Message("End the match now"), old is not None)


def free_entry(tap: Tap) -> Free:
    ours, theirs = (read_points(tap.get(f"points{side}")) for side in SIDES)
    note = on_one_line(tap.get("note"))
    if not (ours or theirs or note):
        raise MalformedError(Message("Type the points, or a note."))
    if len(note) > MAX_NOTE:
        raise MalformedError(
            counted(
                "A note can have up to {count} character, and this one has {length}.",
                "A note can have up to {count} characters, and this one has {length}.",
                count=MAX_NOTE,
                length=len(note),
            )
        )
    return Free((ours, theirs), note, ends_deal=bool(tap.get("whole")))


def ending_entry(tap: Tap) -> Ended:
    return Ended(int(tap.get("winner")) if tap.get("winner") in map(str, SIDES) else None)
