"""Whoever plays the game already is led along the strategy course, and never back to a first deal."""

import pytest

from activities import settings
from activities.address import Address, Route
from activities.chosen_path import chosen_path
from activities.game_night import GameNight
from activities.lesson.course_map import course_map
from activities.settings import Background
from engine.rules import Game
from lessons.catalogue import course
from support.activities import new_visitor, said
from support.courses import mark_as_done, opened

BELA, PLAN = Game.BELA, course(Game.BELA)


@pytest.mark.parametrize("has_said_so", [True, False])
def test_after_the_strategy_course_the_map_and_a_last_lesson_lead_to_puzzles(has_said_so):
    visitor = new_visitor()
    if has_said_so:
        visitor.set(settings.background_in(BELA), Background.REGULAR)
    mark_as_done(visitor, BELA, *PLAN.strategy, *PLAN.further)
    assert Address.read(course_map(BELA, visitor).onward.href).route is Route.PRACTICE
    assert "finished the strategy course" in said(opened(visitor, BELA, "match", step="end"))


def test_a_beginner_who_has_looked_at_strategy_stays_on_the_way_to_game_night():
    visitor = new_visitor()
    mark_as_done(visitor, BELA, "opening", "strategy")
    assert isinstance(chosen_path(BELA, visitor), GameNight)
