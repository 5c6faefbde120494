"""A match as a CSV file for a spreadsheet."""

import csv
import io
import re

from engine.belote.pair import PAIR
from engine.pad.entries import Counted, PadEntry, PadRow, Played
from engine.pad.match import Pad
from words.message import Message, in_context
from words.pad import OUTCOME_NAMES, player_name, side_name
from words.render import speech
from words.voice import Voice

_Cells = list[Message | int | None]


def csv_file(pad: Pad, voice: Voice) -> bytes:
    """A row for each line. It is UTF-8 with the byte-order mark that Excel needs, and no name can be a formula."""
    table = [_headings(pad), *(_cells(pad, line.entry, row) for line, row in zip(pad.lines, pad.rows, strict=True))]
    out = io.StringIO()
    csv.writer(out).writerows(
        [_never_a_formula(speech(cell, voice)) if isinstance(cell, Message) else cell for cell in cells]
        for cells in table
    )
    return out.getvalue().encode("utf-8-sig")


def _headings(pad: Pad) -> _Cells:
    return [
        in_context("column of the pad", "Deal"),
        in_context("column of the pad", "Dealer"),
        in_context("column of the pad", "Line"),
        *_detail_headings(pad),
        *_for_each_side(pad, Message("Score: {side}"), Message("Total: {side}")),
        in_context("column of the pad", "Held"),
        in_context("column of the pad", "Winner"),
        in_context("column of the pad", "Note"),
    ]


def _detail_headings(pad: Pad) -> _Cells:
    if not pad.rules.has_bidding:
        return _for_each_side(pad, Message("Brisques: {side}"))
    return [
        in_context("column of the pad", "Takers"),
        *_for_each_side(pad, Message("Tricks: {side}"), Message("Declarations: {side}"), Message("Pair: {side}")),
        in_context("column of the pad", "Sweep"),
    ]


def _for_each_side(pad: Pad, *headings: Message) -> _Cells:
    return [heading.filled(side=side_name(pad, side)) for heading in headings for side in (0, 1)]


def _cells(pad: Pad, entry: PadEntry, row: PadRow) -> _Cells:
    winner = None if row.is_void else row.after.winner
    return [
        row.before.deals + 1,
        player_name(pad, pad.dealer_after(row.before.deals)),
        OUTCOME_NAMES[row.outcome],
        *_details(pad, entry),
        *row.points,
        *row.after.totals,
        row.after.held,
        None if winner is None else side_name(pad, winner),
        row.note,
    ]


def _details(pad: Pad, entry: PadEntry) -> _Cells:
    """The cells under `_detail_headings`. They are empty unless the entry is a whole deal of the pad's own game."""
    if isinstance(entry, Counted) and not pad.rules.has_bidding:
        return [*entry.brisques]
    if isinstance(entry, Played) and pad.rules.has_bidding:
        pair = [PAIR if called else 0 for called in entry.pair]
        sweep = None if entry.sweep is None else side_name(pad, entry.sweep)
        return [side_name(pad, entry.takers), *entry.tricks, *entry.declarations, *pair, sweep]
    return [None for _ in _detail_headings(pad)]


def _never_a_formula(text: str) -> str:
    """An apostrophe keeps text from being read as a formula, a number or a date.

    French and Croatian spreadsheets split cells at semicolons, so what follows one is guarded too.
    """
    guarded = re.sub(r""";(?=[\s"]*[=+\-@＝＋－＠])""", ";'", text)
    return guarded if not text or text[0].isalpha() else "'" + guarded
