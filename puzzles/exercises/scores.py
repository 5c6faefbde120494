"""Scoring a whole deal of Belote or bela, and the end of a match."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from engine.belote.declarations import declarations_in, pair_cards
from engine.belote.scoring import Score, Tally, score_deal
from engine.board import Totals, added, for_side, match_winner
from engine.cards import Cards, MalformedError, Suit, cards, codes
from engine.position import physical
from engine.reasons import Reason, Rule
from engine.rules import LAST_TRICK, TARGETS, BeloteRules, Rules
from engine.sheet import Line
from engine.tricks import worth
from engine.wording import say
from puzzles import misconceptions as wrong
from puzzles.exercise import (
    SIDES,
    Answer,
    Choose,
    Count,
    Exercise,
    Explanation,
    Picture,
    Row,
    Scoreboard,
    Slips,
    sentences,
)
from puzzles.exercises.declarations import optional_rule
from puzzles.exercises.tricks import pile_rows
from puzzles.fields import SIDE_WORDS, Fields, declaring, optional, partnership

_TELLING = (Rule.HELD, Rule.TRICKLESS, Rule.TIE, Rule.PAIR_SAFE, Rule.PAIR_COUNTS, Rule.SWEEP, Rule.FALL, Rule.CONTRACT)
"""The rules that a score can turn on, rarest first."""


@dataclass(frozen=True)
class DealScore(Exercise):
    """`score H/we/86`: trump, the takers, and our trick points, the last trick's included.

    In place of the number there may be our cards to count: `pile AS KS 7S 8S`, perhaps with `/last`. Then come any of
    `/declared they/7S 8S 9S` (what won the contest), `/pair we`, `/sweep we` and `/held 81`, in that order.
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

    word = "score"
    beliefs = (
        wrong.TIE_MADE,
        wrong.TIE_FAILS,
        wrong.PAIR_KEPT,
        wrong.PAIR_LOST,
        wrong.PAIR_COUNTED,
        wrong.SWEEP_FORGOTTEN,
        wrong.TRICKLESS_KEPT,
    )

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        rules, trump, takers = partnership(rules), fields.trump(), fields.side("takers")
        pile = fields.cards("pile", 4, 28) if fields.has("pile") else ()
        ours = worth(rules, trump, pile) + LAST_TRICK * fields.flag("last") if pile else None
        exercise = cls(rules, trump, takers, fields.number("points", rules.trick_total) if ours is None else ours, pile)
        if fields.has("declared"):
            side, declared = fields.side("declarers"), physical(rules, cards(fields.text("declaration")))
            exercise = replace(exercise, rules=declaring(rules), declarers=side, declared=declared)
            if len(declared) > rules.hand_size or not any(exercise.tally.declarations):
                raise MalformedError("The declared cards must come from one hand, and hold a run or a four.")
        pair = fields.side("pair") if fields.has("pair") else None
        sweep = fields.side("sweep") if fields.has("sweep") else None
        if sweep is not None and exercise.tally.tricks[sweep] != rules.trick_total:
            raise MalformedError(f"A side that wins every trick has all {rules.trick_total} trick points.")
        return replace(exercise, pair=pair, sweep=sweep, held=fields.number("held", 9999) if fields.has("held") else 0)

    def fields(self) -> list[str]:
        tricks = [f"pile {codes(self.pile)}", *optional("last", self._last)] if self.pile else [str(self.ours)]
        declared = [f"declared {SIDE_WORDS[self.declarers]}", codes(self.declared)] * bool(self.declared)
        sides = {"pair": self.pair, "sweep": self.sweep}
        named = [f"{name} {SIDE_WORDS[side]}" for name, side in sides.items() if side is not None]
        return [self.trump, SIDE_WORDS[self.takers], *tricks, *declared, *named, *optional("held", self.held)]

    @property
    def _last(self) -> bool:
        return self.ours > worth(self.rules, self.trump, self.pile)

    @property
    def tally(self) -> Tally:
        declared = for_side(self.declarers, sum(one.points for one in declarations_in(self.rules, self.declared)))
        tricks = (self.ours, self.rules.trick_total - self.ours)
        return Tally(self.takers, tricks, declared, self.pair, self.sweep, 1 - self._last if self.pile else None)

    @cached_property
    def score(self) -> Score:
        return score_deal(self.rules, self.tally, self.held)

    @property
    def prompt(self) -> str:
        return "What does each side write down for this deal?"

    @property
    def picture(self) -> Picture:
        scoreboard = None
        if self.sweep is not None:
            tricks = f"{SIDES[self.sweep]} won all eight tricks."
        elif self.pile:
            tricks = f"{SIDES[not self._last]} won the last trick."
        else:
            tricks = "Trick points, the last trick included: we **{}**, they **{}**.".format(*self.tally.tricks)
            scoreboard = Scoreboard(SIDES, (("Trick points, the last trick included", self.tally.tricks),), (tricks,))
        facts = [f"**{SIDES[self.takers]} are the takers.**", tricks]
        facts += [f"{self.held} points are held from a level deal."] * bool(self.held)
        rows = pile_rows("All the cards that we won", self.pile)
        if self.declared:
            rows += (Row(f"{SIDES[self.declarers]} declared", self.declared),)
            facts += optional_rule(self.rules)
        if self.pair is not None:
            rows += (Row(f"{SIDES[self.pair]} called the pair", pair_cards(self.trump)),)
        return Picture(self.trump, rows=rows, facts=tuple(facts), scoreboard=scoreboard)

    @property
    def ask(self) -> Count:
        return Count(SIDES)

    @property
    def key(self) -> Answer:
        return Answer(numbers=self.score.points)

    @property
    def explanation(self) -> Explanation:
        told = [
            (line.reason.rule, _sentence(line))
            for line in self.score.lines
            if line.reason.rule in _TELLING and line.reason.case not in ("totals", "result")
        ]
        told += self._unwritten()
        rule = min((rule for rule, _ in told), key=_TELLING.index)
        tags = {str(card): str(n) for card in self.pile if (n := self.rules.points(card, self.trump))}
        return Explanation(sentences(*(text for _, text in told)), rule, tags=tags, sheet=self.score.lines)

    def _unwritten(self) -> list[tuple[Rule, str]]:
        """The rules that mattered, yet have no line on the sheet."""
        notes, tricks = [], self.tally.tricks
        if self.sweep is not None:
            if self.tally.declarations[1 - self.sweep] and self.rules.trickless == "kept":
                notes.append((Rule.TRICKLESS, "At this table a side with no trick still has what it declared."))
            elif self.pair == 1 - self.sweep and self.rules.pair_safe:
                notes.append((Rule.PAIR_SAFE, "The pair stays with its holder, even with no trick."))
        elif self.pair == self.takers and not self.score.made and not self.rules.pair_safe:
            notes.append((Rule.PAIR_SAFE, "At this table the pair goes with the rest."))
        elif (tricks[self.takers] > tricks[1 - self.takers]) != bool(self.score.made) and tricks[0] != tricks[1]:
            if self.declared:
                notes.append((Rule.CONTRACT, "The tricks alone would have gone the other way: the totals decide."))
            else:
                notes.append((Rule.PAIR_COUNTS, "The pair counts in the comparison, and here it tips the deal."))
        return notes

    def consequence(self, answer: Answer) -> str:
        right = [given == due for given, due in zip(answer.numbers, self.key.numbers, strict=False)]
        if any(right):
            return "Our score is right, but theirs is not." if right[0] else "Their score is right, but ours is not."
        return "That is not what either side writes down."

    def slips(self) -> Slips:
        yield from super().slips()
        if self.held:
            yield wrong.HELD_FORGOTTEN, replace(self, held=0).key
        totals = next(line.points for line in self.score.lines if line.total)
        tricks_ahead = self.tally.tricks[self.takers] > self.tally.tricks[1 - self.takers]
        if tricks_ahead:
            yield wrong.TRICKS_DECIDE, Answer(numbers=totals)
        elif self.score.made:
            if totals != self.tally.tricks and totals[0] != totals[1]:
                yield wrong.TRICKS_DECIDE, Answer(numbers=for_side(1 - self.takers, sum(totals)))
        else:
            yield wrong.NO_FALL, Answer(numbers=totals)


