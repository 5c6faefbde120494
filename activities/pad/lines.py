"""The lines of a match as the pad shows them, each with its working."""

from dataclasses import dataclass

from activities.blocks import ScoreSheet, sheet_of
from activities.pad.editors import editor_for
from activities.pad.forms import SIDES, PadForm
from engine.pad.entries import Counted, Marked, PadEntry, PadRow, Played
from engine.pad.match import Pad, Written
from words.message import Message
from words.pad import OUTCOME_NAMES, side_name


@dataclass(frozen=True)
class LineScore:
    """One side's part of a line."""

    points: int | None
    """None if the line has nothing to do with this side. After a whole deal a side can have 0."""
    total: int
    takers: bool


@dataclass(frozen=True)
class PadLine:
    id: str
    label: Message
    deal: int
    void: bool
    scores: tuple[LineScore, ...]
    unfolded: bool
    sheet: ScoreSheet | None
    remarks: tuple[Message, ...]
    note: Message | None
    """For a void line, why it is not counted."""
    correction: tuple[PadForm, ...]
    """While the line is being corrected, these take the place of its working."""


def pad_lines(pad: Pad, correcting: str) -> tuple[PadLine, ...]:
    """Newest first. `correcting` is the id of the line that holds the forms, if any does."""
    lines = [_line(pad, line, row, line.id == correcting) for line, row in zip(pad.lines, pad.rows, strict=True)]
    return tuple(reversed(lines))


def _line(pad: Pad, line: Written, row: PadRow, is_being_corrected: bool) -> PadLine:
    is_newest = line.id == pad.lines[-1].id
    return PadLine(
        line.id,
        OUTCOME_NAMES[row.outcome],
        deal=row.before.deals + 1,
        void=row.is_void,
        scores=tuple(_score(line.entry, row, side) for side in SIDES),
        unfolded=is_being_corrected or (is_newest and not isinstance(line.entry, Marked)),
        sheet=sheet_of(row.lines, (side_name(pad, 0), side_name(pad, 1))) if row.lines else None,
        remarks=_count_remarks(pad, line.entry) if isinstance(line.entry, Counted) else (),
        note=row.note,
        correction=editor_for(pad.rules).forms(pad, line) if is_being_corrected else (),
    )


def _score(entry: PadEntry, row: PadRow, side: int) -> LineScore:
    points, total = row.points[side], row.after.totals[side]
    if isinstance(entry, Played):
        return LineScore(None if row.is_void else points, total, takers=entry.takers == side)
    return LineScore(points or None, total, takers=False)


def _count_remarks(pad: Pad, count: Counted) -> tuple[Message, ...]:
    return (
        Message(
            "Brisques: {first} {first_count}, {second} {second_count}. Last trick: {winner}.",
            first=side_name(pad, 0),
            first_count=count.brisques[0],
            second=side_name(pad, 1),
            second_count=count.brisques[1],
            winner=side_name(pad, count.last_trick),
        ),
        Message("This line adds only what was not marked before."),
    )
