"""Whose declarations count."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from engine.belote.declarations import RUNS, Contest, contest, declarations_in
from engine.board import Totals, for_side
from engine.cards import Cards, Rank, Suit, codes
from engine.reasons import Rule
from engine.rules import BeloteRules, Rules
from engine.tricks import side_of
from puzzles import misconceptions as wrong
from puzzles.exercise import Answer, Ask, Choose, Count, Exercise, Explanation, Picture, Slips
from puzzles.exercises.declarations import Declarations, cards_of, optional_rule
from puzzles.fields import Fields, declaring, optional
from words.message import Message, sentences
from words.reasons import say
from words.rows import row_of
from words.seats import seat_names, side_names

_SEAT_AND_SIDE = (Message("{seat} (we)"), Message("{seat} (they)"))
_SCORES_NOTHING = (Message("We score nothing for ours."), Message("They score nothing for theirs."))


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
    def prompt(self) -> Message:
        return Message("Who scores for these declarations?")

    @property
    def picture(self) -> Picture:
        seats = [(self.leader + step) % self.rules.players for step in range(self.rules.players)]
        rows = tuple(
            row_of(
                cards_of(self.declared[seat]), _SEAT_AND_SIDE[side_of(seat)].filled(seat=seat_names(self.rules)[seat])
            )
            for seat in seats
            if self.declared[seat]
        )
        order = Message("The rows are in playing order, from the first lead.")
        return Picture(self.trump, rows=rows, facts=(*optional_rule(self.rules), order))

    @property
    def ask(self) -> Ask:
        options = {
            "we": Message("Only we do"),
            "they": Message("Only they do"),
            "both": Message("Both sides"),
            "neither": Message("Neither side"),
        }
        if self._whole_suit:
            options["match"] = Message("The match is won at once")
        return Choose(options)

    @property
    def _whole_suit(self) -> bool:
        return any(len(one.cards) == len(Rank) for called in self.declared for one in called)

    @property
    def key(self) -> Answer:
        return self._claiming(self.result.points, self.result.wins_match)

    def _claiming(self, points: Totals, wins_match: bool = False) -> Answer:
        """The answer of someone who gives the sides these points."""
        ours, theirs = points
        if wins_match:
            return Answer(choice="match")
        if ours:
            return Answer(choice="both" if theirs else "we")
        return Answer(choice="they" if theirs else "neither")

    def _declared_by(self, side: int) -> Declarations:
        return tuple(one for seat, called in enumerate(self.declared) if side_of(seat) == side for one in called)

    @property
    def explanation(self) -> Explanation:
        side, reason = self.result.side, self.result.reason
        if side is None:
            return Explanation(say(reason), reason.rule)
        losers = 1 - side
        nothing = _SCORES_NOTHING[losers] if self._declared_by(losers) and not self.result.wins_match else None
        scoring = cards_of(self._declared_by(side))
        if self._whole_suit and not self.result.wins_match:
            plain_run = Message("At this table all eight of a suit count only as a run of {length}.", length=max(RUNS))
            return Explanation(sentences(plain_run, say(reason), nothing), Rule.EIGHT_RUN, scoring)
        return Explanation(sentences(say(reason), nothing), reason.rule, scoring)

    def consequence(self, answer: Answer) -> Message:
        return Message("Compare the two sides' best declarations.")

    def slips(self) -> Slips:
        ours, theirs = (sum(one.points for one in self._declared_by(side)) for side in (0, 1))
        yield wrong.BOTH_DECLARE, self._claiming((ours, theirs))
        if ours != theirs:
            yield wrong.BIGGER_TOTAL, self._claiming((ours, 0) if ours > theirs else (0, theirs))
        yield from super().slips()
        if self.result.side is not None and not self.result.wins_match:
            yield wrong.ONLY_THE_BEST, self._claiming(for_side(self.result.side, self.result.reason.numbers[0]))


@dataclass(frozen=True)
class WhosePoints(Whose):
    """`whose-points`, with the fields of `whose`: what each side scores for its declarations."""

    word = "whose-points"

    @property
    def prompt(self) -> Message:
        return Message("What does each side score for these declarations?")

    @property
    def ask(self) -> Count:
        return Count(side_names(self.rules))

    def _claiming(self, points: Totals, wins_match: bool = False) -> Answer:
        return Answer(numbers=points)

    def consequence(self, answer: Answer) -> Message:
        right_side_scores = [*map(bool, answer.numbers)] == [*map(bool, self.key.numbers)]
        if right_side_scores:
            return Message("The amount is wrong.")
        return super().consequence(answer)
