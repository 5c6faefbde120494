"""Runs and fours in Belote and bela, and whose count."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from engine.belote.declarations import RUNS, Contest, Declaration, contest, declarations_in
from engine.board import Totals, for_side
from engine.cards import Card, Cards, Rank, Suit, codes
from engine.names import chips, rank_name
from engine.reasons import Rule
from engine.rules import OPTIONS, BeloteRules, Rules
from engine.tricks import side_of
from engine.wording import say
from puzzles import misconceptions as wrong
from puzzles.exercise import (
    SIDES,
    Answer,
    Ask,
    Choose,
    Count,
    Exercise,
    Explanation,
    Pick,
    Picture,
    Row,
    Slips,
    seat_name,
    sentences,
)
from puzzles.fields import SIDE_WORDS, Fields, declaring, optional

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
    def prompt(self) -> str:
        return "Select every card that belongs to a run or a four that you can declare."

    @property
    def picture(self) -> Picture:
        return Picture(self.trump, hand=self.hand, facts=optional_rule(self.rules))

    @property
    def ask(self) -> Ask:
        return Pick(self.hand, many=True, none="Nothing to declare")

    @property
    def key(self) -> Answer:
        return self._claiming(self.found)

    def _claiming(self, some: Declarations) -> Answer:
        return Answer(_cards_of(some))

    @property
    def explanation(self) -> Explanation:
        parts = [say(one.reason) for one in self.found] or ["There is nothing to declare."]
        rule = self.found[0].reason.rule if self.found else Rule.RUN
        shared = declarations_in(replace(self.rules, shared_cards=True), self.hand)
        if len(self.found) > 1:
            parts.append(f"That makes {sum(one.points for one in self.found)}.")
        if len(_cards_of(self.found)) < sum(len(one.cards) for one in self.found):
            parts.append("One card may serve in both a run and a four.")
        elif shared != self.found:
            parts.append("A card serves only once: the four keeps it, so it cannot be in a run too.")
        if idle := self._idle_four:
            parts.append(f"Four {rank_name(idle[0].rank)}s score nothing.")
            rule = Rule.FOUR
        natural = "7, 8, 9, 10, jack, queen, king, ace"
        false = [run for run in self._runs_by_strength() if not set(run.cards) <= set(_cards_of(shared))]
        if any(len(one.cards) > max(RUNS) for one in self.found):
            parts.append(f"Any run of {max(RUNS)} or more is worth the same, and is never split.")
        elif false:
            parts.append(f"{chips(reversed(false[0].cards))} follow each other in strength, but runs go {natural}.")
        elif any(one.cards[0].suit is self.trump and not one.is_four for one in self.found):
            parts.append(f"Runs go {natural}, in trumps too.")
        elif not self.found and not idle:
            parts.append(f"A run needs at least {min(RUNS)} neighbours in one suit.")
        return Explanation(sentences(*parts), rule, _cards_of(self.found))

    def consequence(self, answer: Answer) -> str:
        if strays := [card for card in answer.cards if card not in self.key.cards]:
            return f"{chips(strays[:1])} is not part of anything that you can declare."
        return (
            "You would be passing up points: there is more to declare."
            if answer.cards
            else "There is something to declare."
        )

    @property
    def _idle_four(self) -> Cards:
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
    def prompt(self) -> str:
        return "How many points can you declare in runs and fours?"

    @property
    def ask(self) -> Count:
        return Count()

    def _claiming(self, some: Declarations) -> Answer:
        return Answer(numbers=(sum(one.points for one in some),))

    def consequence(self, answer: Answer) -> str:
        return Exercise.consequence(self, answer)


@dataclass(frozen=True)
class Whose(Exercise):
    """`whose H/7S 8S 9S/TD JD QD KD//`: the cards of seats 0 to 3, perhaps with `/leader 1`.

    Only what each seat declares is shown, so its other cards may be left out.
    """

    rules: BeloteRules
    trump: Suit
    hands: tuple[Cards, ...]
    leader: int = 0

    word = "whose"
    beliefs = (wrong.EQUAL_BY_SEAT, wrong.EQUAL_BY_TRUMP)

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        rules, trump = declaring(rules), fields.trump()
        hands = tuple(fields.cards("hand", 0, rules.hand_size) for _ in range(rules.players))
        return cls(rules, trump, hands, fields.leader())

    def fields(self) -> list[str]:
        return [self.trump, *map(codes, self.hands), *optional("leader", self.leader)]

    @cached_property
    def declared(self) -> tuple[Declarations, ...]:
        return tuple(declarations_in(self.rules, hand) for hand in self.hands)

    @cached_property
    def result(self) -> Contest:
        return contest(self.rules, self.trump, self.declared, self.leader)

    @property
    def prompt(self) -> str:
        return "Who scores for these declarations?"

    @property
    def picture(self) -> Picture:
        seats = [(self.leader + step) % self.rules.players for step in range(self.rules.players)]
        rows = tuple(
            Row(f"{seat_name(self.rules, seat)} ({SIDE_WORDS[side_of(seat)]})", _cards_of(self.declared[seat]))
            for seat in seats
            if self.declared[seat]
        )
        order = "The rows are in playing order, from the first lead."
        return Picture(self.trump, rows=rows, facts=(*optional_rule(self.rules), order))

    @property
    def ask(self) -> Ask:
        options = {"we": "Only we do", "they": "Only they do", "both": "Both sides", "neither": "Neither side"}
        return Choose(options | ({"match": "The match is won at once"} if self._whole_suit else {}))

    @property
    def _whole_suit(self) -> bool:
        return any(len(one.cards) == len(Rank) for called in self.declared for one in called)

    @property
    def key(self) -> Answer:
        return self._claiming(self.result.points, self.result.wins_match)

    def _claiming(self, points: Totals, wins_match: bool = False) -> Answer:
        choice = "both" if all(points) else "we" if points[0] else "they" if points[1] else "neither"
        return Answer(choice="match" if wins_match else choice)

    @property
    def explanation(self) -> Explanation:
        side, reason = self.result.side, self.result.reason
        if side is None:
            return Explanation(say(reason), reason.rule)
        loses = any(self.declared[1 - side :: 2]) and not self.result.wins_match
        nothing = f"{SIDES[1 - side]} score nothing for {('theirs', 'ours')[side]}." * loses
        scoring = _cards_of(sum(self.declared[side::2], ()))
        if self._whole_suit and not self.result.wins_match:
            plain_run = f"At this table all eight of a suit count only as a run of {max(RUNS)}."
            return Explanation(sentences(plain_run, say(reason), nothing), Rule.EIGHT_RUN, scoring)
        return Explanation(sentences(say(reason), nothing), reason.rule, scoring)

    def consequence(self, answer: Answer) -> str:
        return "Compare the two sides' best declarations."

    def slips(self) -> Slips:
        ours, theirs = (sum(one.points for called in self.declared[side::2] for one in called) for side in (0, 1))
        yield wrong.BOTH_DECLARE, self._claiming((ours, theirs))
        if ours != theirs:
            yield wrong.BIGGER_TOTAL, self._claiming(for_side(theirs > ours, max(ours, theirs)))
        yield from super().slips()
        if self.result.side is not None and not self.result.wins_match:
            yield wrong.ONLY_THE_BEST, self._claiming(for_side(self.result.side, self.result.reason.numbers[0]))


@dataclass(frozen=True)
class WhosePoints(Whose):
    """`whose-points`, with the fields of `whose`: what each side scores for its declarations."""

    word = "whose-points"

    @property
    def prompt(self) -> str:
        return "What does each side score for these declarations?"

    @property
    def ask(self) -> Count:
        return Count(SIDES)

    def _claiming(self, points: Totals, wins_match: bool = False) -> Answer:
        return Answer(numbers=points)

    def consequence(self, answer: Answer) -> str:
        if [*map(bool, answer.numbers)] == [*map(bool, self.key.numbers)]:
            return "The amount is wrong."
        return super().consequence(answer)


def optional_rule(rules: Rules) -> tuple[str, ...]:
    """The reminder for a game in which declarations are a house rule."""
    reminder = f"Declarations are an optional rule in {rules.game.label}."
    return (reminder,) * ("declarations" in OPTIONS[rules.game])


def _cards_of(some: Declarations) -> Cards:
    return tuple(dict.fromkeys(card for one in some for card in one.cards))
