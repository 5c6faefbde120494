"""A match as a CSV file for a spreadsheet."""

import csv
import io
import re

from engine.belote.declarations import PAIR
from engine.pad.entries import Counted, PadEntry, Played
from engine.pad.match import Pad
from engine.pad.words import OUTCOMES
from engine.rules import BeziqueRules

Cell = str | int


def csv_file(pad: Pad) -> bytes:
    """A row for each line. It is UTF-8 with the byte-order mark that Excel needs, and no name can be a formula."""
    bezique = isinstance(pad.rules, BeziqueRules)

    def both(*headings: str) -> list[Cell]:
        return [f"{heading}: {pad.side_name(side)}" for heading in headings for side in (0, 1)]

    details = both("Brisques") if bezique else ["Takers", *both("Tricks", "Declarations", "Pair"), "Sweep"]
    table: list[list[Cell]] = [["Deal", "Dealer", "Line", *details, *both("Score", "Total"), "Held", "Winner", "Note"]]
    for line, row in zip(pad.lines, pad.rows, strict=True):
        winner = None if row.outcome == "void" else row.after.winner
        table.append(
            [
                row.before.deals + 1,
                pad.player_name(pad.dealer_after(row.before.deals)),
                OUTCOMES[row.outcome],
                *(_details(pad, line.entry) or [""] * len(details)),
                *row.points,
                *row.after.totals,
                row.after.held,
                "" if winner is None else pad.side_name(winner),
                row.note,
            ]
        )
    out = io.StringIO()
    csv.writer(out).writerows([_inert(cell) for cell in cells] for cells in table)
    return out.getvalue().encode("utf-8-sig")


def _details(pad: Pad, entry: PadEntry) -> list[Cell]:
    if isinstance(entry, Counted) and isinstance(pad.rules, BeziqueRules):
        return [*entry.brisques]
    if isinstance(entry, Played) and not isinstance(pad.rules, BeziqueRules):
        sweep = "" if entry.sweep is None else pad.side_name(entry.sweep)
        pair = [PAIR * called for called in entry.pair]
        return [pad.side_name(entry.takers), *entry.tricks, *entry.declarations, *pair, sweep]
    return []


def _inert(cell: Cell) -> Cell:
    """An apostrophe keeps text from being read as a formula, a number or a date.

    French and Croatian spreadsheets split cells at semicolons, so what follows one is guarded too.
    """
    if isinstance(cell, int) or not cell:
        return cell
    guarded = re.sub(r""";(?=[\s"]*[=+\-@＝＋－＠])""", ";'", cell)
    return guarded if cell[0].isalpha() else "'" + guarded
