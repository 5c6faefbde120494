"""The lessons on disk, and the order in which each game's course takes them."""

from functools import cache
from pathlib import Path
from typing import Self

from pydantic import ValidationError, model_validator

from engine.rules import Game
from lessons.data import Data, read, tables
from lessons.schema import Id, Lesson

FOLDER = Path(__file__).parent / "course"
OPENING = "opening"


class LessonError(ValueError):
    """A mistake in a lesson file. The message names the file and the step."""

    def __init__(self, lesson_id: str, step: str | None, problem: str) -> None:
        place = f"{lesson_id}.toml, step “{step}”" if step else f"{lesson_id}.toml"
        super().__init__(f"{place}: {problem}")


class Course(Data):
    lessons: tuple[Id, ...]
    essential: tuple[Id, ...]
    bridge: Id

    @property
    def everything(self) -> tuple[str, ...]:
        return OPENING, *self.lessons, self.bridge

    @model_validator(mode="after")
    def _essentials_are_lessons(self) -> Self:
        if strays := set(self.essential) - set(self.lessons):
            raise ValueError(f"{', '.join(sorted(strays))} is essential, but not among the lessons")
        return self


@cache
def course(game: Game) -> Course:
    return read(FOLDER.with_name("courses.toml"), dict[Game, Course])[game]


@cache
def lesson(lesson_id: str) -> Lesson:
    """One of the lessons that a course names. Never give it an id that a visitor typed."""
    return read_lesson(lesson_id, (FOLDER / f"{lesson_id}.toml").read_text("utf-8"))


def read_lesson(lesson_id: str, text: str) -> Lesson:
    """A lesson from its TOML. Raises LessonError."""
    try:
        data = tables(text, f"lesson {lesson_id}")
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
