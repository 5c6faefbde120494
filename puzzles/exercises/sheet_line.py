"""Writing a deal of Belote or bela on the paper sheet."""

from dataclasses import dataclass, replace
from typing import Self

from engine.board import Totals, added
from engine.rules import Rules
from puzzles.exercise import Answer, Count, Exercise, Explanation, Paper, PaperRow, Picture, Slips
from puzzles.exercises.deal_score import DealScore
from puzzles.fields import Fields
from words.message import Message, in_context
from words.table_talk import Occasion, saying

_TOTAL = in_context("row of a score sheet", "Total")
_MOST_EARLIER = 3


@dataclass(frozen=True)
class SheetLine(Exercise):
    """`sheet after 100/62/H/we/86`: each earlier deal's two scores, and then the fields of `score`.

    After an earlier deal the running totals are asked for too.
    """

    deal: DealScore
    earlier: tuple[Totals, ...] = ()

    word = "sheet"

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        earlier: list[Totals] = []
        while len(earlier) < _MOST_EARLIER and fields.has("after"):
            earlier.append((fields.number("score", 9999), fields.number("score", 9999)))
        deal = DealScore.read(rules, fields)
        return cls(deal.rules, deal, tuple(earlier))

    def fields(self) -> list[str]:
        return [*(f"after {ours}/{theirs}" for ours, theirs in self.earlier), *self.deal.fields()]

    @property
    def _columns(self) -> tuple[Message, ...]:
        sides = (saying(self.rules.game, side).words for side in (Occasion.WE, Occasion.THEY))
        return tuple(in_context("heading of a column", "{Side}", side=side) for side in sides)

    @property
    def prompt(self) -> Message:
        return Message("Write this deal, and the new totals.") if self.earlier else Message("Write this deal.")

    @property
    def picture(self) -> Picture:
        rows = [PaperRow(_deal_label(number), points) for number, points in enumerate(self.earlier, 1)]
        if len(rows) > 1:
            rows.append(PaperRow(_TOTAL, added(*self.earlier), total=True))
        rows.append(PaperRow(_deal_label(len(self.earlier) + 1), (None, None)))
        if self.earlier:
            rows.append(PaperRow(_TOTAL, (None, None), total=True))
        paper = Paper(self._columns, tuple(rows), dashes=self.rules.game.writes_a_fall_as_a_dash)
        return Picture(facts=self.deal.as_told, paper=paper)

    @property
    def ask(self) -> Count:
        columns = self._columns
        line = [Message("{column}: this deal", column=column) for column in columns]
        totals = [Message("{column}: total", column=column) for column in columns if self.earlier]
        return Count((*line, *totals), blank_is_zero=True)

    @property
    def key(self) -> Answer:
        return self._with_totals(self.deal.key)

    def _with_totals(self, line: Answer) -> Answer:
        ours, theirs = line.numbers
        return Answer(numbers=line.numbers + added(*self.earlier, (ours, theirs))) if self.earlier else line

    @property
    def explanation(self) -> Explanation:
        return replace(self.deal.explanation, tags={}, sheet=())

    def spell(self, answer: Answer) -> Message:
        return self.deal.spell(Answer(numbers=answer.numbers[:2]))

    def consequence(self, answer: Answer) -> Message:
        line, right = answer.numbers[:2], self.deal.key.numbers
        if line == right:
            return Message("The deal is right. Add it to what stood there before to get each total.")
        if line == right[::-1]:
            return Message("The columns are the wrong way round. **{ours}** is our side.", ours=self._columns[0])
        return self.deal.consequence(Answer(numbers=line))

    def slips(self) -> Slips:
        return ((belief, self._with_totals(line)) for belief, line in self.deal.slips())


def _deal_label(number: int) -> Message:
    return in_context("row of a score sheet", "Deal {number}", number=number)
