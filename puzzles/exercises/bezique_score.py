"""One player's score for a whole deal of Bezique."""

from dataclasses import dataclass, replace
from typing import Self

from engine.bezique.melds import SEVEN
from engine.cards import MalformedError
from engine.names import chips
from engine.reasons import Rule
from engine.rules import LAST_TRICK, BeziqueRules, Rules
from engine.tricks import worth
from puzzles import misconceptions as wrong
from puzzles.exercise import Answer, Explanation, Picture, Slips, sentences
from puzzles.exercises.melds import Melds, read_scored, scored_field
from puzzles.exercises.tricks import Pile, last_trick, pile_rows, why_brisques
from puzzles.fields import Fields, bezique, optional


@dataclass(frozen=True)
class BeziqueScore(Pile):
    """`total H/AS 7C TD KD/last/scored KS QS, QS JD/sevens 1`: every card won, then whatever else was scored."""

    rules: BeziqueRules
    scored: Melds = ()
    sevens: int = 0

    word = "total"

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        pile = super().read(rules := bezique(rules), fields)
        scored = read_scored(rules, pile.trump, fields)
        if len(pile.cards) % rules.players or len(scored) > len(pile.cards) // rules.players:
            raise MalformedError("The pile must be whole tricks, and at least one for each meld.")
        return replace(pile, scored=scored, sevens=fields.number("sevens", 2) if fields.has("sevens") else 0)

    def fields(self) -> list[str]:
        return [*super().fields(), *scored_field(self.scored), *optional("sevens", self.sevens)]

    @property
    def prompt(self) -> str:
        return "What did you score in this deal?"

    @property
    def picture(self) -> Picture:
        melds = ", then ".join(chips(meld.cards) for meld in self.scored)
        facts = (
            f"You melded {melds}." if melds else "You melded nothing.",
            ("", "You scored a seven of trumps.", "You scored both sevens of trumps.")[self.sevens],
            f"{'You' if self.last else 'Your opponent'} won {last_trick(self.rules)}.",
        )
        return Picture(
            self.trump, rows=pile_rows("All the cards that you won", self.cards), facts=tuple(filter(None, facts))
        )

    @property
    def _parts(self) -> list[tuple[str, int]]:
        parts = [(str(meld.kind), meld.points) for meld in self.scored] + [("seven of trumps", SEVEN)] * self.sevens
        brisques = ("aces and tens", worth(self.rules, self.trump, self.cards))
        return [*parts, brisques, *[("last trick", LAST_TRICK)] * self.last]

    @property
    def key(self) -> Answer:
        return Answer(numbers=(sum(points for _, points in self._parts),))

    @property
    def explanation(self) -> Explanation:
        steps = " + ".join(f"{name} {points}" for name, points in self._parts)
        text = sentences(why_brisques(self.rules, self.trump, self.cards), f"In all: {steps} = **{self.key}**.")
        return replace(super().explanation, text=text, rule=Rule.BRISQUE)

    def slips(self) -> Slips:
        yield from super().slips()
        if self.sevens:
            yield wrong.SEVEN_FORGOTTEN, replace(self, sevens=0).key
        yield wrong.ONLY_MELDS, replace(self, cards=()).key
        yield wrong.ONLY_MELDS, replace(self, cards=(), last=False).key
