"""The same position under two games."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from engine.cards import MalformedError, quoted
from engine.rules import Rules, nearest_preset, parse_rules, rules_text
from puzzles import misconceptions as wrong
from puzzles.exercise import Answer, Ask, Exercise, Explanation, Picture, Slips, sentences
from puzzles.exercises.declarations import DeclarePoints, Whose
from puzzles.exercises.duties import Legal
from puzzles.exercises.scores import DealScore
from puzzles.exercises.tricks import Pile, Winner
from puzzles.fields import Fields

_THERE: dict[type[Exercise], str] = {
    Winner: "In {game} the winner would be {answer}.",
    Legal: "In {game} you could play {answer}.",
    Pile: "In {game} these cards would be worth {answer}.",
    DeclarePoints: "In {game} this hand would declare {answer}.",
    Whose: "In {game} the answer would be “{answer}”.",
    DealScore: "In {game} the score would be {answer}.",
}


@dataclass(frozen=True)
class Compare(Exercise):
    """`compare belote club/legal S/KD 8D/AS 8S 7C`: the other game's rules, then the exercise to answer under ours."""

    other: Rules
    here: Exercise

    word = "compare"

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        other, text = parse_rules(fields.text("other game")), fields.rest()
        here = _read_inner(rules, text)
        _read_inner(other, text)
        return cls(here.rules, other, here)

    def fields(self) -> list[str]:
        return [rules_text(self.other), str(self.here)]

    @cached_property
    def there(self) -> Exercise:
        return _read_inner(self.other, str(self.here))

    @property
    def prompt(self) -> str:
        game = f"{self.other.game.label} under {nearest_preset(self.other)[0]} rules"
        game += ", with declarations," * (self.there.rules != self.other)
        if self.other.players < self.rules.players and isinstance(self.here, Legal):
            game += ", with no cards left to draw,"
        there = _THERE[type(self.here)].format(game=game, answer=self.there.spell(self.there.key))
        return f"{there} **Now it is {self.rules.game.label}.** {self.here.prompt}"

    @property
    def picture(self) -> Picture:
        return self.here.picture

    @property
    def ask(self) -> Ask:
        return self.here.ask

    @property
    def key(self) -> Answer:
        return self.here.key

    def spell(self, answer: Answer) -> str:
        return self.here.spell(answer)

    def same(self, one: Answer, other: Answer) -> bool:
        return self.here.same(one, other)

    @property
    def explanation(self) -> Explanation:
        change = "Here the games agree." if self.accepts(self.there.key) else "Here the games differ."
        return replace(self.here.explanation, text=sentences(change, self.here.explanation.text))

    def consequence(self, answer: Answer) -> str:
        return self.here.consequence(answer)

    def slips(self) -> Slips:
        yield from self.here.slips()
        yield wrong.OTHER_GAME, self.there.key


def _read_inner(rules: Rules, text: str) -> Exercise:
    word, _, rest = text.partition(" ")
    types = {one.word: one for one in _THERE}
    if word not in types:
        raise MalformedError(f"{quoted(word)} cannot be compared. These can: {', '.join(types)}.")
    fields = Fields(rules, word, rest)
    exercise = types[word].read(rules, fields)
    fields.finish()
    return exercise
