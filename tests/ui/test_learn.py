"""The course map and a lesson as pages. tests/activities/test_lesson.py has the behaviour."""

import pytest

from activities.game_night import game_night
from engine.rules import Game, rules_for
from lessons.catalogue import course, lesson, storage_key
from lessons.prepare import tasks_of
from progress.learner import Learner
from support.activities import new_visitor
from support.lesson_answers import right_taps
from support.pages import html, open_page, scene, send


def test_the_meter_follows_each_step_and_the_finished_lesson_shows_on_the_map():
    learner = Learner()
    total = game_night(Game.BELA, new_visitor()).total
    assert f"0 of {total} done" in html(open_page("learn", learner, game="bela"))
    app = open_page("learn", learner, game="bela", lesson="opening")
    tasks = [task for task in tasks_of(lesson("opening"), rules_for("bela")) if not task.step.extra]
    for number, task in enumerate(tasks, 1):
        assert f'aria-valuenow="{number}"' in html(app)
        for right in right_taps(task):
            send(app, right.action, right.selected, right.numbers)
        send(app, "next")
    assert "lesson=play-tricks" in scene(app)["buttons"][0]["href"]
    page = html(open_page("learn", learner, game="bela"))
    assert f"1 of {total} done" in page and page.count(' done"><') == page.count('aria-current="step"') == 1


def test_a_learner_who_is_ready_is_told_so_above_the_strategy_courses_own_count():
    learner = Learner()
    for one in map(lesson, course(Game.BELA).essential):
        for step in one.steps:
            learner.finish_step(storage_key(one, Game.BELA), step.id)
    for key in ("drilled.bela", "rehearsed.bela"):
        learner.set_setting(key, "yes")
    top = html(open_page("learn", learner, game="bela")).partition("</section>")[0]
    assert "You are ready for game night" in top and "The strategy course: 0 of" in top


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"game": "poker"}, "Unknown game"),
        ({"game": "bela", "lesson": "<b>nothing"}, "has no lesson “<bdi>&lt;b&gt;nothing</bdi>”"),
        ({"game": "bela", "lesson": "bezique-cards"}, "has no lesson"),
        ({"game": "bela", "lesson": "cards", "step": "nowhere"}, "no such step"),
    ],
)
def test_an_unknown_value_gets_a_message_and_a_way_on(query, message):
    page = html(open_page("learn", Learner(), **query))
    assert message in page and "./learn?game=bela" in page
