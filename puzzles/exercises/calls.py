"""What is said aloud in Belote and bela: choosing trump, and calling the pair."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from engine.actions import Move, Pass, Play, Take
from engine.belote.deal import BeloteDeal
from engine.belote.declarations import PAIR, pair_cards
from engine.belote.view import BeloteView
from engine.board import Phase
from engine.cards import Card, Cards, MalformedError, Suit, codes
from engine.layout import Layout
from engine.names import chips, suit_name
from engine.reasons import IllegalError, Reason, Rule
from engine.rules import BeloteRules, Rules
from engine.tricks import Trick, sorted_hand
from engine.wording import say
from puzzles import misconceptions as wrong
from puzzles.exercise import Answer, Choose, Exercise, Explanation, Picture, Row, Slips, sentences
from puzzles.fields import Fields, optional, partnership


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
        if rules.talon == bool(exercise.turn_up):
            raise MalformedError(f"A deal of {rules.game.label} has {'no' if rules.talon else 'a'} turn-up.")
        try:
            exercise.deal  # noqa: B018
        except IllegalError:
            raise MalformedError(f"These rules do not allow {passes} passes.") from None
        return exercise

    def fields(self) -> list[str]:
        return [codes(self.hand), str(self.passes), *optional("turn-up", self.turn_up)]

    @cached_property
    def deal(self) -> BeloteDeal:
        """A deal in which the passes have been said, and seat 0 is next."""
        shown = (self.turn_up,) if self.turn_up else ()
        rest, size = tuple(card for card in self.rules.pack if card not in self.hand + shown), len(self.hand)
        hands = (self.hand, *(rest[seat * size : (seat + 1) * size] for seat in range(3)))
        deal = BeloteDeal.start(self.rules, Layout((3 - self.passes) % 4, hands, shown + rest[3 * size :]))
        for _ in range(self.passes):
            deal = deal.apply(Pass())
        return deal

    @property
    def prompt(self) -> str:
        return "Trumps have not been chosen yet. What may you do?"

    @property
    def picture(self) -> Picture:
        heard = (
            "You speak first.",
            "One player has passed.",
            "Two players have passed.",
            "You dealt, and the other three have passed.",
            "All four have passed once.",
            "All four have passed once, and one has passed again.",
            "All four have passed once, and two have passed again.",
            "You dealt. All four have passed once, and the other three have passed again.",
            "All four have passed twice.",
        )
        rows = (Row("The turn-up", (self.turn_up,)),) if self.turn_up else ()
        return Picture(rows=rows, hand=sorted_hand(self.rules, None, self.hand), facts=(heard[self.passes],))

    @property
    def ask(self) -> Choose:
        free, redeal = {"any": "Choose any suit, or pass"}, {"redeal": "Nothing: deal again"}
        if not self.turn_up:
            return Choose(free | {"must": "Choose a suit: no passing"} | redeal)
        suit = suit_name(self.turn_up.suit)
        return Choose(
            {"turned": f"Take {suit}, or pass", "other": f"Choose any suit but {suit}, or pass"} | free | redeal
        )

    @property
    def key(self) -> Answer:
        actions = self.deal.view(0).actions()
        suits = sum(isinstance(action, Take) for action in actions)
        return Answer(choice={0: "redeal", 1: "turned", 3: "other"}.get(suits, "any" if Pass() in actions else "must"))

    @property
    def explanation(self) -> Explanation:
        view = self.deal.view(0)
        refusals = [view.refusal(Pass()), *(view.refusal(Take(suit)) for suit in Suit)]
        if reason := Reason(Rule.REDEAL) if view.over else next(filter(None, refusals), None):
            return Explanation(say(reason), reason.rule)
        if self.rules.forced_call:
            return Explanation("You may choose any suit, or pass. Only the dealer may not pass.", Rule.FORCED_CALL)
        return Explanation("You may choose any suit, or pass. Here even the dealer may pass.", Rule.FORCED_CALL)

    def consequence(self, answer: Answer) -> str:
        return "Not at this point. Count the passes so far."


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
        played = fields.cards("earlier plays", 1, rules.hand_size - 1 - len(hand)) if fields.has("played") else ()
        return cls(partnership(rules), trump, card, hand, played)

    def fields(self) -> list[str]:
        return [self.trump, str(self.card), codes(self.hand), *optional("played", codes(self.played))]

    @property
    def prompt(self) -> str:
        return f"You play {chips([self.card])} from your hand. What do you say?"

    @property
    def picture(self) -> Picture:
        rows = (Row("You played earlier", self.played),) * bool(self.played)
        facts = ("You have missed no call so far.",) * (bool(self.played) and self.rules.pair_call != "second")
        hand = sorted_hand(self.rules, self.trump, (self.card, *self.hand))
        return Picture(self.trump, rows=rows, hand=hand, facts=facts)

    @property
    def ask(self) -> Choose:
        if self.rules.pair_call == "both":
            return Choose({"call": "“Belote”", "again": "“Rebelote”", "nothing": "Nothing"})
        return Choose({"call": "“Bela”", "nothing": "Nothing"})

    @property
    def key(self) -> Answer:
        cards = (*self.played, self.card, *self.hand)
        view = BeloteView(rules=self.rules, dealer=3, phase=Phase.PLAY, turn=0, trump=self.trump, seat=0, hand=cards)
        for card in self.played:
            calls = view.calls + (Move(0, Play(card, True)),) * view.can_call(card)
            view = replace(view, hand=view.hand[1:], tricks=(*view.tricks, Trick((card,), (0,), 0)), calls=calls)
        return Answer(choice="nothing" if not view.can_call(self.card) else "again" if view.calls else "call")

    @property
    def explanation(self) -> Explanation:
        pair = pair_cards(self.trump)
        if self.card not in pair:
            return Explanation(
                f"Say nothing. Only the king and queen of trumps, {chips(pair)}, are the pair.", Rule.PAIR
            )
        (other,) = set(pair) - {self.card}
        if other not in self.hand + self.played:
            text = f"Say nothing. The pair needs both cards in one hand, and {chips([other])} is not yours."
            return Explanation(text, Rule.PAIR)
        which = "This is the first" if other in self.hand else "This is the second"
        outcome = "so say nothing now." if self.key.choice == "nothing" else f"so say {self.spell(self.key).lower()}."
        if self.key.choice == "nothing" and other in self.played:
            outcome = "and you have called already, so say nothing."
        text = sentences(say(Reason(Rule.PAIR, self.rules.pair_call, pair)), f"{which}, {outcome}")
        return Explanation(f"{text} The pair is worth {PAIR}.", Rule.PAIR, pair)

    def consequence(self, answer: Answer) -> str:
        if answer.choice == "nothing":
            return f"Keeping quiet here would cost your side {PAIR} points."
        return "The table would not accept that call with this card."

    def slips(self) -> Slips:
        if self.card.suit is not self.trump:
            yield wrong.ANY_PAIR, replace(self, trump=self.card.suit).key
