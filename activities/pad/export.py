"""A match as a CSV file for a spreadsheet."""

import codecs
import csv
import io
import re

from engine.belote.pair import PAIR
from engine.board import for_side
from engine.pad.entries import Counted, Free, PadEntry, PadRow, Penalty, Played
from engine.pad.match import Pad
from words.message import Message, alone, in_context, sentences
from words.pad import OUTCOME_NAMES, PadNames, keepers_names
from words.render import speech
from words.voice import Voice

CSV_TYPE = "text/csv;charset=utf-16le"

_Cells = list[Message | int | None]


def csv_file(pad: Pad, voice: Voice) -> bytes:
    """A row for each line. No name or note can be a formula.

    Excel splits UTF-8 at the reader's own list separator, and a `sep=` line makes it misread the accents. Only UTF-16
    with a byte-order mark is split at tabs in every country.
    """
    names = keepers_names(pad)
    rows = (_cells(pad, names, line.entry, row) for line, row in zip(pad.lines, pad.rows, strict=True))
    out = io.StringIO()
    csv.writer(out, csv.excel_tab, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [_never_a_formula(speech(cell, voice)) if isinstance(cell, Message) else cell for cell in cells]
        for cells in (_headings(pad), *rows)
    )
    return codecs.BOM_UTF16_LE + out.getvalue().encode("utf-16-le")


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
    return [heading.filled(side=name) for heading in headings for name in keepers_names(pad).sides]


def _cells(pad: Pad, names: PadNames, entry: PadEntry, row: PadRow) -> _Cells:
    winner = None if row.is_void else row.after.winner
    return [
        pad.deal_number(row.before),
        names.players[pad.dealer_after(row.before.deals)],
        OUTCOME_NAMES[row.outcome],
        *_details(pad, names, entry),
        *row.points,
        *row.after.totals,
        row.after.held,
        None if winner is None else names.sides[winner],
        sentences(alone(entry.note), row.note) if isinstance(entry, Free) and entry.note else row.note,
    ]


def _details(pad: Pad, names: PadNames, entry: PadEntry) -> _Cells:
    """The cells under `_detail_headings`. They are empty unless the entry is a whole deal of the pad's own game."""
    if isinstance(entry, Counted) and not pad.rules.has_bidding:
        return [*entry.brisques]
    if isinstance(entry, Played) and pad.rules.has_bidding:
        pair = [PAIR if called else 0 for called in entry.pair]
        sweep = None if entry.sweep is None else names.sides[entry.sweep]
        return [names.sides[entry.takers], *entry.tricks, *entry.declarations, *pair, sweep]
    if isinstance(entry, Penalty) and pad.rules.has_bidding:
        wronged = 1 - entry.side
        called = *for_side(wronged, entry.declarations), *for_side(wronged, PAIR if entry.pair else 0)
        return [None, None, None, *called, None]
    return [None for _ in _detail_headings(pad)]


def _never_a_formula(text: str) -> str:
    """An apostrophe keeps text from being read as a formula, a number or a date.

    A spreadsheet may be told to split cells at commas or semicolons, so what follows one is guarded too.
    """
    guarded = re.sub(r"""([,;])(?=[\s"]*[=+\-@＝＋－＠])""", r"\1'", text)
    return guarded if not text or text[0].isalpha() else "'" + guarded
