"""One player's score for a whole deal of Bezique."""

from dataclasses import dataclass, replace
from typing import Self

from engine.bezique.melds import (
    SEVEN,
)
from engine.cards import MalformedError
from engine.reasons import Rule
from engine.rules import BeziqueRules, Rules
from engine.tricks import worth
from puzzles import misconceptions as wrong
from puzzles.exercise import Answer, Explanation, Picture, Slips
from puzzles.exercises.meld_lists import Melds, read_scored, scored_field
from puzzles.exercises.pile import Pile, pile_rows, why_brisques
from puzzles.fields import Fields, bezique, optional
from words.message import Message, in_context, one_after_another, sentences, sum_of


@dataclass(frozen=True)
class BeziqueScore(Pile):
    """`total H/AS 7C TD KD/last/scored KS QS, QS JD/sevens 1`: every card won, then whatever else was scored."""

    rules: BeziqueRules
    scored: Melds = ()
    sevens: int = 0

    word = "total"

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        rules = bezique(rules)
        pile = super().read(rules, fields)
        scored = read_scored(rules, pile.trump, fields)
        if len(pile.cards) % rules.players or len(scored) > len(pile.cards) // rules.players:
            raise MalformedError(Message("The pile must be whole tricks, and at least one for each meld."))
        return replace(pile, scored=scored, sevens=fields.number("sevens", 2) if fields.has("sevens") else 0)

    def fields(self) -> list[str]:
        return [*super().fields(), *scored_field(self.scored), *optional("sevens", self.sevens)]

    @property
    def prompt(self) -> Message:
        return Message("What did you score in this deal?")

    @property
    def picture(self) -> Picture:
        if self.scored:
            facts = [Message("You melded {melds}.", melds=one_after_another(meld.faces for meld in self.scored))]
        else:
            facts = [Message("You melded nothing.")]
        if self.sevens == 1:
            facts.append(Message("You scored a seven of trumps."))
        elif self.sevens == 2:
            facts.append(Message("You scored both sevens of trumps."))
        rows = pile_rows(Message("All the cards that you won"), self.cards)
        return Picture(self.trump, rows=rows, facts=(*facts, self._who_won_the_bonus()))

    def _who_won_the_bonus(self) -> Message:
        if self.rules.bonus_comes_early:
            if self.last:
                return Message("You won the last trick before the stock ran out.")
            return Message("Your opponent won the last trick before the stock ran out.")
        if self.last:
            return Message("You won the last trick of the deal.")
        return Message("Your opponent won the last trick of the deal.")

    @property
    def _terms(self) -> list[tuple[Message, int]]:
        """Each thing scored: its words, with `points` left open, and its points."""
        terms = [(in_context("term of a sum", "{meld} {points}", meld=meld.kind), meld.points) for meld in self.scored]
        terms += [(in_context("term of a sum", "seven of trumps {points}"), SEVEN) for _ in range(self.sevens)]
        terms.append((in_context("term of a sum", "aces and tens {points}"), worth(self.rules, self.trump, self.cards)))
        if self.last:
            terms.append((in_context("term of a sum", "last trick {points}"), self.rules.last_trick_bonus))
        return terms

    @property
    def key(self) -> Answer:
        return Answer(numbers=(sum(points for _, points in self._terms),))

    @property
    def explanation(self) -> Explanation:
        terms = sum_of(words.filled(points=points) for words, points in self._terms)
        in_all = Message("In all: {terms} = **{total}**.", terms=terms, total=self.key.numbers[0])
        text = sentences(why_brisques(self.rules, self.trump, self.cards), in_all)
        return replace(super().explanation, text=text, rule=Rule.BRISQUE)

    def slips(self) -> Slips:
        yield from super().slips()
        if self.sevens:
            yield wrong.SEVEN_FORGOTTEN, replace(self, sevens=0).key
        yield wrong.ONLY_MELDS, replace(self, cards=()).key
        yield wrong.ONLY_MELDS, replace(self, cards=(), last=False).key
