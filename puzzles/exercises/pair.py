"""Calling the pair."""

from dataclasses import dataclass, replace
from typing import Self

from engine.belote.pair import PAIR, PairWord, call_due, calls_needed, pair_cards, pair_word
from engine.cards import Card, Cards, Suit, codes
from engine.reasons import Reason, Rule
from engine.rules import BeloteRules, Rules
from engine.tricks import sorted_hand
from puzzles import misconceptions as wrong
from puzzles.exercise import Answer, Choose, Exercise, Explanation, Picture, Slips
from puzzles.fields import Fields, optional, partnership
from words.message import Message, counted, in_context, sentences
from words.reasons import PAIR_WORDS, say
from words.rows import row_of

_CHOICES = {PairWord.BELA: "call", PairWord.BELOTE: "call", PairWord.REBELOTE: "again", None: "nothing"}
"""The stored answer for each thing that can be said."""


@dataclass(frozen=True)
class Pair(Exercise):
    """`pair H/KH/QH 7S AD/played 8C`: the card being played, the rest of the hand, and any cards played before."""

    rules: BeloteRules
    trump: Suit
    card: Card
    hand: Cards
    played: Cards = ()

    word = "pair"

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        trump, card, hand = fields.trump(), fields.card("card"), fields.cards("hand", 0, rules.hand_size - 1)
        played = fields.cards("played", 1, rules.hand_size - 1 - len(hand)) if fields.has("played") else ()
        return cls(partnership(rules), trump, card, hand, played)

    def fields(self) -> list[str]:
        return [self.trump, str(self.card), codes(self.hand), *optional("played", codes(self.played))]

    @property
    def prompt(self) -> Message:
        return Message("You play {card} from your hand. What do you say?", card=self.card)

    @property
    def picture(self) -> Picture:
        rows = (row_of(self.played, Message("You played earlier")),) if self.played else ()
        could_have_called = self.played and self.rules.pair_call != "second"
        facts = (Message("You have missed no call so far."),) if could_have_called else ()
        hand = sorted_hand(self.rules, self.trump, (self.card, *self.hand))
        return Picture(self.trump, rows=rows, hand=hand, facts=facts)

    @property
    def ask(self) -> Choose:
        words = (pair_word(self.rules, earlier_calls) for earlier_calls in range(calls_needed(self.rules)))
        calls = {_CHOICES[word]: Message("“{Word}”", word=PAIR_WORDS[word]) for word in words}
        return Choose({**calls, "nothing": in_context("what to say", "Nothing")})

    @property
    def _due(self) -> PairWord | None:
        return call_due(self.rules, self.trump, self.card, self.hand, self.played)

    @property
    def key(self) -> Answer:
        return Answer(choice=_CHOICES[self._due])

    def cite(self, answer: Answer) -> Message:
        # The label of a call is in quotation marks already.
        return super().cite(answer) if answer.choice == "nothing" else self.spell(answer)

    @property
    def explanation(self) -> Explanation:
        pair = pair_cards(self.trump)
        if self.card not in pair:
            text = Message("Say nothing. Only the king and {queen} of trumps, {cards}, are the pair.", cards=pair)
            return Explanation(text, Rule.PAIR)
        (other,) = set(pair) - {self.card}
        if other not in self.hand + self.played:
            text = Message("Say nothing. The pair needs both cards in one hand, and {card} is not yours.", card=other)
            return Explanation(text, Rule.PAIR)
        rule = say(Reason(Rule.PAIR, self.rules.pair_call, pair))
        value = Message("The pair is worth {points}.", points=PAIR)
        return Explanation(sentences(rule, self._what_to_say(is_first=other in self.hand), value), Rule.PAIR, pair)

    def _what_to_say(self, is_first: bool) -> Message:
        if self._due is None:
            if is_first:
                return Message("This is the first, so say nothing now.")
            return Message("This is the second, and you have called already, so say nothing.")
        if is_first:
            return Message("This is the first, so say “{word}”.", word=PAIR_WORDS[self._due])
        return Message("This is the second, so say “{word}”.", word=PAIR_WORDS[self._due])

    def consequence(self, answer: Answer) -> Message:
        if answer.choice == "nothing":
            return counted(
                "Keeping quiet here would cost your side {count} point.",
                "Keeping quiet here would cost your side {count} points.",
                count=PAIR,
            )
        return Message("The table would not accept that call with this card.")

    def slips(self) -> Slips:
        if self.card.suit is not self.trump:
            yield wrong.ANY_PAIR, replace(self, trump=self.card.suit).key
