"""Keeping a Bezique score with counters."""

from dataclasses import dataclass
from typing import Self

from engine.cards import MalformedError
from engine.rules import Rules
from puzzles.exercise import Answer, Count, Exercise, Explanation, Paper, PaperRow, Picture
from puzzles.fields import Fields, bezique
from words.message import Message, alone, in_context, sentences, sum_of

COUNTERS = {500: 1, 100: 4, 50: 1, 10: 4}
"""How many counters of each value a player has."""
_ONCE_ROUND = 1000


def counters_for(score: int) -> tuple[int, ...]:
    """How many of each value show a score. At a thousand they start again.

    >>> counters_for(780)
    (1, 2, 1, 3)
    """
    counts, left = [], score % _ONCE_ROUND
    for value in COUNTERS:
        count, left = divmod(left, value)
        counts.append(count)
    return tuple(counts)


@dataclass(frozen=True)
class Marker(Exercise):
    """`marker 170/40`: the score that the counters show, and the points to add."""

    before: int
    gained: int

    word = "marker"

    @classmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        before, gained = fields.number("score", 9990), fields.number("points", 990)
        if before % min(COUNTERS) or gained % min(COUNTERS):
            raise MalformedError(Message("Every score in Bezique is a whole number of tens."))
        return cls(bezique(rules), before, gained)

    def fields(self) -> list[str]:
        return [str(self.before), str(self.gained)]

    @property
    def prompt(self) -> Message:
        return Message(
            "You had {before}. Add {points}, and type how many counters of each value show your score now.",
            before=self.before,
            points=self.gained,
        )

    @property
    def picture(self) -> Picture:
        rows = (
            PaperRow(in_context("row of counters", "Before"), counters_for(self.before)),
            PaperRow(in_context("row of counters", "Now"), (None,) * len(COUNTERS), total=True),
        )
        wraps = self.before + self.gained >= _ONCE_ROUND
        facts = (Message("At {points} the counters start again.", points=_ONCE_ROUND),) if wraps else ()
        return Picture(facts=facts, paper=Paper(tuple(map(alone, COUNTERS)), rows, counters=True))

    @property
    def ask(self) -> Count:
        return Count(tuple(Message("Counters worth {points}", points=value) for value in COUNTERS), blank_is_zero=True)

    @property
    def key(self) -> Answer:
        return Answer(numbers=counters_for(self.before + self.gained))

    @property
    def explanation(self) -> Explanation:
        total = Message("{terms} = {total}.", terms=sum_of((self.before, self.gained)), total=self.before + self.gained)
        had = counters_for(self.before)
        has_changed_up = any(now < before for now, before in zip(self.key.numbers, had, strict=True))
        changing = Message("When the small counters run out, change them for a bigger one.") if has_changed_up else None
        return Explanation(sentences(total, changing), None, custom="score-sheet")

    def spell(self, answer: Answer) -> Message:
        used = ((value, count) for value, count in zip(COUNTERS, answer.numbers, strict=True) if count)
        terms = [in_context("counters", "{number} × {value}", number=count, value=value) for value, count in used]
        return alone(sum_of(terms) if terms else 0)

    def consequence(self, answer: Answer) -> Message:
        for (value, owned), count in zip(COUNTERS.items(), answer.numbers, strict=True):
            if count >= min(COUNTERS):
                return Message("Type how many counters you use, not how many points they show.")
            if count > owned and value == max(COUNTERS):
                return Message("You have only {owned} worth {value}.", owned=owned, value=value)
            if count > owned:
                too_many = Message("You have only {owned} worth {value}. Change them for a bigger counter.")
                return too_many.filled(owned=owned, value=value)
        return Message("Those counters show {points}.", points=sum(_values(answer)))


def _values(answer: Answer) -> list[int]:
    return [value * count for value, count in zip(COUNTERS, answer.numbers, strict=True) if count]
