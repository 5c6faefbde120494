"""The course as /learn shows it: the way to game night, the strategy course, and what lies beside them."""

from dataclasses import dataclass

from activities.chosen_path import needs_only_strategy
from activities.game_night import GameNight, Stop, game_night, lesson_stop
from activities.lesson.course import after_the_opening, strategy_address
from activities.scene import Button
from activities.strategy_path import StrategyPath, strategy_path
from activities.visitor import Visitor
from engine.rules import Game
from lessons.catalogue import course, lesson
from lessons.standing import standing
from words.message import Message, in_context


@dataclass(frozen=True)
class CourseMap:
    night: GameNight
    strategy: StrategyPath
    leads_with_strategy: bool
    """For a regular player, and until they have finished it, for a learner who is ready for game night."""
    onward: Button
    shortcuts: tuple[Button, ...]
    """Other ways in, for a learner who has not begun."""
    further: tuple[Stop, ...]
    """The lessons on neither path, and the bridge."""


def course_map(game: Game, visitor: Visitor) -> CourseMap:
    rules, done, plan = visitor.rules(game), visitor.learner.steps_done(), course(game)
    night, further = game_night(game, visitor), [lesson(one) for one in (*plan.further, plan.bridge)]
    stops = tuple(lesson_stop(one, rules, done) for one in further)
    strategy = strategy_path(rules, done)
    if needs_only_strategy(visitor, game) or (strategy.next and night.next is None):
        onward = Button(Message("Open the lesson"), href=strategy.next.href) if strategy.next else strategy.onward
        return CourseMap(night, strategy, True, onward, (), stops)
    if night.next is None:
        return CourseMap(night, strategy, False, night.onward, (), stops)
    if standing(rules, done).started:
        onward = Button(in_context("a course", "Continue"), href=night.next.href)
        return CourseMap(night, strategy, False, onward, (), stops)
    shortcuts = (
        Button(Message("I play other card games"), href=after_the_opening(rules, done).href),
        Button(further[-1].title, href=stops[-1].href),
        Button(Message("I know the rules: strategy"), href=strategy_address(rules, done).href),
    )
    onward = Button(in_context("a course", "Start"), href=night.next.href)
    return CourseMap(night, strategy, False, onward, shortcuts, stops)
