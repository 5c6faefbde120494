"""Counting a pile as it is counted at the table: one card after another."""

from dataclasses import dataclass, replace
from typing import Self

from engine.belote.pair import PAIR
from engine.cards import MalformedError
from engine.rules import Rules
from puzzles.counting_slips import Winnings
from puzzles.exercise import Answer, Explanation, Picture, Slips
from puzzles.exercises.pile import Pile
from puzzles.fields import Fields, optional, partnership
from words.message import Message, sentences

_SECONDS_FOR_A_CARD, _SECONDS_TO_TYPE = 2, 6


@dataclass(frozen=True)
class PileByCard(Pile):
    """`count H/JH 9H AS 7C`: whole tricks, perhaps with `/last` and `/pair`. On paper the cards lie side by side."""

    pair: bool = False

    word = "count"

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        trump, pile = fields.trump(), fields.cards("pile", rules.players, 32)
        if len(pile) % rules.players:
            raise MalformedError(Message("The cards must make whole tricks."))
        last, pair = fields.flag("last"), fields.flag("pair")
        return cls(partnership(rules) if pair else rules, trump, pile, last, pair)

    def fields(self) -> list[str]:
        return [*super().fields(), *optional("pair", self.pair)]

    @property
    def seconds(self) -> int:
        """What the clock allows, if the learner asks for one."""
        return _SECONDS_FOR_A_CARD * len(self.cards) + _SECONDS_TO_TYPE

    @property
    def winnings(self) -> Winnings:
        size = self.rules.players
        tricks = tuple(self.cards[start : start + size] for start in range(0, len(self.cards), size))
        return Winnings(self.rules, self.trump, tricks, self.last, self.pair)

    @property
    def prompt(self) -> Message:
        return Message("How many points do you have in all?")

    @property
    def picture(self) -> Picture:
        picture = super().picture
        called = (Message("Your side called the pair."),) if self.pair else ()
        return replace(picture, facts=picture.facts + called)

    @property
    def key(self) -> Answer:
        return Answer(numbers=(self.winnings.total,))

    @property
    def explanation(self) -> Explanation:
        of_tricks = Pile(self.rules, self.trump, self.cards, self.last).explanation
        added = Message("The pair adds {pair}, making {total}.", pair=PAIR, total=self.winnings.total)
        return replace(of_tricks, text=sentences(of_tricks.text, added)) if self.pair else of_tricks

    def slips(self) -> Slips:
        yield from ((slip, Answer(numbers=(total,))) for slip, total in self.winnings.miscounts())
        yield from super().slips()
