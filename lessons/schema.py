"""What a lesson file may hold. docs/lessons.md describes each field."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, PlainValidator, model_validator

from engine.actions import Action, parse_action
from engine.board import Totals
from engine.cards import Cards, Suit, cards
from engine.reasons import Rule
from lessons.data import Data, Prose
from lessons.facts import Text
from lessons.skills import Skill
from lessons.tabletop import Goal
from lessons.when import When
from puzzles.theme import PuzzleKind

Id = Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=40)]
"""Saved progress and links use ids, so a published one never changes."""
END = "end"
"""In place of a step's id: the lesson's closing page."""
DeckName = Literal["standard", "hungarian", "double-headed"]

_Cards = Annotated[Cards, PlainValidator(lambda text: cards(str(text)))]
_Action = Annotated[Action, PlainValidator(lambda word: parse_action(str(word)))]
_Actions = Annotated[tuple[Action, ...], PlainValidator(lambda text: tuple(map(parse_action, str(text).split())))]


class _Step(Data):
    id: Id
    say: Text
    when: When = ""
    rules: str = ""
    extra: bool = False
    """A rare case, or more practice. It is offered on the closing page, and the lesson is finished without it."""


class Display(Data):
    label: Prose
    cards: str
    """Codes, or a placeholder that gives cards."""
    trump: Suit | None = None
    """If given, each card's points are written under it."""
    deck: DeckName | None = None


class ReadStep(_Step):
    """A few sentences and some cards to look at."""

    kind: Literal["read"]
    show: tuple[Display, ...] = ()
    rule: Rule | None = None


class QuestionStep(_Step):
    """An exercise, in the text form of `puzzles.text`."""

    kind: Literal["question"]
    exercise: str


class Option(Data):
    text: Text
    reply: Text
    right: bool = False
    when: When = ""


class ChooseStep(_Step):
    """A question of custom, which the engine cannot judge, with a reply to each answer."""

    kind: Literal["choose"]
    show: tuple[Display, ...] = ()
    trump: Suit | None = None
    options: Annotated[tuple[Option, ...], Field(min_length=2)]
    rule: str = ""
    """The id of any entry of the reference."""


class _TableStep(_Step):
    guided: bool = False
    after: Text = ()
    rule: Rule | None = None


class PlayStep(_TableStep):
    """A trick or a short ending, to be played so as to meet a goal."""

    kind: Literal["play"]
    trump: Suit | None = None
    trick: _Cards = ()
    hand: _Cards
    others: tuple[_Cards, ...] = ()
    """The hands of the seats that are still to play, in order."""
    tricks: Annotated[int, Field(ge=1, le=3)] = 1
    stock: bool = False
    goal: Goal = "legal"


class Setup(Data):
    """The cards that matter. Those not named are dealt out to fill the gaps."""

    hands: tuple[_Cards, ...]
    rest: _Cards = ()
    dealer: int | None = None
    trump: Suit | None = None
    """If given, `taker` has already chosen this suit, and the hands are whole."""
    taker: int = 0
    score: Totals | None = None
    """Of the match, when the deal began. Without it, the end of the match is far off."""
    when: When = ""


_Setups = Annotated[tuple[Setup, ...], BeforeValidator(lambda given: given if isinstance(given, list) else [given])]


class _DecisionStep(_TableStep):
    """One decision in a real deal. Without `deal`, it goes on from where the last such step ended."""

    deal: _Setups = ()
    """The first whose condition holds is dealt."""
    before: _Actions = ()
    answer: Annotated[tuple[_Action, ...], Field(min_length=1)]
    also: tuple[_Action, ...] = ()
    """Moves that are as good, but that the script cannot go on from. They pass, and the first answer is played."""
    then: _Actions = ()
    wrong: Text = ()


class ActStep(_DecisionStep):
    """A decision that the rules settle, or the author."""

    kind: Literal["act"]
    calls_when_due: bool = False
    """The right cards call the pair if, and only if, the rules want a call with them."""


class IdeaStep(_DecisionStep):
    """A decision of strategy, which the tests put to the search."""

    kind: Literal["idea"]
    idea: Id
    tempting: Annotated[tuple[_Action, ...], Field(min_length=1)]
    """The mistakes that `wrong` explains."""


class DealStep(_Step):
    """A whole deal, freshly shuffled. The guide does whatever the course has not taught by then."""

    kind: Literal["deal"]


Step = ReadStep | QuestionStep | ChooseStep | PlayStep | ActStep | IdeaStep | DealStep


class Lesson(Data):
    id: Id
    title: Prose
    summary: Prose
    gain: Prose | None = None
    """What the learner can do once it is finished."""
    teaches: tuple[Skill, ...] = ()
    """What the coached deals that follow it may ask for."""
    ideas: tuple[Id, ...] = ()
    """The ideas of strategy that it teaches. Hints and reviews link to it, and it links to their puzzles."""
    shared: bool = False
    """It teaches the same in every course that has it, so finishing it in one finishes it in all."""
    recap: Text
    """What to remember, said on the closing page."""
    rules: str = ""
    deck: DeckName | None = None
    offer: Literal["club-rules", "hungarian-deck"] | None = None
    practice: PuzzleKind | None = None
    """The kind of drill to suggest at the end."""
    steps: Annotated[tuple[Annotated[Step, Field(discriminator="kind")], ...], Field(min_length=1)]

    def __hash__(self) -> int:
        """A lesson is a key of caches, and hashing all its steps is slow."""
        return hash(self.id)

    @property
    def has_deal(self) -> bool:
        return any(step.kind == "deal" for step in self.steps)

    @model_validator(mode="after")
    def _extras_come_last(self) -> Self:
        extras = [step.extra for step in self.steps]
        if extras[0] or extras != sorted(extras):
            raise ValueError("the extra steps should follow all the others")
        return self

    @model_validator(mode="after")
    def _distinct_ids(self) -> Self:
        ids = [*(step.id for step in self.steps), END]
        if repeated := [one for one in ids if ids.count(one) > 1]:
            raise ValueError(f"the step id “{repeated[0]}” is already taken")
        return self
