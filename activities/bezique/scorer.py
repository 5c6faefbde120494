"""The score of a deal of Bezique, as rows of a sheet and as a marker to set."""

from dataclasses import dataclass

from activities.bezique.story import story
from activities.blocks import SheetRow
from engine.bezique.deal import BeziqueDeal
from engine.board import added
from engine.cards import Cards
from engine.reasons import Rule
from puzzles.exercise import Exercise
from puzzles.exercises.marker import Marker
from words.message import Message
from words.reasons import say


@dataclass(frozen=True)
class BeziqueScorer:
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

    def story(self, seat: int) -> Message:
        return story(self.deal, seat)

    def writing_down(self) -> Exercise:
        deal = self.deal
        in_tricks = min(deal.trick_points[0], deal.gained[0])
        return Marker(deal.rules, deal.gained[0] - in_tricks, in_tricks)

    def _scored_rows(self) -> list[SheetRow]:
        lines = self.deal.lines
        rows = [SheetRow(say(line.reason), line.points) for line in lines if line.reason.rule is not Rule.BRISQUE]
        brisques = added(*(line.points for line in lines if line.reason.rule is Rule.BRISQUE))
        return [*rows, SheetRow(Message("Brisques: aces and tens won"), brisques)]
