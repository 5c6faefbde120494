"""The same position under two games."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from engine.cards import MalformedError, distinct_faces, quoted
from engine.rules import Rules, nearest_preset, parse_rules, rules_text
from puzzles import misconceptions as wrong
from puzzles.exercise import Answer, Ask, Exercise, Explanation, Picture, Slips
from puzzles.exercises.contest import Whose
from puzzles.exercises.deal_score import DealScore
from puzzles.exercises.declarations import DeclarePoints
from puzzles.exercises.legal import Legal
from puzzles.exercises.pile import Pile
from puzzles.exercises.winner import Winner
from puzzles.fields import Fields
from words.message import Message, list_of, sentences
from words.names import PresetName

_COMPARABLE: dict[str, type[Exercise]] = {
    one.word: one for one in (Winner, Legal, Pile, DeclarePoints, Whose, DealScore)
}


@dataclass(frozen=True)
class Compare(Exercise):
    """`compare belote club/legal S/KD 8D/AS 8S 7C`: the other game's rules, then the exercise to answer under ours."""

    other: Rules
    here: Exercise

    word = "compare"

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        other, text = parse_rules(fields.text("other")), fields.rest()
        here = _read_inner(rules, text)
        _read_inner(other, text)
        return cls(here.rules, other, here)

    def fields(self) -> list[str]:
        return [rules_text(self.other), str(self.here)]

    @cached_property
    def there(self) -> Exercise:
        """The same cards under the other game's rules."""
        return _read_inner(self.other, str(self.here))

    @property
    def prompt(self) -> Message:
        return sentences(self._introduction(), self.here.prompt)

    @property
    def printed_prompt(self) -> Message:
        return sentences(self._introduction(), self.here.printed_prompt)

    def _introduction(self) -> Message:
        there = self._answer_there().filled(game=self.other.game, rules=PresetName(nearest_preset(self.other)[0]))
        return sentences(there, Message("**Now it is {game}.**", game=self.rules.game))

    def _answer_there(self) -> Message:
        """The other game's answer, with `game` and `rules` left open."""
        there, key = self.there, self.there.key
        declarations_added = there.rules != self.other
        match there:
            case Winner():
                return Message("In {game} under {rules} the winner would be {card}.", card=key.cards)
            case Legal():
                return _could_play(there, mention_stock=self.other.has_stock and not self.rules.has_stock)
            case Pile():
                return Message("In {game} under {rules} these cards would be worth {points}.", points=key.numbers[0])
            case DeclarePoints():
                return _would_declare(declarations_added).filled(points=key.numbers[0])
            case Whose():
                return _would_answer(declarations_added).filled(answer=there.spell(key))
        return _would_score(declarations_added).filled(ours=key.numbers[0], theirs=key.numbers[1])

    @property
    def picture(self) -> Picture:
        return self.here.picture

    @property
    def ask(self) -> Ask:
        return self.here.ask

    @property
    def key(self) -> Answer:
        return self.here.key

    def spell(self, answer: Answer) -> Message:
        return self.here.spell(answer)

    def same(self, one: Answer, other: Answer) -> bool:
        return self.here.same(one, other)

    @property
    def explanation(self) -> Explanation:
        agree = self.accepts(self.there.key)
        verdict = Message("Here the games agree.") if agree else Message("Here the games differ.")
        here = self.here.explanation
        return replace(here, text=sentences(verdict, here.text), opens_with_answer=False)

    def consequence(self, answer: Answer) -> Message:
        return self.here.consequence(answer)

    def slips(self) -> Slips:
        yield from self.here.slips()
        yield wrong.OTHER_GAME, self.there.key


def _could_play(turn: Legal, mention_stock: bool) -> Message:
    if turn.is_free_choice(turn.key):
        if mention_stock:
            return Message("In {game} under {rules}, with no cards left to draw, you could play any card.")
        return Message("In {game} under {rules} you could play any card.")
    if mention_stock:
        could = Message("In {game} under {rules}, with no cards left to draw, you could play {cards}.")
    else:
        could = Message("In {game} under {rules} you could play {cards}.")
    return could.filled(cards=distinct_faces(turn.key.cards))


def _would_declare(declarations_added: bool) -> Message:
    if declarations_added:
        return Message("In {game} under {rules}, with declarations, this hand would declare {points}.")
    return Message("In {game} under {rules} this hand would declare {points}.")


def _would_answer(declarations_added: bool) -> Message:
    if declarations_added:
        return Message("In {game} under {rules}, with declarations, the answer would be “{answer}”.")
    return Message("In {game} under {rules} the answer would be “{answer}”.")


def _would_score(declarations_added: bool) -> Message:
    if declarations_added:
        return Message(
            "In {game} under {rules}, with declarations, the score would be {ours} for us and {theirs} for them."
        )
    return Message("In {game} under {rules} the score would be {ours} for us and {theirs} for them.")


def _read_inner(rules: Rules, text: str) -> Exercise:
    word, _, rest = text.partition(" ")
    if word not in _COMPARABLE:
        raise MalformedError(
            Message("{text} cannot be compared. These can: {words}.", text=quoted(word), words=list_of(_COMPARABLE))
        )
    return _COMPARABLE[word].parse(rules, rest)
