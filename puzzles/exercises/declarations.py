"""The runs and fours in one hand of Belote or bela."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from engine.belote.declarations import RUNS, Declaration, declarations_in
from engine.cards import Card, Cards, Rank, Suit, codes
from engine.reasons import Rule
from engine.rules import OPTIONS, BeloteRules, Rules
from puzzles import misconceptions as wrong
from puzzles.exercise import Answer, Ask, Count, Exercise, Explanation, Pick, Picture, Slips
from puzzles.fields import Fields, declaring
from words.message import Message, counted, sentences
from words.reasons import say

Declarations = tuple[Declaration, ...]


@dataclass(frozen=True)
class FindDeclarations(Exercise):
    """`declare H/7S 8S 9S JH JD JC JS AD`: select every card that is in a run or a four."""

    rules: BeloteRules
    trump: Suit
    hand: Cards

    word = "declare"
    beliefs = (wrong.CARD_SERVES_TWICE, wrong.CARD_SERVES_ONCE)

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        return cls(declaring(rules), fields.trump(), fields.cards("hand", 3, rules.hand_size))

    def fields(self) -> list[str]:
        return [self.trump, codes(self.hand)]

    @cached_property
    def found(self) -> Declarations:
        return declarations_in(self.rules, self.hand)

    @property
    def prompt(self) -> Message:
        return Message("Select every card that belongs to a run or a four that you can declare.")

    @property
    def printed_prompt(self) -> Message:
        return Message("Circle every card that belongs to a run or a four that you can declare.")

    @property
    def picture(self) -> Picture:
        return Picture(self.trump, hand=self.hand, facts=optional_rule(self.rules))

    @property
    def ask(self) -> Ask:
        return Pick(self.hand, many=True, none=Message("Nothing to declare"))

    @property
    def key(self) -> Answer:
        return self._claiming(self.found)

    def _claiming(self, some: Declarations) -> Answer:
        """The answer of someone who would declare these."""
        return Answer(cards_of(some))

    @property
    def explanation(self) -> Explanation:
        parts = [say(one.reason) for one in self.found] or [Message("There is nothing to declare.")]
        rule = self.found[0].reason.rule if self.found else Rule.RUN
        if len(self.found) > 1:
            parts.append(Message("That makes {total}.", total=sum(one.points for one in self.found)))
        if len(cards_of(self.found)) < sum(len(one.cards) for one in self.found):
            parts.append(Message("One card may serve in both a run and a four."))
        elif self._found_if_shared != self.found:
            parts.append(Message("A card serves only once: the four keeps it, so it cannot be in a run too."))
        if idle := self._idle_four:
            parts.append(Message("Four {rank:plural} score nothing.", rank=idle[0].rank))
            rule = Rule.FOUR
        key_is_one_run = bool(self.key.cards) and len(self.found) == 1 and not self.found[0].is_four
        text = sentences(*parts, self._about_runs())
        return Explanation(text, rule, cards_of(self.found), opens_with_answer=key_is_one_run)

    @property
    def _found_if_shared(self) -> Declarations:
        """The declarations there would be if a card could serve in both a run and a four."""
        return declarations_in(replace(self.rules, shared_cards=True), self.hand)

    def _about_runs(self) -> Message | None:
        """The point about runs that this hand is likeliest to raise."""
        if any(len(one.cards) > max(RUNS) for one in self.found):
            return Message("Any run of {length} or more is worth the same, and is never split.", length=max(RUNS))
        for run in self._runs_by_strength():
            if not set(run.cards) <= set(cards_of(self._found_if_shared)):
                return Message(
                    "{cards} follow each other in strength, but runs go 7, 8, 9, 10, {jack}, {queen}, king, ace.",
                    cards=tuple(reversed(run.cards)),
                )
        if any(one.cards[0].suit is self.trump and not one.is_four for one in self.found):
            return Message("Runs go 7, 8, 9, 10, {jack}, {queen}, king, ace, in trumps too.")
        if not self.found and not self._idle_four:
            return counted(
                "A run needs at least {count} neighbour in one suit.",
                "A run needs at least {count} neighbours in one suit.",
                count=min(RUNS),
            )
        return None

    def consequence(self, answer: Answer) -> Message:
        if strays := [card for card in answer.cards if card not in self.key.cards]:
            return Message("{card} is not part of anything that you can declare.", card=strays[0])
        if answer.cards:
            return Message("You would be passing up points: there is more to declare.")
        return Message("There is something to declare.")

    @property
    def _idle_four(self) -> Cards:
        """All four cards of a rank that does not score, if the hand has them."""
        fours = (tuple(Card(rank, suit) for suit in Suit) for rank in Rank)
        scoring = [one.cards for one in self.found]
        return next((four for four in fours if set(four) <= set(self.hand) and four not in scoring), ())

    def _runs_by_strength(self) -> Declarations:
        """The runs there would be if each card stood at its height in a trick."""
        moved = {Card([*Rank][self.rules.strength(card, self.trump)], card.suit): card for card in self.hand}
        runs = (one for one in declarations_in(self.rules, tuple(moved)) if not one.is_four)
        return tuple(Declaration(tuple(moved[card] for card in run.cards), run.points) for run in runs)

    def slips(self) -> Slips:
        yield from super().slips()
        fours = tuple(one for one in self.found if one.is_four)
        yield wrong.RUNS_BY_STRENGTH, self._claiming(fours + self._runs_by_strength())
        if idle := self._idle_four:
            yield wrong.ANY_FOUR, self._claiming((*self.found, Declaration(idle, max(RUNS.values()))))


@dataclass(frozen=True)
class DeclarePoints(FindDeclarations):
    """`declare-points H/7S 8S 9S JH JD JC JS AD`: what the runs and fours are worth."""

    word = "declare-points"

    @property
    def prompt(self) -> Message:
        return Message("How many points can you declare in runs and fours?")

    @property
    def printed_prompt(self) -> Message:
        return self.prompt

    @property
    def ask(self) -> Count:
        return Count()

    def _claiming(self, some: Declarations) -> Answer:
        return Answer(numbers=(sum(one.points for one in some),))

    def consequence(self, answer: Answer) -> Message:
        return Exercise.consequence(self, answer)


def optional_rule(rules: Rules) -> tuple[Message, ...]:
    """The reminder for a game in which declarations are a house rule."""
    if "declarations" not in OPTIONS[rules.game]:
        return ()
    return (Message("Declarations are an optional rule in {game}.", game=rules.game),)


def cards_of(some: Declarations) -> Cards:
    return tuple(dict.fromkeys(card for one in some for card in one.cards))
