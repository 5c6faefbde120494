"""Rows that a pad of any game can have: a free line, and the end of the match."""

from dataclasses import replace

from engine.board import Totals, added, for_side, winner_at_once
from engine.pad.entries import Ended, Free, PadOutcome, PadRow, PadStanding
from engine.rules import Rules
from words.message import counted


def free_row(rules: Rules, before: PadStanding, line: Free) -> PadRow:
    if line.ends_deal:
        return _free_deal(rules, before, line.points)
    if rules.has_melds:
        # Points are marked as they are made, so this line falls within a deal.
        totals = added(before.totals, line.points)
        return PadRow(before, replace(before, totals=totals, winner=winner_at_once(rules, totals)), PadOutcome.FREE)
    return PadRow(before, before.between_deals(rules, line.points), PadOutcome.FREE)


def ended_row(before: PadStanding, ending: Ended) -> PadRow:
    winner = _ahead(before.totals) if ending.winner is None else ending.winner
    return PadRow(before, replace(before, held=0, winner=winner, drawn=winner is None), PadOutcome.ENDED)


def _free_deal(rules: Rules, before: PadStanding, points: Totals) -> PadRow:
    winner = _ahead(points)
    if winner is None or not before.held:
        return PadRow(before, before.after_deal(rules, points, before.held), PadOutcome.FREE)
    note = counted(
        "The side that won this deal also takes the {count} point held from before.",
        "The side that won this deal also takes the {count} points held from before.",
        count=before.held,
    )
    after = before.after_deal(rules, added(points, for_side(winner, before.held)))
    return PadRow(before, after, PadOutcome.FREE, note=note)


def _ahead(points: Totals) -> int | None:
    return None if points[0] == points[1] else points.index(max(points))
