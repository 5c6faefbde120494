"""The comparison's own words, from the TOML files of this folder."""

from functools import cache
from pathlib import Path
from typing import Literal

from lessons.data import Data, read
from lessons.facts import Text
from lessons.when import When

Topic = Literal["winner", "points", "legal", "melds"]


class Aspect(Data):
    """A row of the side-by-side table. Its cell is `text`, then the wording of those `options` that the game has."""

    section: str
    label: str
    when: When = ""
    text: Text = ()
    options: tuple[str, ...] = ()
    cards: Literal["trump", "plain", "melds"] | None = None


class Example(Data):
    title: str
    topic: Topic
    cards: str


class Trap(Data):
    """A habit learnt under rules that meet `habit`, which goes wrong under rules that meet `table`."""

    habit: When
    table: When
    title: str
    text: Text
    topic: Topic | None = None
    cards: str = ""


class Pitch(Data):
    """Why to learn one game."""

    choose: str
    text: Text


class ComparisonData(Data):
    aspects: tuple[Aspect, ...]
    examples: tuple[Example, ...]
    traps: tuple[Trap, ...]
    pitches: dict[str, Pitch]


@cache
def words() -> ComparisonData:
    files = [read(path, dict[str, object]) for path in Path(__file__).parent.glob("*.toml")]
    return ComparisonData.model_validate({key: value for file in files for key, value in file.items()})
