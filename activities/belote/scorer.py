"""The score of a deal of Belote or bela, as rows of a sheet and as a line to write."""

from dataclasses import dataclass

from activities.belote.story import story
from activities.blocks import SheetRow, sheet_rows
from engine.belote.deal import BeloteDeal
from engine.cards import Cards
from engine.tricks import side_of
from puzzles.exercise import Exercise
from puzzles.exercises.deal_score import DealScore
from puzzles.exercises.sheet_line import SheetLine
from words.message import Message, counted


@dataclass(frozen=True)
class BeloteScorer:
    deal: BeloteDeal

    def hands(self, holder: int, name: Message) -> list[tuple[Message, Cards]]:
        label = Message("{who}, who chose trumps", who=name) if holder == self.deal.taker else name
        return [(label, self.deal.played_by(holder) + self.deal.hands[holder])]

    def final_rows(self) -> list[SheetRow]:
        if not self.deal.score:
            return [SheetRow(Message("Counted when the match ended"), self.deal.gained)]
        return sheet_rows(self.deal.score.lines)

    def running_rows(self, total: SheetRow) -> list[SheetRow]:
        return [total, SheetRow(Message("Tricks so far in this deal"), self.deal.trick_points)]

    def held_points(self) -> Message | None:
        held = counted(
            "{count} point is held for this deal's winners.", "{count} points are held for this deal's winners."
        )
        return held.filled(count=self.deal.held) if self.deal.held else None

    def story(self, seat: int) -> Message:
        return story(self.deal, seat)

    def writing_down(self) -> Exercise | None:
        deal = self.deal
        if deal.taker is None or deal.score is None or not deal.trump:
            return None
        declared = deal.contest.points if deal.contest else (0, 0)
        scored = DealScore(
            deal.rules,
            deal.trump,
            takers=side_of(deal.taker),
            ours=deal.trick_points[0],
            declarers=declared.index(max(declared)),
            declared_points=max(declared),
            pair=None if deal.pair_seat is None else side_of(deal.pair_seat),
            sweep=deal.sweeping_side,
        )
        return SheetLine(deal.rules, scored)
