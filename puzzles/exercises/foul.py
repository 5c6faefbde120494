"""Who played a card that was not allowed."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from engine.cards import Cards, Suit, codes
from engine.position import Position
from engine.reasons import Reason
from engine.rules import Rules
from engine.tricks import sorted_hand
from puzzles.exercise import Answer, Exercise, Explanation, Pick, Picture, Slips
from puzzles.exercises.legal import Legal, say_duty, stock_facts, why_legal
from puzzles.fields import Fields, optional
from words.message import Message, sentences
from words.rows import row_of
from words.seats import seat_names


@dataclass(frozen=True)
class Foul(Exercise):
    """`foul S/KD 8D 7C AD/9D QH/AS 8H/7H 9C`: a whole trick, then what each player after the leader kept.

    `/leader 2` and Bezique's `/stock` may follow.
    """

    trump: Suit
    trick: Cards
    kept: tuple[Cards, ...]
    leader: int = 0
    stock: bool = False

    word = "foul"
    beliefs = Legal.beliefs

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        trump, trick = fields.trump(), fields.cards("trick", rules.players, rules.players)
        kept = tuple(fields.cards("hand", 1, rules.hand_size - 1) for _ in trick[1:])
        return cls(rules, trump, trick, kept, fields.leader(), fields.stock())

    def fields(self) -> list[str]:
        named = optional("leader", self.leader) + optional("stock", self.stock)
        return [self.trump, codes(self.trick), *map(codes, self.kept), *named]

    @cached_property
    def turns(self) -> tuple[Position, ...]:
        """What each player after the leader faced. The card played is first in the hand."""
        return tuple(
            Position(self.rules, self.trump, self.trick[:index], (self.trick[index], *kept), self.stock)
            for index, kept in enumerate(self.kept, 1)
        )

    @property
    def fouls(self) -> list[tuple[Position, Reason]]:
        return [(turn, reason) for turn in self.turns if (reason := turn.judge(turn.hand[0]))]

    @property
    def prompt(self) -> Message:
        return Message("Did anyone break a rule? Tap the card that was not allowed.")

    @property
    def printed_prompt(self) -> Message:
        return Message("Did anyone break a rule? Circle the card that was not allowed.")

    @property
    def picture(self) -> Picture:
        rows = tuple(
            row_of(sorted_hand(self.rules, self.trump, kept), self._kept_by((self.leader + index) % self.rules.players))
            for index, kept in enumerate(self.kept, 1)
        )
        return Picture(self.trump, self.trick, self.leader, rows=rows, facts=stock_facts(self.rules, self.stock))

    def _kept_by(self, seat: int) -> Message:
        if seat == 0:
            return Message("You kept")
        return Message("{seat} kept", seat=seat_names(self.rules)[seat])

    @property
    def ask(self) -> Pick:
        return Pick(self.trick, none=Message("Nobody did"))

    @property
    def key(self) -> Answer:
        return Answer(tuple(turn.hand[0] for turn, _ in self.fouls[:1]))

    def accepts(self, answer: Answer) -> bool:
        return answer == self.key or any(answer.cards == turn.hand[:1] for turn, _ in self.fouls)

    @property
    def explanation(self) -> Explanation:
        if not self.fouls:
            turn = max(self.turns, key=lambda turn: turn.hand[0].suit is not self.trick[0].suit)
            text = Message(
                "Every card was allowed. Put yourself in the place of whoever played {card}.", card=turn.hand[0]
            )
            why, rule = why_legal(turn)
            return Explanation(sentences(text, why), rule)
        turn, reason = self.fouls[0]
        foul = turn.hand[:1]
        text = sentences(
            Message("{card} was not allowed. Put yourself in that player's place.", card=foul), say_duty(reason)
        )
        return Explanation(text, reason.rule, (*foul, *reason.cards), barred=foul, opens_with_answer=True)

    def consequence(self, answer: Answer) -> Message:
        if not answer.cards:
            return Message("A rule was broken. Compare each card played with what its player kept.")
        if answer.cards == self.trick[:1]:
            return Message("{card} was led, and the leader may play anything.", card=answer.cards)
        return Message("{card} was allowed.", card=answer.cards)

    def slips(self) -> Slips:
        # Several wrong rules would all answer "nobody", and the first of them explains it well enough.
        yield from super().slips()
        for turn in self.turns:
            played = turn.hand[0]
            for belief, allowed in Legal(self.rules, self.trump, turn.trick, turn.hand, self.stock).slips():
                believed_legal, is_legal = played in allowed.cards, played in turn.legal
                if belief not in self.beliefs and believed_legal != is_legal:
                    yield belief, Answer(() if believed_legal else (played,))
