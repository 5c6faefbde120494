"""The comparison's own words, from the TOML files of this folder."""

from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import model_validator

from engine.rules import Game
from lessons.data import Data, Prose, read
from lessons.facts import Text
from lessons.when import When

ASPECTS_FILE = Path(__file__).with_name("aspects.toml")
POSITIONS_FILE = Path(__file__).with_name("positions.toml")

Topic = Literal["winner", "points", "legal", "melds"]


class AspectOption(Data):
    """A field of the rules whose wording goes into a cell. A bare name stands for one with no condition."""

    name: str
    when: When = ""

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: object) -> object:
        return {"name": value} if isinstance(value, str) else value


class Aspect(Data):
    """A row of the side-by-side table. Its cell is `text`, then the wording of those `options` that the game has."""

    id: str
    label: Prose
    when: When = ""
    text: Text = ()
    options: tuple[AspectOption, ...] = ()
    cards: Literal["trump", "plain", "melds"] | None = None
    warning: Text = ()
    """Where these rules would let a learner down at a real table."""


class AspectGroup(Data):
    """A question that tells the games apart. Each answers it with `cards`, `text` and perhaps a `warning`."""

    id: str
    title: Prose
    text: Text = ()
    warning: Text = ()
    cards: Literal["top-trumps", "legal", "best-known"] | None = None
    position: str = ""
    """For `legal`: trump/trick/hand."""
    aspects: tuple[Aspect, ...]


class Example(Data):
    title: Prose
    topic: Topic
    cards: str


class Trap(Data):
    """A habit learnt under rules that meet `habit`, which goes wrong under rules that meet `table`."""

    habit: When
    table: When
    title: Prose
    text: Text
    topic: Topic | None = None
    cards: str = ""


class Pitch(Data):
    """Why to learn one game."""

    title: Text
    text: Text


class ComparisonData(Data):
    examples: tuple[Example, ...]
    traps: tuple[Trap, ...]
    pitches: dict[Game, Pitch]


@cache
def aspect_groups() -> tuple[AspectGroup, ...]:
    return read(ASPECTS_FILE, dict[str, tuple[AspectGroup, ...]], "comparison")["sections"]


@cache
def comparison_data() -> ComparisonData:
    return read(POSITIONS_FILE, ComparisonData, "comparison, {key}")
