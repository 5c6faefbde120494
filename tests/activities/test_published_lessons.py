"""What the first release published, as frozen from it: for some rules, the steps of each lesson."""

import json
from pathlib import Path

import pytest

from activities.address import Address
from activities.lesson.course_map import course_map
from engine.rules import parse_rules
from support.courses import opened, visitor_with

PUBLISHED = json.loads((Path(__file__).parent / "fixtures" / "published-steps-1.json").read_text("utf-8"))
"""A set of house rules lists only the lessons whose steps it changes."""


@pytest.mark.parametrize("rules", PUBLISHED)
def test_every_published_step_opens(rules):
    visitor, game = visitor_with(rules), parse_rules(rules).game
    for name, steps in PUBLISHED[rules].items():
        for step in steps.split():
            activity = opened(visitor, game, name, step=step)
            assert (activity.address.lesson, activity.address.step) == (name, step) and activity.scene().prompt


@pytest.mark.parametrize("rules", PUBLISHED)
def test_a_lesson_that_was_finished_stays_finished(rules):
    game = parse_rules(rules).game
    for name, steps in (PUBLISHED[f"{game} basic"] | PUBLISHED[rules]).items():
        visitor = visitor_with(rules)
        for step in steps.split():
            visitor.learner.finish_step(name, step)
        shown = course_map(game, visitor)
        stops = (*shown.night.stops, *shown.strategy.stops, *shown.further)
        done = [Address.read(stop.href).lesson for stop in stops if stop.is_done]
        assert name in done
