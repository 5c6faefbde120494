"""What a hand of Bezique can score with one won trick."""

from dataclasses import dataclass, replace
from typing import Self

from engine.actions import Meld
from engine.bezique.claims import most_points, scorable_sevens, seven_reason, trump_seven
from engine.bezique.melds import (
    SEVEN,
    Combination,
    available_melds,
)
from engine.cards import Card, MalformedError, Rank, without
from engine.reasons import Reason, Rule
from engine.rules import Rules
from puzzles import misconceptions as wrong
from puzzles.exercise import Answer, Count, Exercise, Explanation, Picture, Slips
from puzzles.exercises.best_meld import NOTHING_TO_MELD, BestMeld
from puzzles.exercises.meld_lists import distinct_melds, total_points
from puzzles.fields import Fields, optional
from words.message import Message, sentences
from words.reasons import say
from words.rows import row_of


@dataclass(frozen=True)
class MeldPoints(BestMeld):
    """`meld-points H/KS QS 7H 8C 9C AD TD/turn-up KH`: the fields of `meld`, and the turn-up if the seven matters."""

    turn_up: Card | None = None

    word = "meld-points"

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        exercise = super().read(rules, fields)
        turn_up = fields.card("turn-up") if fields.has("turn-up") else None
        if turn_up and turn_up.suit is not exercise.trump:
            raise MalformedError(Message("The turn-up must be a trump."))
        return replace(exercise, turn_up=turn_up)

    def fields(self) -> list[str]:
        return [*super().fields(), *optional("turn-up", self.turn_up)]

    @property
    def prompt(self) -> Message:
        return Message("You have won a trick. What is the most that your hand can score before you draw?")

    @property
    def printed_prompt(self) -> Message:
        return self.prompt

    @property
    def picture(self) -> Picture:
        rows = (row_of((self.turn_up,), Message("The turn-up")),) if self.turn_up else ()
        return replace(super().picture, rows=rows + super().picture.rows)

    @property
    def ask(self) -> Count:
        return Count()

    @property
    def _seven(self) -> Card | None:
        """A seven that this trick could score, if it scored nothing else."""
        return next(iter(scorable_sevens(self.rules, self.trump, self.hand)), None)

    @property
    def key(self) -> Answer:
        return Answer(numbers=(most_points(self.rules, self.trump, self.hand, self.scored),))

    def accepts(self, answer: Answer) -> bool:
        return answer == self.key

    @property
    def explanation(self) -> Explanation:
        found, seven = replace(super().explanation, opens_with_answer=False), self._seven
        if not seven:
            return self._without_seven(found)
        if self.best and not scorable_sevens(self.rules, self.trump, self.hand, scored_now=[Meld(self.best[0].cards)]):
            smaller = Message("The seven is worth only {points}.", points=SEVEN)
            return replace(
                found, text=sentences(found.text, say(Reason(Rule.SEVEN, "either")), smaller), rule=Rule.SEVEN
            )
        return self._with_seven(found, seven)

    def _with_seven(self, found: Explanation, seven: Card) -> Explanation:
        use, too_late = Message("{card}, the seven of trumps, scores {points}.", card=seven, points=SEVEN), None
        if self.turn_up and self.turn_up.rank is not seven.rank:
            use = say(seven_reason(seven, self.turn_up))
            if self._after_swap().best != self.best:
                too_late = Message("{card} can be melded only after a later trick.", card=self.turn_up)
        holds_both = sum(card.face == seven.face for card in self.hand) > 1
        once = say(Reason(Rule.SEVEN, "once")) if holds_both else None
        if not self.best:
            return Explanation(sentences(use, once, too_late or NOTHING_TO_MELD), Rule.SEVEN, (seven,))
        total = Message("That makes {total}.", total=self.key.numbers[0])
        return Explanation(sentences(found.text, use, total, once, too_late), Rule.SEVEN, (*found.cards, seven))

    def _without_seven(self, found: Explanation) -> Explanation:
        if self.turn_up and any(card.rank is Rank.SEVEN for card in self.hand):
            only = say(Reason(Rule.SEVEN, "not", (trump_seven(self.trump),)))
            return replace(found, text=sentences(found.text, only), rule=Rule.SEVEN)
        later = available_melds(self.rules, self.trump, self.hand, self.scored + self.best[:1])
        if self.best and any(meld.faces != self.best[0].faces for meld in later):
            return replace(found, text=sentences(found.text, say(Reason(Rule.ONE_MELD))), rule=Rule.ONE_MELD)
        return found

    def _after_swap(self) -> Self:
        """The same question with the turn-up in the hand, in place of the seven."""
        seven = self._seven
        assert seven and self.turn_up
        return replace(self, hand=(*without(self.hand, seven), self.turn_up), turn_up=seven)

    def consequence(self, answer: Answer) -> Message:
        return Exercise.consequence(self, answer)

    def slips(self) -> Slips:
        yield from ((belief, slip) for belief, slip in super().slips() if slip.numbers)
        if self.turn_up and self._seven and (melds := self._after_swap().best) and melds != self.best:
            yield wrong.SEVEN_FIRST, Answer(numbers=(melds[0].points + SEVEN,))
        if len(melds := distinct_melds(self.available)) > 1:
            yield wrong.ALL_AT_ONCE, Answer(numbers=(total_points(melds),))

    def _claiming(self, meld: Combination) -> Answer:
        return Answer(numbers=(meld.points,))
