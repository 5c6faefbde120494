"""The course as /learn shows it: the way to game night, and what lies beside it."""

from dataclasses import dataclass

from activities.game_night import GameNight, Stop, game_night, lesson_stop
from activities.lesson.course import after_the_opening, strategy_address
from activities.scene import Button
from activities.visitor import Visitor
from engine.rules import Game
from lessons.catalogue import course, lesson
from lessons.standing import standing
from words.message import Message, in_context


@dataclass(frozen=True)
class CourseMap:
    night: GameNight
    onward: Button
    shortcuts: tuple[Button, ...]
    """Other ways in, for a learner who has not begun."""
    further: tuple[Stop, ...]
    """The lessons that game night can do without, and the bridge."""


def course_map(game: Game, visitor: Visitor) -> CourseMap:
    rules, done, plan = visitor.rules(game), visitor.learner.steps_done(), course(game)
    night, further = game_night(game, visitor), [lesson(one) for one in (*plan.further, plan.bridge)]
    stops = tuple(lesson_stop(one, rules, done) for one in further)
    if night.next is None:
        return CourseMap(night, night.onward, (), stops)
    if standing(rules, done).started:
        return CourseMap(night, Button(in_context("a course", "Continue"), href=night.next.href), (), stops)
    shortcuts = (
        Button(Message("I play other card games"), href=after_the_opening(rules, done).href),
        Button(further[-1].title, href=stops[-1].href),
        Button(Message("I know the rules: strategy"), href=strategy_address(rules, done).href),
    )
    return CourseMap(night, Button(in_context("a course", "Start"), href=night.next.href), shortcuts, stops)
