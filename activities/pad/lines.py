"""The lines of a match as the pad shows them, each with its working."""

from dataclasses import dataclass

from activities.blocks import ScoreSheet, sheet_of
from activities.pad.editors import correction_forms
from activities.pad.forms import SIDES, PadForm
from engine.pad.entries import Counted, Ended, Free, Marked, PadEntry, PadOutcome, PadRow, Penalty, Played
from engine.pad.match import Pad, Written
from words.message import Message, alone
from words.pad import OUTCOME_NAMES, SWEEP_WORDS, PadNames


@dataclass(frozen=True)
class LineScore:
    """One side's part of a line."""

    points: int | None
    """None is written as a dash: the line has nothing to do with this side or, in bela, the side fell."""
    total: int
    takers: bool


@dataclass(frozen=True)
class PadLine:
    id: str
    label: Message
    deal: int | None
    void: bool
    scores: tuple[LineScore, ...]
    unfolded: bool
    sheet: ScoreSheet | None
    remarks: tuple[Message, ...]
    note: Message | None
    """For a void line, why it is not counted."""
    correction: tuple[PadForm, ...]
    """While the line is being corrected, these take the place of its working."""


def pad_lines(pad: Pad, names: PadNames, correcting: str) -> tuple[PadLine, ...]:
    """Newest first. `correcting` is the id of the line that holds the forms, if any does."""
    rows = zip(pad.lines, pad.rows, strict=True)
    return tuple(reversed([_line(pad, names, line, row, line.id == correcting) for line, row in rows]))


def _line(pad: Pad, names: PadNames, line: Written, row: PadRow, is_being_corrected: bool) -> PadLine:
    entry, is_newest = line.entry, line.id == pad.lines[-1].id
    return PadLine(
        line.id,
        _label(pad, entry, row),
        deal=None if isinstance(entry, Ended) else pad.deal_number(row.before),
        void=row.is_void,
        scores=tuple(_score(pad, entry, row, side) for side in SIDES),
        unfolded=is_being_corrected or (is_newest and not isinstance(entry, Marked)),
        sheet=sheet_of(row.lines, names.sides) if row.lines else None,
        remarks=_remarks(entry, row, names),
        note=row.note,
        correction=correction_forms(pad, line) if is_being_corrected else (),
    )


def _label(pad: Pad, entry: PadEntry, row: PadRow) -> Message:
    if isinstance(entry, Free) and entry.note and not row.is_void:
        return alone(entry.note)
    if isinstance(entry, Played) and entry.sweep is not None and row.outcome is PadOutcome.MADE:
        return SWEEP_WORDS[pad.rules.game]
    return OUTCOME_NAMES[row.outcome]


def _score(pad: Pad, entry: PadEntry, row: PadRow, side: int) -> LineScore:
    points, total = row.points[side], row.after.totals[side]
    takers = isinstance(entry, Played) and entry.takers == side
    fell = takers and row.outcome is PadOutcome.FELL
    dash_for_a_fall = fell and pad.rules.game.writes_a_fall_as_a_dash
    writes_zero = isinstance(entry, Played | Penalty | Free) and not row.is_void and not dash_for_a_fall
    return LineScore(points if points or writes_zero else None, total, takers)


def _remarks(entry: PadEntry, row: PadRow, names: PadNames) -> tuple[Message, ...]:
    match entry:
        case Counted(brisques, last_trick):
            count = Message(
                "Brisques: {first} {first_count}, {second} {second_count}. Last trick: {winner}.",
                first=names.sides[0],
                first_count=brisques[0],
                second=names.sides[1],
                second_count=brisques[1],
                winner=names.sides[last_trick],
            )
            return count, Message("This line adds only what was not marked before.")
        case Played() if _pair_outlasts_a_sweep(entry, row):
            return (Message("The pair stays with its holder, even with no trick."),)
        case Penalty(side):
            return (Message("At fault: {side}.", side=names.sides[side]),)
        case Free(note=note) if note:
            return (Message("Free line: {note}", note=note),)
        case Ended(winner) if winner is not None:
            return (Message("Winner named by the table: {side}.", side=names.sides[winner]),)
    return ()


def _pair_outlasts_a_sweep(deal: Played, row: PadRow) -> bool:
    """Whether the side with no trick scores its pair."""
    return deal.sweep is not None and deal.pair[1 - deal.sweep] and row.points[1 - deal.sweep] > 0
