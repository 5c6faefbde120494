"""Who wins a match whose target is passed in mid-deal, or whose deals are running out."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from engine.belote.scoring import rounded
from engine.board import Totals, added, match_end_reason, match_winner, winner_at_once
from engine.reasons import Rule
from engine.rules import TARGETS, BeloteRules, Rules
from puzzles import misconceptions as wrong
from puzzles.exercise import Answer, Choose, Exercise, Explanation, Picture, Scoreboard
from puzzles.fields import SIDE_WORDS, Fields, optional
from words.message import Message, counted, sentences
from words.reasons import say
from words.seats import side_names


class _MatchWording(NamedTuple):
    midway: Message
    final: Message
    choices: tuple[Message, Message]
    """By side."""
    wins: tuple[Message, Message]
    """By side."""


_PARTNERS = _MatchWording(
    midway=Message("Halfway through a deal, with the tricks so far, we have **{ours}** and they have **{theirs}**."),
    final=Message("Played out, the deal would leave us on **{ours}** and them on **{theirs}**."),
    choices=(Message("We do"), Message("They do")),
    wins=(Message("We win, with {ours} to {theirs}."), Message("They win, with {theirs} to {ours}.")),
)
_ALONE = _MatchWording(
    midway=Message("Part of the way through a deal, you have **{ours}** and your opponent has **{theirs}**."),
    final=Message("Played out, the deal would leave you on **{ours}** and your opponent on **{theirs}**."),
    choices=(Message("I do"), Message("My opponent does")),
    wins=(Message("You win, with {ours} to {theirs}."), Message("Your opponent wins, with {theirs} to {ours}.")),
)


@dataclass(frozen=True)
class MatchEnd(Exercise):
    """`match 950/900/70/20/20/110`: our and their totals, the points won early in the deal, and those won after.

    In a match of a fixed number of deals this is the last, unless `/left 1` says how many are to follow it.
    """

    before: Totals
    early: Totals
    late: Totals
    deals_left: int = 0

    word = "match"
    beliefs = (wrong.FIRST_PAST, wrong.PLAYED_OUT, wrong.TARGET_DECIDES)

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        before, early, late = (
            (fields.number("score", 2 * TARGETS[-1]), fields.number("score", 2 * TARGETS[-1])) for _ in range(3)
        )
        deals_left = fields.number("left", rules.deals - 1) if rules.deals and fields.has("left") else 0
        return cls(rules, before, early, late, deals_left)

    def fields(self) -> list[str]:
        return [*map(str, self.before + self.early + self.late), *optional("left", self.deals_left)]

    @property
    def _midway(self) -> Totals:
        return added(self.before, self.early)

    @property
    def _final(self) -> Totals:
        ours, theirs = added(self.early, self.late)
        if isinstance(self.rules, BeloteRules):
            ours, theirs = rounded(self.rules, ours), rounded(self.rules, theirs)
        return added(self.before, (ours, theirs))

    @property
    def _number(self) -> int:
        """Which deal this is, in a match of a fixed number of deals."""
        return self.rules.deals - self.deals_left

    @property
    def prompt(self) -> Message:
        if self.rules.has_target:
            return Message("The match is to {target}. Who wins it?", target=self.rules.target)
        return counted(
            "The match is {count} deal, and this is deal {number}. Who wins it?",
            "The match is {count} deals, and this is deal {number}. Who wins it?",
            count=self.rules.deals,
            number=self._number,
        )

    @property
    def picture(self) -> Picture:
        told = (_with_totals(self._wording.midway, self._midway), _with_totals(self._wording.final, self._final))
        rows = ((Message("Totals in mid-deal"), self._midway), (Message("If the deal is played out"), self._final))
        return Picture(scoreboard=Scoreboard(side_names(self.rules), rows, told))

    @property
    def _wording(self) -> _MatchWording:
        return _PARTNERS if self.rules.partnerships else _ALONE

    @property
    def ask(self) -> Choose:
        return Choose({**dict(zip(SIDE_WORDS, self._wording.choices, strict=True)), "nobody": Message("Nobody yet")})

    @property
    def _decisive(self) -> Totals:
        """The totals at the moment when the match is judged."""
        return self._final if winner_at_once(self.rules, self._midway) is None else self._midway

    @property
    def _winner(self) -> int | None:
        return match_winner(self.rules, self._decisive, self._number)

    @property
    def key(self) -> Answer:
        side = self._winner
        return Answer(choice="nobody" if side is None else SIDE_WORDS[side])

    @property
    def explanation(self) -> Explanation:
        totals, side = self._decisive, self._winner
        if side is not None:
            outcome = _with_totals(self._wording.wins[side], totals)
        elif self.deals_left:
            outcome = Message("This is not the last deal, so play on.")
        elif totals[0] == totals[1]:
            outcome = Message("The totals are level, so play on.")
        else:
            outcome = Message("Nobody is there yet.")
        return Explanation(sentences(say(match_end_reason(self.rules)), outcome), Rule.MATCH_END)

    def consequence(self, answer: Answer) -> Message:
        if self.rules.has_target:
            return Message("At what moment are the totals compared with the target?")
        return Message("At what moment are the two totals compared?")


def _with_totals(message: Message, totals: Totals) -> Message:
    return message.filled(ours=totals[0], theirs=totals[1])
