"""What the course map offers as a learner goes on."""

from activities.lesson.course import course_map
from engine.rules import Game, rules_for
from lessons.catalogue import course, lesson
from words.render import speech

BELA = rules_for("bela")


def all_steps(*names):
    return {name: {step.id for step in lesson(name).steps} for name in names}


def labels(buttons):
    return [(speech(button.label), button.primary) for button in buttons]


def test_a_newcomer_may_start_or_skip_the_opening():
    shown = course_map(BELA, {})
    assert labels(shown.up_next.links) == [("Start", True), ("Skip: I play cards", False)]
    assert "lesson=cards" in shown.up_next.links[1].href
    assert shown.opening.is_next and (shown.progress.done, shown.progress.total) == (0, 15)


def test_a_lesson_half_done_is_continued_at_its_next_step():
    first, second, *_ = lesson("cards").steps
    shown = course_map(BELA, all_steps("opening") | {"cards": {first.id}})
    cards = shown.lessons[0]
    assert shown.opening.is_done and (cards.steps_done, cards.is_done, cards.is_next) == (1, False, True)
    assert labels(shown.up_next.links) == [("Continue", True)]
    assert shown.up_next.links[0].href == cards.href == f"./learn?game=bela&lesson=cards&step={second.id}"


def test_a_finished_course_leads_to_a_match():
    shown = course_map(BELA, all_steps(*course(Game.BELA).everything))
    assert labels(shown.up_next.links) == [("Play a match", True), ("Practise", False)]