def _sentence(line: Line) -> str:
    if line.reason.rule is Rule.PAIR_COUNTS:
        return "At this table the pair is left out when the sides are compared."
    return f"{say(line.reason)}."


class _Sides(NamedTuple):
    names: tuple[str, str]
    midway: str
    final: str
    choices: tuple[str, str]
    wins: tuple[str, str]


_PARTNERS = _Sides(
    SIDES,
    "Halfway through a deal, with the tricks so far, we have **{}** and they have **{}**.",
    "Played out, the deal would leave us on **{}** and them on **{}**.",
    ("We do", "They do"),
    ("We win, with {} to {}.", "They win, with {} to {}."),
)
_ALONE = _Sides(
    ("You", "Opponent"),
    "Part of the way through a deal, you have **{}** and your opponent has **{}**.",
    "Played out, the deal would leave you on **{}** and your opponent on **{}**.",
    ("I do", "My opponent does"),
    ("You win, with {} to {}.", "Your opponent wins, with {} to {}."),
)


@dataclass(frozen=True)
class MatchEnd(Exercise):
    """`match 950/900/70/20/20/110`: our and their totals, the points won early in the deal, and those won after."""

    before: Totals
    early: Totals
    late: Totals

    word = "match"
    beliefs = (wrong.FIRST_PAST, wrong.PLAYED_OUT)

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        before, early, late = (
            (fields.number("score", 2 * TARGETS[-1]), fields.number("score", 2 * TARGETS[-1])) for _ in range(3)
        )
        return cls(rules, before, early, late)

    def fields(self) -> list[str]:
        return [*map(str, self.before + self.early + self.late)]

    @property
    def _midway(self) -> Totals:
        return added(self.before, self.early)

    @property
    def _final(self) -> Totals:
        return added(self._midway, self.late)

    @property
    def prompt(self) -> str:
        return f"The match is to {self.rules.target}. Who wins it?"

    @property
    def picture(self) -> Picture:
        facts = (self._words.midway.format(*self._midway), self._words.final.format(*self._final))
        rows = (("Totals in mid-deal", self._midway), ("If the deal is played out", self._final))
        return Picture(facts=facts, scoreboard=Scoreboard(self._words.names, rows, facts))

    @property
    def _words(self) -> _Sides:
        return _PARTNERS if isinstance(self.rules, BeloteRules) else _ALONE

    @property
    def ask(self) -> Choose:
        return Choose({**dict(zip(SIDE_WORDS, self._words.choices, strict=True)), "nobody": "Nobody yet"})

    @property
    def _decisive(self) -> Totals:
        early = self.rules.match_end == "at_once" and match_winner(self.rules, self._midway) is not None
        return self._midway if early else self._final

    @property
    def key(self) -> Answer:
        side = match_winner(self.rules, self._decisive)
        return Answer(choice="nobody" if side is None else SIDE_WORDS[side])

    @property
    def explanation(self) -> Explanation:
        totals, side = self._decisive, match_winner(self.rules, self._decisive)
        if side is not None:
            outcome = self._words.wins[side].format(max(totals), min(totals))
        else:
            outcome = "The totals are level, so play on." if totals[0] == totals[1] else "Nobody is there yet."
        rule = say(Reason(Rule.MATCH_END, self.rules.match_end, numbers=(self.rules.target,)))
        return Explanation(sentences(rule, outcome), Rule.MATCH_END)

    def consequence(self, answer: Answer) -> str:
        return "At what moment are the totals compared with the target?"
