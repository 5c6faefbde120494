"""Who wins a trick."""

from dataclasses import dataclass
from typing import Self

from engine.cards import Card, Cards, Suit, codes
from engine.reasons import Reason, Rule
from engine.rules import Rules
from engine.tricks import why_wins, winner
from puzzles import misconceptions as wrong
from puzzles.exercise import Answer, Exercise, Explanation, Pick, Picture, Slips
from puzzles.fields import Fields, optional
from words.message import Message, sentences
from words.reasons import say


@dataclass(frozen=True)
class Winner(Exercise):
    """`winner H/KS TS 7H AS`, perhaps with `/leader 2`. The trick may be unfinished."""

    trump: Suit
    trick: Cards
    leader: int = 0

    word = "winner"
    beliefs = (wrong.ACE_HIGH, wrong.KING_OVER_TEN, wrong.JACK_HIGH, wrong.BELOTE_TRUMPS)

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        return cls(rules, fields.trump(), fields.cards("trick", 2, rules.players), fields.leader())

    def fields(self) -> list[str]:
        return [self.trump, codes(self.trick), *optional("leader", self.leader)]

    @property
    def prompt(self) -> Message:
        if len(self.trick) == self.rules.players:
            return Message("Tap the card that wins the trick.")
        return Message("Tap the card that is winning so far.")

    @property
    def printed_prompt(self) -> Message:
        if len(self.trick) == self.rules.players:
            return Message("Circle the card that wins the trick.")
        return Message("Circle the card that is winning so far.")

    @property
    def picture(self) -> Picture:
        return Picture(self.trump, self.trick, self.leader)

    @property
    def ask(self) -> Pick:
        return Pick(self.trick)

    @property
    def key(self) -> Answer:
        return Answer((self.trick[winner(self.rules, self.trump, self.trick)],))

    @property
    def explanation(self) -> Explanation:
        reason, best = why_wins(self.rules, self.trump, self.trick), self.key.cards[0]
        order_matters = reason.rule is Rule.HIGHEST_TRUMP or any(belief in self.beliefs for belief, _ in self.traps())
        order = suit_order(self.rules, self.trump, best.suit) if order_matters else None
        text = sentences(say(reason), self._why_not_the_discard(reason), order)
        return Explanation(
            text, reason.rule, (best,), winner=best, opens_with_answer=reason.rule is not Rule.FIRST_TWIN
        )

    def _why_not_the_discard(self, reason: Reason) -> Message | None:
        """For a discard that outranks the winner, unless `reason` has dealt with it."""
        best = self.key.cards[0]
        if best.suit is self.trump or reason.case:
            return None
        for card in self.trick:
            is_discard = card.suit not in (self.trump, self.trick[0].suit)
            if is_discard and self.rules.strength(card, None) > self.rules.strength(best, None):
                return Message("{card} is neither {suit:a} nor a trump, so it cannot win.", card=card, suit=best.suit)
        return None

    def consequence(self, answer: Answer) -> Message:
        chosen = answer.cards[0]
        if chosen.face == self.key.cards[0].face:
            return Message("The second {card:bare} does not take this trick.", card=chosen)
        return Message("{card} does not take this trick.", card=chosen)

    def slips(self) -> Slips:
        yield from super().slips()
        if self.trick[0].face == self.trick[1].face:
            yield wrong.SECOND_TWIN, Answer(self.trick[1:2])
        if self.trick[0].suit is not self.trump:
            yield wrong.TRUMP_UNSEEN, Answer((self.trick[winner(self.rules, None, self.trick)],))
        highest = max(self.trick, key=lambda card: self.rules.strength(card, None))
        if highest.suit is not self.key.cards[0].suit:
            yield wrong.ANY_HIGH_CARD, Answer((highest,))


def suit_order(rules: Rules, trump: Suit, suit: Suit) -> Message:
    return Message("High to low: {cards}.", cards=tuple(Card(rank, suit) for rank in rules.ranks(suit is trump)))
