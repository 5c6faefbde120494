"""A deal's score, for one seat: every hand, and the arithmetic."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from activities import narration
from activities.blocks import ScoreSheet, SheetRow
from activities.deal_scene import own_side_first
from activities.scene import Block, Scene
from activities.story import outcome
from engine.belote.deal import BeloteDeal
from engine.bezique.deal import BeziqueDeal
from engine.board import added
from engine.cards import Cards
from engine.match import Deal
from engine.reasons import Rule
from engine.rules import Rules
from engine.tricks import sorted_hand
from words.message import Message, counted, in_context, sentences
from words.reasons import say
from words.rows import row_of
from words.seats import seat_names, side_names
from words.voice import Deck

_VERDICT_LABELS = {
    Rule.CONTRACT: Message("The takers are ahead, so each side scores its own"),
    Rule.FALL: Message("The takers are behind, so their points go to the defenders"),
}
"""Without the numbers, which stand beside them and above them."""


@dataclass(frozen=True)
class DealSheet(Block):
    """A finished deal's score sheet under its heading. On a phone it stands above the hands."""

    sheet: ScoreSheet


def summary_scene(deal: Deal, deck: Deck, seat: int, *, with_match: bool = True) -> Scene:
    """The end of a deal, without buttons. The seat's own hand and its side's column come first."""
    scorer, names, rules = _scorer(deal), seat_names(deal.rules, seat), deal.rules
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
    rest = [total] if deal.over else _scorer(deal).running_rows(total)
    return _sheet(deal, [*finished_deals, *rest], seat)


def points_pending(deal: Deal, seat: int) -> Message | None:
    """What has been declared or held over, and will be scored when the deal ends."""
    if deal.over:
        return None
    return sentences(narration.declarations_recalled(deal.view(seat)), _scorer(deal).held_points()) or None


def _match_label(rules: Rules) -> Message:
    if rules.has_target:
        return Message("Match, to {target}", target=rules.target)
    return counted("Match of {count} deal", "Match of {count} deals", count=rules.deals)


def _sheet(deal: Deal, rows: Iterable[SheetRow], seat: int) -> ScoreSheet:
    turned = (replace(row, points=own_side_first(row.points, seat)) for row in rows)
    return ScoreSheet(side_names(deal.rules), tuple(turned))


@dataclass(frozen=True)
class _BeloteScorer:
    deal: BeloteDeal

    def hands(self, holder: int, name: Message) -> list[tuple[Message, Cards]]:
        label = Message("{who}, who chose trumps", who=name) if holder == self.deal.taker else name
        return [(label, self.deal.played_by(holder) + self.deal.hands[holder])]

    def final_rows(self) -> list[SheetRow]:
        if not self.deal.score:
            return [SheetRow(Message("Counted when the match ended"), self.deal.gained)]
        rows: list[SheetRow] = []
        for line in self.deal.score.lines:
            if line.total and rows[-1].total and rows[-1].points == line.points:
                rows.pop()
            label = None if line.reason.case else _VERDICT_LABELS.get(line.reason.rule)
            rows.append(SheetRow(label or say(line.reason), line.points, line.total))
        return rows

    def running_rows(self, total: SheetRow) -> list[SheetRow]:
        return [total, SheetRow(Message("Tricks so far in this deal"), self.deal.trick_points)]

    def held_points(self) -> Message | None:
        held = counted(
            "{count} point is held for this deal's winners.", "{count} points are held for this deal's winners."
        )
        return held.filled(count=self.deal.held) if self.deal.held else None


@dataclass(frozen=True)
class _BeziqueScorer:
    deal: BeziqueDeal

    def hands(self, holder: int, name: Message) -> list[tuple[Message, Cards]]:
        deal = self.deal
        ever_held = deal.played_by(holder) + deal.hands[holder]
        return [
            (Message("{who}: the first eight cards", who=name), deal.layout.hands[holder]),
            (Message("{who}: the last eight cards", who=name), ever_held[-deal.rules.hand_size :]),
        ]

    def final_rows(self) -> list[SheetRow]:
        return [*self._scored_rows(), SheetRow(Message("Score for the deal"), self.deal.gained, total=True)]

    def running_rows(self, total: SheetRow) -> list[SheetRow]:
        return [*self._scored_rows(), total]

    def held_points(self) -> None:
        return None

    def _scored_rows(self) -> list[SheetRow]:
        lines = self.deal.lines
        rows = [SheetRow(say(line.reason), line.points) for line in lines if line.reason.rule is not Rule.BRISQUE]
        brisques = added(*(line.points for line in lines if line.reason.rule is Rule.BRISQUE))
        return [*rows, SheetRow(Message("Brisques: aces and tens won"), brisques)]


def _scorer(deal: Deal) -> _BeloteScorer | _BeziqueScorer:
    return _BeloteScorer(deal) if isinstance(deal, BeloteDeal) else _BeziqueScorer(deal)
