"""What every exercise is: some cards, a question, and a grade from the engine. All its sentences are card text."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from engine.board import Totals
from engine.cards import Card, Cards, Suit, codes
from engine.names import chips
from engine.reasons import Rule
from engine.rules import BeloteRules, Rules
from engine.sheet import Line
from puzzles.fields import Fields
from puzzles.misconceptions import Misconception


@dataclass(frozen=True)
class Answer:
    """Only the part that the exercise's `ask` calls for is filled in. `Answer()` means "none of these cards"."""

    cards: Cards = ()
    numbers: tuple[int, ...] = ()
    choice: str = ""

    def __str__(self) -> str:
        return self.choice or codes(self.cards) or " ".join(map(str, self.numbers)) or "none"


@dataclass(frozen=True)
class Pick:
    """Tap one card, or with `many` select several. `none` labels a button for answering with no card."""

    cards: Cards
    many: bool = False
    none: str = ""


@dataclass(frozen=True)
class Count:
    """Enter a whole number for each label."""

    labels: tuple[str, ...] = ("Points",)


@dataclass(frozen=True)
class Choose:
    """Press one button. The keys are the choices, and the values their labels."""

    options: Mapping[str, str]


Ask = Pick | Count | Choose
SIDES = ("We", "They")


@dataclass(frozen=True)
class Row:
    label: str
    cards: Cards
    hungarian: bool | None = None
    """Whether these must be Hungarian or French-suited cards. With None they are the learner's usual deck."""


@dataclass(frozen=True)
class Scoreboard:
    """Points for both sides, which a screen can show as a table in place of the facts that are `told`."""

    sides: tuple[str, str]
    rows: tuple[tuple[str, Totals], ...]
    told: tuple[str, ...]


@dataclass(frozen=True)
class Picture:
    """What lies on the table. The learner is seat 0."""

    trump: Suit | None = None
    trick: Cards = ()
    leader: int = 0
    winning: int | None = None
    """The index of the trick's card that is marked as winning, unless that is the question."""
    rows: tuple[Row, ...] = ()
    hand: Cards = ()
    facts: tuple[str, ...] = ()
    """What the learner must know that the cards do not show."""
    scoreboard: Scoreboard | None = None


@dataclass(frozen=True)
class Explanation:
    text: str
    rule: Rule | None
    cards: Cards = ()
    """The cards to light up."""
    tags: Mapping[str, str] = field(default_factory=dict)
    """A word or number to show on a card, by its code."""
    sheet: tuple[Line, ...] = ()
    winner: Card | None = None
    """The card to mark as winning the trick."""
    barred: Cards = ()
    """The cards that may not be played."""


@dataclass(frozen=True)
class Grade:
    right: bool
    consequence: str
    """What is amiss with a wrong answer. It does not give the right one away."""
    misconception: Misconception | None
    explanation: Explanation


Slips = Iterator[tuple[Misconception, Answer]]


@dataclass(frozen=True)
class Exercise(ABC):
    """A question that holds its own cards. `str` gives its text form, which `puzzles.text.parse_exercise` reads."""

    rules: Rules

    word: ClassVar[str]
    """The first word of the text form."""
    beliefs: ClassVar[tuple[Misconception, ...]] = ()
    """The wrong rules to try when diagnosing, likeliest first."""

    @classmethod
    @abstractmethod
    def read(cls, rules: Rules, fields: Fields) -> Self:
        """Take the fields of an untrusted text form. Raises MalformedError."""

    @abstractmethod
    def fields(self) -> list[str]:
        """The inverse of `read`."""

    @property
    @abstractmethod
    def prompt(self) -> str: ...

    @property
    @abstractmethod
    def picture(self) -> Picture: ...

    @property
    @abstractmethod
    def ask(self) -> Ask: ...

    @property
    @abstractmethod
    def key(self) -> Answer:
        """One right answer. `accepts` knows them all."""

    @property
    @abstractmethod
    def explanation(self) -> Explanation: ...

    def consequence(self, answer: Answer) -> str:
        """What is amiss with a wrong answer. This default suits a single number."""
        if len(answer.numbers) != 1:
            return "Look at the cards again."
        return f"{answer.numbers[0]} is too {'many' if answer.numbers > self.key.numbers else 'few'}."

    def accepts(self, answer: Answer) -> bool:
        return self.same(answer, self.key)

    def same(self, one: Answer, other: Answer) -> bool:
        return (set(one.cards), one.numbers, one.choice) == (set(other.cards), other.numbers, other.choice)

    def slips(self) -> Slips:
        """What each misconception would answer here, which may happen to be right."""
        for belief in self.beliefs:
            if (believed := belief.bend(self.rules)) != self.rules:
                yield belief, replace(self, rules=believed).key

    def traps(self) -> list[tuple[Misconception, Answer]]:
        """The misconceptions that this exercise catches, each with its wrong answer."""
        return [(belief, answer) for belief, answer in self.slips() if not self.accepts(answer)]

    def grade(self, answer: Answer) -> Grade:
        if self.accepts(answer):
            return Grade(True, "", None, self.explanation)
        diagnosis = next((belief for belief, slip in self.slips() if self.same(slip, answer)), None)
        return Grade(False, self.consequence(answer), diagnosis, self.explanation)

    def spell(self, answer: Answer) -> str:
        """An answer in a few words."""
        match self.ask:
            case Choose(options):
                return options[answer.choice]
            case Count(labels) if labels == SIDES:
                return "{} for us and {} for them".format(*answer.numbers)
            case Pick(none=none):
                return chips(answer.cards) or none.lower()
        return str(answer.numbers[0])

    def __str__(self) -> str:
        return f"{self.word} {'/'.join(self.fields())}"


def seat_name(rules: Rules, seat: int) -> str:
    if not isinstance(rules, BeloteRules):
        return ("You", "Opponent")[seat]
    following, preceding = ("Left", "Right") if rules.direction == "clockwise" else ("Right", "Left")
    return ("You", following, "Partner", preceding)[seat]


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))
