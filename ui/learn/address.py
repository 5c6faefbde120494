"""The addresses of the course."""

from engine.rules import Rules
from lessons.schema import Lesson
from lessons.standing import Done, steps_left
from lessons.prepare import steps_of
from ui.links import href


def opening_step(lesson: Lesson, rules: Rules, done: Done) -> str:
    """The first unfinished step. A finished lesson starts again."""
    return (steps_left(lesson, rules, done) or [steps_of(lesson, rules)[0].id])[0]


def lesson_href(lesson: Lesson, rules: Rules, done: Done) -> str:
    """A link that names the step, so that Back returns to that very step."""
    return href("learn", game=rules.game, lesson=lesson.id, step=opening_step(lesson, rules, done))
