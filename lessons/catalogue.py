"""The lessons on disk, and the order in which each game's course takes them."""

from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any, Self

from pydantic import ValidationError, model_validator

from engine.rules import Game
from lessons.data import Data, Prose, read, tables
from lessons.schema import Id, Lesson
from lessons.skills import Skill
from words.voice import Deck

FOLDER = Path(__file__).parent / "course"
COURSES_FILE = FOLDER.with_name("courses.toml")
OPENING = "opening"
_HUNGARIAN = "hungarian"


class LessonError(ValueError):
    """A mistake in a lesson file. The message names the file and the step."""

    def __init__(self, lesson_id: str, step: str | None, problem: str) -> None:
        place = f"{lesson_id}.toml, step “{step}”" if step else f"{lesson_id}.toml"
        super().__init__(f"{place}: {problem}")


class CourseLeg(Data):
    """A few lessons that belong together. Most end with a coached deal."""

    title: Prose
    lessons: tuple[Id, ...]


class Course(Data):
    legs: tuple[CourseLeg, ...]
    """The way to game night."""
    strategy: tuple[Id, ...]
    """The strategy course, where a regular player begins."""
    further: tuple[Id, ...]
    club: Id
    bridge: Id
    """For those who know another of the games."""
    known_over_the_bridge: tuple[Id, ...]

    @property
    def essential(self) -> tuple[str, ...]:
        return tuple(one for leg in self.legs for one in leg.lessons)

    @property
    def lessons(self) -> tuple[str, ...]:
        return *self.essential, *self.strategy, *self.further

    @property
    def everything(self) -> tuple[str, ...]:
        return *self.lessons, self.bridge

    def skills_before(self, lesson_id: str) -> frozenset[Skill]:
        """All that the lessons before this one teach."""
        earlier = self.everything[: self.everything.index(lesson_id)]
        return frozenset(skill for one in earlier for skill in lesson(one).teaches)

    def newest_skills(self, lesson_id: str) -> frozenset[Skill]:
        """What the lessons of this one's leg teach."""
        leg = next((leg.lessons for leg in self.legs if lesson_id in leg.lessons), ())
        return frozenset(skill for one in leg for skill in lesson(one).teaches)

    @model_validator(mode="after")
    def _names_its_own_lessons(self) -> Self:
        if strays := {self.club, *self.known_over_the_bridge} - set(self.lessons):
            raise ValueError(f"{', '.join(sorted(strays))} is not among the lessons")
        return self


@cache
def courses() -> dict[Game, Course]:
    return read(COURSES_FILE, dict[Game, Course], "course")


def course(game: Game) -> Course:
    return courses()[game]


def storage_key(one: Lesson, game: Game) -> str:
    """The name under which the steps done in this game's course are kept.

    >>> storage_key(lesson("scoring"), Game.BELA), storage_key(lesson("cards"), Game.BELA)
    ('scoring.bela', 'cards')
    """
    return one.id if one.shared or one.id not in _in_several_courses() else f"{one.id}.{game}"


@cache
def _in_several_courses() -> frozenset[str]:
    uses = Counter(one for plan in courses().values() for one in plan.everything)
    return frozenset(one for one, count in uses.items() if count > 1)


@cache
def lesson(lesson_id: str) -> Lesson:
    """One of the lessons that a course names. Never give it an id that a visitor typed."""
    return read_lesson(lesson_id, _source(lesson_id))


@cache
def worded_for(lesson_id: str, deck: Deck) -> Lesson:
    """The same steps, as a learner whose own cards are `deck` reads them."""
    return read_lesson(lesson_id, _source(lesson_id), deck) if deck.is_hungarian else lesson(lesson_id)


def _source(lesson_id: str) -> str:
    return (FOLDER / f"{lesson_id}.toml").read_text("utf-8")


def _reworded(table: dict[str, Any], deck: Deck) -> dict[str, Any]:
    """With Hungarian cards, the fields under `hungarian` take the place of the table's own."""
    own = {name: value for name, value in table.items() if name != _HUNGARIAN}
    if isinstance(steps := own.get("steps"), list):
        own["steps"] = [_reworded(step, deck) if isinstance(step, dict) else step for step in steps]
    return own | table.get(_HUNGARIAN, {}) if deck.is_hungarian else own


def read_lesson(lesson_id: str, text: str, deck: Deck = Deck.STANDARD) -> Lesson:
    """A lesson from its TOML. Raises LessonError."""
    try:
        data = _reworded(tables(text, f"lesson {lesson_id}"), deck)
        return Lesson.model_validate(data | {"id": lesson_id})
    except ValidationError as error:
        first = error.errors()[0]
        place, step = first["loc"], None
        if len(place) > 1 and isinstance(index := place[1], int):
            table = data["steps"][index]
            step, place = (isinstance(table, dict) and table.get("id")) or f"number {index + 1}", place[3:]
        field, problem = ".".join(map(str, place)), first["msg"].removeprefix("Value error, ")
        raise LessonError(lesson_id, step, f"{field}: {problem}" if field else problem) from None
    except ValueError as error:
        raise LessonError(lesson_id, None, str(error)) from None
