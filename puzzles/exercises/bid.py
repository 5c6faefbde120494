"""What may be said while trumps are chosen."""

from dataclasses import dataclass
from typing import Self

from engine.actions import Pass, Take
from engine.belote.bidding import all_passed, bid_refusal, is_second_round, most_passes, must_take
from engine.cards import Card, Cards, MalformedError, Suit, codes
from engine.reasons import Rule
from engine.rules import BeloteRules, Rules
from engine.tricks import sorted_hand
from puzzles.exercise import Answer, Choose, Exercise, Explanation, Picture
from puzzles.fields import Fields, optional, partnership
from words.message import Message, counted
from words.reasons import say
from words.rows import row_of

_HEARD = (
    Message("You speak first."),
    Message("One player has passed."),
    Message("Two players have passed."),
    Message("You dealt, and the other three have passed."),
    Message("All four have passed once."),
    Message("All four have passed once, and one has passed again."),
    Message("All four have passed once, and two have passed again."),
    Message("You dealt. All four have passed once, and the other three have passed again."),
    Message("All four have passed twice."),
)
"""By the number of passes."""


@dataclass(frozen=True)
class Bid(Exercise):
    """`bid JH 9H 7S AD KC/4/turn-up 8H`: the first cards, how many passes have been heard, and Belote's turn-up."""

    rules: BeloteRules
    hand: Cards
    passes: int
    turn_up: Card | None = None

    word = "bid"

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        rules = partnership(rules)
        hand, passes = fields.cards("hand", rules.first_cards, rules.first_cards), fields.number("passes", 8)
        exercise = cls(rules, hand, passes, fields.card("turn-up") if fields.has("turn-up") else None)
        if rules.talon and exercise.turn_up:
            raise MalformedError(Message("A deal of {game} has no turn-up.", game=rules.game))
        if not rules.talon and not exercise.turn_up:
            raise MalformedError(Message("A deal of {game} has a turn-up.", game=rules.game))
        if passes > most_passes(rules) or (passes and must_take(rules, passes - 1)):
            raise MalformedError(
                counted(
                    "These rules do not allow {count} pass.", "These rules do not allow {count} passes.", count=passes
                )
            )
        return exercise

    def fields(self) -> list[str]:
        return [codes(self.hand), str(self.passes), *optional("turn-up", self.turn_up)]

    @property
    def prompt(self) -> Message:
        return Message("Trumps have not been chosen yet. What may you do?")

    @property
    def picture(self) -> Picture:
        rows = (row_of((self.turn_up,), Message("The turn-up")),) if self.turn_up else ()
        return Picture(rows=rows, hand=sorted_hand(self.rules, None, self.hand), facts=(_HEARD[self.passes],))

    @property
    def ask(self) -> Choose:
        any_suit, redeal = Message("Choose any suit, or pass"), Message("Nothing: deal again")
        if not self.turn_up:
            return Choose({"any": any_suit, "must": Message("Choose a suit: no passing"), "redeal": redeal})
        turned = Message("Take {suit}, or pass", suit=self.turn_up.suit)
        other = Message("Choose any suit but {suit}, or pass", suit=self.turn_up.suit)
        return Choose({"turned": turned, "other": other, "any": any_suit, "redeal": redeal})

    @property
    def key(self) -> Answer:
        if all_passed(self.rules, self.passes):
            return Answer(choice="redeal")
        if self.turn_up:
            return Answer(choice="other" if is_second_round(self.rules, self.passes) else "turned")
        return Answer(choice="must" if must_take(self.rules, self.passes) else "any")

    @property
    def explanation(self) -> Explanation:
        bids: tuple[Pass | Take, ...] = (Pass(), *map(Take, Suit))
        for bid in bids:
            if reason := bid_refusal(self.rules, self.turn_up, self.passes, bid):
                return Explanation(say(reason), reason.rule)
        if self.rules.forced_call:
            text = Message("You may choose any suit, or pass. Only the dealer may not pass.")
        else:
            text = Message("You may choose any suit, or pass. Here even the dealer may pass.")
        return Explanation(text, Rule.FORCED_CALL)

    def consequence(self, answer: Answer) -> Message:
        return Message("Not at this point. Count the passes so far.")
