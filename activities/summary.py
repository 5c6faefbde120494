"""A deal's score, for one seat: every hand, and the arithmetic."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from activities import narration
from activities.blocks import ScoreSheet, SheetRow
from activities.families import scorer_for
from activities.scene import Block, Scene
from activities.story import outcome
from engine.match import Deal
from engine.rules import Rules
from engine.tricks import sorted_hand
from words.message import Message, counted, in_context, sentences
from words.rows import row_of
from words.seats import own_side_first, seat_names, side_names
from words.voice import Deck


@dataclass(frozen=True)
class DealSheet(Block):
    """A finished deal's score sheet under its heading. On a phone it stands above the hands."""

    sheet: ScoreSheet


def summary_scene(deal: Deal, deck: Deck, seat: int, *, with_match: bool = True) -> Scene:
    """The end of a deal, without buttons. The seat's own hand and its side's column come first."""
    scorer, names, rules = scorer_for(deal), seat_names(deal.rules, seat), deal.rules
    hands = (
        row_of(sorted_hand(rules, deal.trump, cards), label, small=True)
        for holder in (deal.after(seat, steps) for steps in range(rules.players))
        for label, cards in scorer.hands(holder, names[holder])
    )
    rows = scorer.final_rows()
    if with_match and any(deal.before):
        rows.append(SheetRow(Message("Earlier deals"), deal.before))
        rows.append(SheetRow(in_context("row of a score sheet", "Match"), deal.totals, total=True))
    return Scene(
        deck,
        prompt=outcome(deal, seat),
        trump=deal.trump,
        rows=tuple(hands),
        blocks=(DealSheet(_sheet(deal, rows, seat)),) if deal.trump else (),
    )


def match_sheet(deal: Deal, earlier_deals: Iterable[SheetRow], seat: int) -> ScoreSheet:
    """Rows for the deals before this one, whatever it has added to the score, and the total."""
    rows = [*earlier_deals]
    if rows and any(deal.gained):
        rows.append(SheetRow(Message("This deal"), deal.gained))
    return _sheet(deal, [*rows, SheetRow(_match_label(deal.rules), deal.totals, total=True)], seat)


def running_sheet(deal: Deal, finished_deals: Iterable[SheetRow], seat: int) -> ScoreSheet:
    """The match so far: a row for each finished deal, and then whatever `deal` has brought if it is still in play."""
    total = SheetRow(_match_label(deal.rules), deal.totals, total=True)
    rest = [total] if deal.over else scorer_for(deal).running_rows(total)
    return _sheet(deal, [*finished_deals, *rest], seat)


def points_pending(deal: Deal, seat: int) -> Message | None:
    """What has been declared or held over, and will be scored when the deal ends."""
    if deal.over:
        return None
    return sentences(narration.declarations_recalled(deal.view(seat)), scorer_for(deal).held_points()) or None


def _match_label(rules: Rules) -> Message:
    if rules.has_target:
        return Message("Match, to {target}", target=rules.target)
    return counted("Match of {count} deal", "Match of {count} deals", count=rules.deals)


def _sheet(deal: Deal, rows: Iterable[SheetRow], seat: int) -> ScoreSheet:
    turned = (replace(row, points=own_side_first(row.points, seat)) for row in rows)
    return ScoreSheet(side_names(deal.rules), tuple(turned))
