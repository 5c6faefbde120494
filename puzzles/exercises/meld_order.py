"""Choosing the order of Bezique's melds."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from engine.bezique.melds import (
    Combination,
    reuse_refusal,
)
from engine.reasons import Rule
from engine.rules import Rules
from puzzles import misconceptions as wrong
from puzzles.exercise import Answer, Explanation, Picture, Slips
from puzzles.exercises.best_meld import BestMeld
from puzzles.exercises.meld_lists import Melds, total_points
from puzzles.fields import Fields
from words.message import Message, in_context, one_after_another, sentences

_CHANCES = {
    1: Message("You have won the last trick before the stock runs out."),
    2: Message("You have won a trick. Suppose that you will keep these cards and meld once more."),
    3: Message("You have won a trick. Suppose that you will keep these cards and meld twice more."),
}


@dataclass(frozen=True)
class MeldOrder(BestMeld):
    """`order H/AH TH KH QH JH 7C 8C/tricks 2`: the fields of `meld`, then how many chances to meld there are."""

    tricks: int = 2

    word = "order"

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        exercise = super().read(rules, fields)
        return replace(exercise, tricks=max(1, fields.number("tricks", 3))) if fields.has("tricks") else exercise

    def fields(self) -> list[str]:
        return [*super().fields(), f"tricks {self.tricks}"]

    @property
    def prompt(self) -> Message:
        return Message("Select the meld to score now, so as to make the most in all.")

    @property
    def printed_prompt(self) -> Message:
        return Message("Circle the meld to score now, so as to make the most in all.")

    @property
    def picture(self) -> Picture:
        return replace(super().picture, facts=(*super().picture.facts, _CHANCES[self.tricks]))

    @cached_property
    def plans(self) -> dict[Combination, Melds]:
        """For each meld, the best order that begins with it."""
        return {meld: self._plan((meld,)) for meld in self.available}

    def _plan(self, begun: Melds) -> Melds:
        if len(begun) == self.tricks:
            return begun
        free = [meld for meld in self.available if not reuse_refusal(self.rules, meld, self.scored + begun)]
        return max((self._plan((*begun, meld)) for meld in free), key=total_points, default=begun)

    @property
    def best(self) -> Melds:
        most = max(map(total_points, self.plans.values()), default=0)
        return tuple(meld for meld, plan in self.plans.items() if total_points(plan) == most)

    @property
    def explanation(self) -> Explanation:
        if not self.best:
            return super().explanation
        plan, greedy = self.plans[self.best[0]], self.plans[self.available[0]]
        text = _say_plan(plan)
        if total_points(greedy) < total_points(plan):
            why = Message(
                "Starting with the {meld} makes only {total}: a card may move up, never down.",
                meld=greedy[0].kind,
                total=total_points(greedy),
            )
            return Explanation(sentences(text, why), Rule.MELD_REUSE, plan[0].cards)
        if self.tricks == 1:
            text = sentences(text, Message("There will be no other chance to meld, so take the biggest."))
        return Explanation(text, Rule.ONE_MELD, plan[0].cards)

    def consequence(self, answer: Answer) -> Message:
        for meld, plan in self.plans.items():
            if self.same(answer, Answer(meld.cards)):
                return Message(
                    "Starting with that, you make at most {total} in all. You can do better.", total=total_points(plan)
                )
        return super().consequence(answer)

    def slips(self) -> Slips:
        yield from ((wrong.BIGGEST_FIRST, Answer(meld.cards)) for meld in super().best)
        yield from super().slips()


def _say_plan(plan: Melds) -> Message:
    if len(plan) == 1:
        (meld,) = plan
        if meld.reason.rule is Rule.FOUR_ALIKE:
            return _about(meld, in_context("four of a kind", "Score {meld} {cards} for {points}."))
        return _about(meld, Message("Score the {meld} {cards} for {points}."))
    steps = one_after_another(map(_step, plan))
    return Message("Score {steps}: {total} in all.", steps=steps, total=total_points(plan))


def _step(meld: Combination) -> Message:
    if meld.reason.rule is Rule.FOUR_ALIKE:
        return _about(meld, in_context("four of a kind, in a list after “Score”", "{meld} {cards} for {points}"))
    return _about(meld, in_context("in a list after “Score”", "the {meld} {cards} for {points}"))


def _about(meld: Combination, words: Message) -> Message:
    return words.filled(meld=meld.kind, cards=meld.faces, points=meld.points)
