"""Where in a game's course a learner begins, and the address of each lesson."""

from activities.address import Address, Route, address
from engine.rules import Rules
from lessons import catalogue
from lessons.catalogue import course
from lessons.prepare import steps_of
from lessons.schema import Lesson
from lessons.standing import Done, next_in_strategy, steps_left


def opening_step(lesson: Lesson, rules: Rules, done: Done) -> str:
    """The id of the first unfinished step. A finished lesson starts again."""
    left = steps_left(lesson, rules, done)
    return left[0] if left else steps_of(lesson, rules)[0].id


def lesson_address(lesson: Lesson, rules: Rules, done: Done) -> Address:
    """It names the opening step, so that Back returns to that very step. A finished deal gives way to a new one."""
    is_replay = lesson.has_deal and not steps_left(lesson, rules, done)
    step = opening_step(lesson, rules, done)
    return address(Route.LEARN, game=rules.game, lesson=lesson.id, step=step, start=is_replay)


def after_the_opening(rules: Rules, done: Done) -> Address:
    """Where someone who plays cards already begins."""
    return lesson_address(catalogue.lesson(course(rules.game).essential[1]), rules, done)


def strategy_address(rules: Rules, done: Done) -> Address:
    """Where a regular player begins, or goes on."""
    first = catalogue.lesson(course(rules.game).strategy[0])
    return lesson_address(next_in_strategy(rules, done) or first, rules, done)
