"""Whoever plays the game already is led along the strategy course, and never back to a first deal."""

import pytest

from activities import settings
from activities.address import Address, Route
from activities.chosen_path import chosen_path
from activities.game_night import GameNight
from activities.lesson.course_map import course_map
from activities.match.readiness import note_rehearsal
from activities.settings import Background
from engine.rules import Game
from lessons.catalogue import course
from support.activities import new_visitor, said
from support.courses import mark_as_done, opened
from support.drills import answered, drill_at, exercise_of, solved, wrong_answer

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


@pytest.mark.parametrize("goes_well", [True, False])
def test_a_round_that_went_badly_does_not_end_by_saying_ready(goes_well):
    visitor = new_visitor()
    mark_as_done(visitor, BELA, *PLAN.essential)
    note_rehearsal(BELA, visitor, passed=True)
    drill = drill_at(visitor, kind="winner")
    for _ in range(8):
        drill = solved(drill if goes_well else answered(drill, wrong_answer(exercise_of(drill))))
    assert "Round over" in said(drill) and ("ready for game night" in said(drill)) == goes_well
