"""Scoring a whole deal of Belote or bela."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from engine.belote.declarations import declarations_in
from engine.belote.pair import pair_cards
from engine.belote.scoring import Score, Tally, rounded, score_deal
from engine.board import Totals, for_side
from engine.cards import Cards, MalformedError, Suit, cards, codes
from engine.position import physical
from engine.reasons import Rule
from engine.rules import BeloteRules, Rules
from engine.sheet import Line
from engine.tricks import worth
from puzzles import misconceptions as wrong
from puzzles.exercise import Answer, Count, Exercise, Explanation, Picture, Scoreboard, Slips
from puzzles.exercises.declarations import optional_rule
from puzzles.exercises.pile import pile_rows, point_tags
from puzzles.fields import SIDE_WORDS, Fields, declaring, optional, partnership
from words.message import Message, counted, sentences
from words.reasons import say
from words.rows import row_of
from words.seats import side_names

_DECIDING_RULES = (
    Rule.HELD,
    Rule.TRICKLESS,
    Rule.TIE,
    Rule.PAIR_SAFE,
    Rule.PAIR_COUNTS,
    Rule.SWEEP,
    Rule.FALL,
    Rule.ROUNDING,
    Rule.CONTRACT,
)
"""The rules that a score can turn on, rarest first."""

# Each by side.
_TAKERS = (Message("**We are the takers.**"), Message("**They are the takers.**"))
_WON_ALL = (Message("We won all eight tricks."), Message("They won all eight tricks."))
_WON_LAST = (Message("We won the last trick."), Message("They won the last trick."))
_DECLARED = (Message("We declared"), Message("They declared"))
_DECLARED_POINTS = (Message("We declared **{points}**."), Message("They declared **{points}**."))
_HAD_PAIR = (Message("We called the pair."), Message("They called the pair."))
_CALLED_PAIR = (Message("We called the pair"), Message("They called the pair"))


@dataclass(frozen=True)
class DealScore(Exercise):
    """`score H/we/86`: trump, the takers, and our trick points, the last trick's included.

    In place of the number there may be our cards to count: `pile AS KS 7S 8S`, perhaps with `/last`. Then come any of
    `/declared they/7S 8S 9S` (what won the contest), `/pair we`, `/sweep we` and `/held 81`, in that order. The
    declaration may be its points alone: `/declared they/50`.
    """

    rules: BeloteRules
    trump: Suit
    takers: int
    ours: int
    pile: Cards = ()
    declarers: int = 0
    declared: Cards = ()
    pair: int | None = None
    sweep: int | None = None
    held: int = 0
    declared_points: int = 0
    """In place of the cards that were `declared`."""

    word = "score"
    beliefs = (
        wrong.TIE_MADE,
        wrong.TIE_FAILS,
        wrong.PAIR_KEPT,
        wrong.PAIR_LOST,
        wrong.PAIR_COUNTED,
        wrong.SWEEP_FORGOTTEN,
        wrong.TRICKLESS_KEPT,
        wrong.NOT_ROUNDED,
    )

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        rules, trump, takers = partnership(rules), fields.trump(), fields.side("takers")
        if fields.has("pile"):
            pile = fields.cards("pile", 4, 28)
            bonus = rules.last_trick_bonus if fields.flag("last") else 0
            exercise = cls(rules, trump, takers, worth(rules, trump, pile) + bonus, pile)
        else:
            exercise = cls(rules, trump, takers, fields.number("points", rules.trick_total))
        if fields.has("declared"):
            exercise = replace(exercise, rules=declaring(rules), declarers=fields.side("declarers"))
            if fields.is_at_number:
                exercise = replace(exercise, declared_points=fields.number("declaration", 9999))
            else:
                exercise = replace(exercise, declared=physical(rules, cards(fields.text("declaration"))))
            if len(exercise.declared) > rules.hand_size or not any(exercise.tally.declarations):
                raise MalformedError(Message("The declared cards must come from one hand, and hold a run or a four."))
        pair = fields.side("pair") if fields.has("pair") else None
        sweep = fields.side("sweep") if fields.has("sweep") else None
        if sweep is not None and exercise.tally.tricks[sweep] != rules.trick_total:
            raise MalformedError(
                counted(
                    "A side that wins every trick has all {count} trick point.",
                    "A side that wins every trick has all {count} trick points.",
                    count=rules.trick_total,
                )
            )
        return replace(exercise, pair=pair, sweep=sweep, held=fields.number("held", 9999) if fields.has("held") else 0)

    def fields(self) -> list[str]:
        tricks = (
            [f"pile {codes(self.pile)}", *optional("last", self._last_trick == 0)] if self.pile else [str(self.ours)]
        )
        declaration = codes(self.declared) or self.declared_points
        declared = [f"declared {SIDE_WORDS[self.declarers]}", str(declaration)] if declaration else []
        sides = {"pair": self.pair, "sweep": self.sweep}
        named = [f"{name} {SIDE_WORDS[side]}" for name, side in sides.items() if side is not None]
        return [self.trump, SIDE_WORDS[self.takers], *tricks, *declared, *named, *optional("held", self.held)]

    @property
    def _last_trick(self) -> int | None:
        """The side that won the last trick. It is known only from a pile."""
        if not self.pile:
            return None
        return 0 if self.ours > worth(self.rules, self.trump, self.pile) else 1

    @property
    def tally(self) -> Tally:
        in_cards = sum(one.points for one in declarations_in(self.rules, self.declared))
        declared = for_side(self.declarers, in_cards + self.declared_points)
        tricks = (self.ours, self.rules.trick_total - self.ours)
        return Tally(self.takers, tricks, declared, self.pair, self.sweep, self._last_trick)

    @cached_property
    def score(self) -> Score:
        return score_deal(self.rules, self.tally, self.held)

    @property
    def totals(self) -> Totals:
        """What each side has before the takers' result is judged."""
        return next(line.points for line in self.score.lines if line.total)

    @property
    def prompt(self) -> Message:
        return Message("What does each side write down for this deal?")

    @property
    def picture(self) -> Picture:
        facts, scoreboard = [_TAKERS[self.takers]], None
        if self.sweep is not None:
            facts.append(_WON_ALL[self.sweep])
        elif self._last_trick is not None:
            facts.append(_WON_LAST[self._last_trick])
        else:
            scoreboard = self._scoreboard()
        if self.declared_points:
            facts.append(_DECLARED_POINTS[self.declarers].filled(points=self.declared_points))
        facts += self._table_facts()
        rows = pile_rows(Message("All the cards that we won"), self.pile)
        if self.declared:
            rows += (row_of(self.declared, _DECLARED[self.declarers]),)
            facts += optional_rule(self.rules)
        if self.pair is not None:
            rows += (row_of(pair_cards(self.trump), _CALLED_PAIR[self.pair]),)
        return Picture(self.trump, rows=rows, facts=tuple(facts), scoreboard=scoreboard, facts_before_scoreboard=1)

    @property
    def as_told(self) -> tuple[Message, ...]:
        """The whole deal in sentences, as the scorer hears it: only one side's tricks have been counted."""
        facts = [_TAKERS[self.takers]]
        if self.sweep is None:
            facts.append(Message("We have **{points}** in tricks.", points=self.ours))
        else:
            facts.append(_WON_ALL[self.sweep])
        if declared := self.tally.declarations[self.declarers]:
            facts.append(_DECLARED_POINTS[self.declarers].filled(points=declared))
        if self.pair is not None:
            facts.append(_HAD_PAIR[self.pair])
        return (*facts, *self._table_facts())

    def _table_facts(self) -> Iterator[Message]:
        if self.held:
            yield counted(
                "{count} point is held from a level deal.",
                "{count} points are held from a level deal.",
                count=self.held,
            )
        if self.rules.rounding == "tens":
            yield Message("This table rounds its scores to tens.")

    def _scoreboard(self) -> Scoreboard:
        ours, theirs = self.tally.tricks
        told = Message(
            "Trick points, the last trick included: we **{ours}**, they **{theirs}**.", ours=ours, theirs=theirs
        )
        row = (Message("Trick points, the last trick included"), self.tally.tricks)
        return Scoreboard(side_names(self.rules), (row,), (told,))

    @property
    def ask(self) -> Count:
        return Count(side_names(self.rules))

    @property
    def key(self) -> Answer:
        return Answer(numbers=self.score.points)

    @property
    def explanation(self) -> Explanation:
        told = [
            (line.reason.rule, _sentence(line))
            for line in self.score.lines
            if line.reason.rule in _DECIDING_RULES and line.reason.case not in ("totals", "result")
        ]
        if unwritten := self._unwritten():
            told.append(unwritten)
        rule = min((rule for rule, _ in told), key=_DECIDING_RULES.index)
        tags = point_tags(self.rules, self.trump, self.pile)
        return Explanation(sentences(*(text for _, text in told)), rule, tags=tags, sheet=self.score.lines)

    def _unwritten(self) -> tuple[Rule, Message] | None:
        """A rule that mattered, yet has no line on the sheet."""
        if self.sweep is not None:
            trickless = 1 - self.sweep
            if self.tally.declarations[trickless] and self.rules.trickless == "kept":
                return Rule.TRICKLESS, Message("At this table a side with no trick still has what it declared.")
            if self.pair == trickless and self.rules.pair_safe:
                return Rule.PAIR_SAFE, Message("The pair stays with its holder, even with no trick.")
            return None
        if self.pair == self.takers and not self.score.made and not self.rules.pair_safe:
            return Rule.PAIR_SAFE, Message("At this table the pair goes with the rest.")
        ours, theirs = self.tally.tricks
        if ours == theirs or self._takers_ahead_in_tricks == bool(self.score.made):
            return None
        if any(self.tally.declarations):
            return Rule.CONTRACT, Message("The tricks alone would have gone the other way: the totals decide.")
        return Rule.PAIR_COUNTS, Message("The pair counts in the comparison, and here it tips the deal.")

    @property
    def _takers_ahead_in_tricks(self) -> bool:
        return self.tally.tricks[self.takers] > self.tally.tricks[1 - self.takers]

    def consequence(self, answer: Answer) -> Message:
        if answer.numbers[:1] == self.key.numbers[:1]:
            return Message("Our score is right, but theirs is not.")
        if answer.numbers[1:] == self.key.numbers[1:]:
            return Message("Their score is right, but ours is not.")
        return Message("Neither score is right. First work out whether the takers are ahead.")

    def slips(self) -> Slips:
        yield from super().slips()
        if self.held:
            yield wrong.HELD_FORGOTTEN, replace(self, held=0).key
        totals = self.totals
        each_its_own = self._written(totals)
        if totals[0] != totals[1] and each_its_own.numbers[0] == each_its_own.numbers[1]:
            yield wrong.ROUNDED_FIRST, self._as_if_level().key
        if self._takers_ahead_in_tricks:
            yield wrong.TRICKS_DECIDE, each_its_own
        elif self.score.made:
            if totals != self.tally.tricks and totals[0] != totals[1]:
                yield wrong.TRICKS_DECIDE, self._written(for_side(1 - self.takers, sum(totals)))
        else:
            yield wrong.NO_FALL, each_its_own

    def _written(self, points: Totals) -> Answer:
        return Answer(numbers=tuple(rounded(self.rules, side) for side in points))

    def _as_if_level(self) -> Self:
        """The deal with the few trick points that part the two totals shared out."""
        ours, theirs = self.totals
        return replace(self, ours=self.ours + (theirs - ours) // 2, pile=())


def _sentence(line: Line) -> Message:
    """A line of the score sheet, said as a sentence."""
    if line.reason.rule is Rule.PAIR_COUNTS:
        return Message("At this table the pair is left out when the sides are compared.")
    if line.reason.rule is Rule.ROUNDING:
        return Message("Last of all, each score is rounded to the nearest ten, with five going up.")
    return Message("{line}.", line=say(line.reason))
