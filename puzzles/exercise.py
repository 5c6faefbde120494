"""What every exercise is: some cards, a question, and a grade from the engine."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from engine.board import Totals
from engine.cards import Card, Cards, Suit, codes
from engine.reasons import Rule
from engine.rules import Rules
from engine.sheet import Line
from puzzles.fields import Fields
from puzzles.misconceptions import Misconception
from words.message import Message, alone, counted, in_context
from words.rows import CardRow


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
    none: Message | None = None


@dataclass(frozen=True)
class Count:
    """Enter a whole number for each label: one total, or our side's points and then theirs."""

    labels: tuple[Message, ...] = (in_context("box for an answer", "Points"),)
    blank_is_zero: bool = False
    """As on paper, where nothing or a dash stands for no points."""


@dataclass(frozen=True)
class Choose:
    """Press one button. The keys are the choices, and the values their labels."""

    options: Mapping[str, Message]


@dataclass(frozen=True)
class Perform:
    """Make these moves in the right order. The answer's `choice` is those that were made, with spaces between."""

    moves: frozenset[str]


Ask = Pick | Count | Choose | Perform


@dataclass(frozen=True)
class PaperRow:
    label: Message
    cells: tuple[int | None, ...]
    """Each None is left for one of the answer's numbers, in order."""
    total: bool = False


@dataclass(frozen=True)
class Paper:
    """A score as it is kept at a real table, with gaps for the learner to fill."""

    columns: tuple[Message, ...]
    rows: tuple[PaperRow, ...]
    dashes: bool = False
    """No points are written as a dash."""
    counters: bool = False
    """Each number is so many counters."""


@dataclass(frozen=True)
class Scoreboard:
    """Points for both sides. A screen shows them as a table, and speech or a printed sheet says what is `told`."""

    sides: tuple[Message, Message]
    rows: tuple[tuple[Message, Totals], ...]
    told: tuple[Message, ...]
    """The same figures as sentences."""


@dataclass(frozen=True)
class Picture:
    """What lies on the table. The learner is seat 0."""

    trump: Suit | None = None
    trick: Cards = ()
    leader: int = 0
    winning: int | None = None
    """The index of the trick's card that is marked as winning, unless that is the question."""
    rows: tuple[CardRow, ...] = ()
    hand: Cards = ()
    facts: tuple[Message, ...] = ()
    """What the learner must know that neither the cards nor the scoreboard show."""
    scoreboard: Scoreboard | None = None
    facts_before_scoreboard: int = 0
    """How many of the facts are said before the scoreboard's figures."""
    paper: Paper | None = None

    @property
    def all_facts(self) -> tuple[Message, ...]:
        """The facts and the scoreboard's figures, in the order in which a printed sheet says them."""
        told = self.scoreboard.told if self.scoreboard else ()
        return self.facts[: self.facts_before_scoreboard] + told + self.facts[self.facts_before_scoreboard :]


@dataclass(frozen=True)
class Explanation:
    text: Message
    rule: Rule | None
    cards: Cards = ()
    """The cards to light up."""
    tags: Mapping[str, Message] = field(default_factory=dict)
    """A word or number to show on a card, by its code."""
    sheet: tuple[Line, ...] = ()
    winner: Card | None = None
    """The card to mark as winning the trick."""
    barred: Cards = ()
    """The cards that may not be played."""
    opens_with_answer: bool = False
    """Whether the text begins with the answer's cards, so that an answer sheet need not give them twice."""
    custom: str = ""
    """The entry of the reference to link to, where the answer rests on no rule of the engine."""

    @property
    def entry(self) -> str:
        return self.rule or self.custom


@dataclass(frozen=True)
class Grade:
    right: bool
    consequence: Message | None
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

    @classmethod
    def parse(cls, rules: Rules, text: str) -> Self:
        """Read all that follows the word in a text form. Raises MalformedError."""
        fields = Fields(rules, cls.word, text)
        exercise = cls.read(rules, fields)
        fields.finish()
        return exercise

    @classmethod
    def from_text(cls, rules: Rules, text: str) -> Self:
        """The inverse of `str`. Raises MalformedError, also if these rules would not have allowed the position."""
        return cls.parse(rules, text.removeprefix(cls.word))

    @abstractmethod
    def fields(self) -> list[str]:
        """The inverse of `read`."""

    @property
    @abstractmethod
    def prompt(self) -> Message: ...

    @property
    def printed_prompt(self) -> Message:
        """The prompt for paper, where cards are circled and not tapped."""
        return self.prompt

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

    def explanation_after(self, answers: Sequence[Answer]) -> Explanation:
        """For a learner who has given these answers."""
        return self.explanation

    def consequence(self, answer: Answer) -> Message:
        """What is amiss with a wrong answer. This default suits a single number."""
        if len(answer.numbers) != 1:
            return Message("Look at the cards again.")
        if answer.numbers > self.key.numbers:
            return Message("{points} is too many.", points=answer.numbers[0])
        return Message("{points} is too few.", points=answer.numbers[0])

    def accepts(self, answer: Answer) -> bool:
        return self.same(answer, self.key)

    def same(self, one: Answer, other: Answer) -> bool:
        """Whether two answers count as one."""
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
            return Grade(True, None, None, self.explanation)
        diagnosis = next((belief for belief, slip in self.slips() if self.same(slip, answer)), None)
        return Grade(False, self.consequence(answer), diagnosis, self.explanation)

    def spell(self, answer: Answer) -> Message:
        """An answer in a few words, with no full stop: its cards, its numbers or its button's label."""
        match self.ask:
            case Choose(options):
                return options[answer.choice]
            case Pick(none=none):
                return none if none and not answer.cards else alone(answer.cards)
        if len(answer.numbers) == 1:
            return alone(answer.numbers[0])
        ours, theirs = answer.numbers
        return Message("{ours} for us and {theirs} for them", ours=ours, theirs=theirs)

    def cite(self, answer: Answer) -> Message:
        """`spell` for use within a sentence, where a button's label needs quotation marks."""
        is_label = not answer.cards and not answer.numbers
        return Message("“{label}”", label=self.spell(answer)) if is_label else self.spell(answer)

    @property
    def printed_answer(self) -> Message:
        """The right answer as it stands alone on an answer sheet, with its capital and its full stop."""
        if len(self.key.numbers) == 1:
            return counted("{count} point.", "{count} points.", count=self.key.numbers[0])
        return Message("{Answer}.", answer=self.spell(self.key))

    def __str__(self) -> str:
        return f"{self.word} {'/'.join(self.fields())}"
