import pytest

from activities.activity import Tap
from activities.lesson.steps import resume_step
from engine.rules import Game, rules_for
from lessons.catalogue import LessonError
from lessons.data import tables
from lessons.prepare import tasks_of
from lessons.schema import Lesson
from support.activities import offered
from words.render import speech
from words.voice import Deck

LESSON = """
id = "asking"
title = "Asking"
summary = "One question."
recap = "That was all."

[[steps]]
id = "total"
kind = "choose"
say = "How many points are there?"
rule = "last-trick"
options = [
  { text = "{card_total}", reply = "Those are the cards alone." },
  { text = "{total}", reply = "With the last trick.", right = true, when = "partnerships" },
  { text = "None", reply = "There are some." },
]
"""


def task_for(game):
    return tasks_of(Lesson.model_validate(tables(LESSON, "")), rules_for(game))[0]


def test_a_wrong_option_gets_its_reply_and_is_spent_and_the_right_one_ends_the_step():
    missed = resume_step(task_for("bela"), Game.BELA).tapped(Tap("choose:0"))
    scene = missed.scene(Deck.STANDARD)
    assert speech(scene.feedback.text) == "Not quite. Try again. Those are the cards alone."
    assert offered(scene) == ["choose:1", "choose:2"]
    assert missed.tapped(Tap("choose:0")) is missed and not missed.is_over
    solved = missed.tapped(Tap("choose:1"))
    assert solved.is_over and solved.outcome == "missed" and solved.tapped(Tap("choose:2")) is solved
    assert solved.scene(Deck.STANDARD).feedback.rule_href.endswith("rule=last-trick")
    assert resume_step(solved.task, Game.BELA, f"junk 7 {solved.work}") == solved


def test_a_step_with_no_right_option_under_some_rules_is_reported():
    with pytest.raises(LessonError, match="a right option"):
        task_for("bezique")
