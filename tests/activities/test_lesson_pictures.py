"""What lies on the table during a lesson is what the step is about."""

import pytest

from activities.lesson.steps import resume_step
from engine.cards import card
from engine.rules import PRESETS, Game, rules_for
from lessons.catalogue import course, lesson
from lessons.prepare import tasks_of
from lessons.tasks import DealTask, QuestionTask
from support.activities import new_visitor, said, tap
from support.courses import opened
from words.voice import Deck


def is_about_a_face_down_pack(task):
    return isinstance(task, QuestionTask) and task.step.exercise.split()[0] in ("deal", "count")


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("game", Game)
def test_no_step_lays_a_table_without_cards_unless_they_are_to_be_dealt_or_turned(game, preset):
    bare = []
    for name in course(game).everything:
        for task in tasks_of(lesson(name), rules_for(game, preset)):
            if isinstance(task, DealTask) or is_about_a_face_down_pack(task):
                continue
            scene = resume_step(task, None).scene(Deck.STANDARD)
            has_cards = any(row.faces for row in scene.rows) or any(seat.card for seat in scene.seats)
            if (scene.seats or scene.stock or scene.trump) and not has_cards:
                bare.append(f"{name}/{task.step.id}")
    assert not bare


def test_the_player_who_forgot_to_draw_sees_seven_cards():
    (hand,) = opened(new_visitor(), "bezique", "bezique-manners", step="no-draw").scene().rows
    assert len(hand.cards) == 7


def test_the_end_of_the_stock_shows_the_meld_and_the_face_up_card_joining_the_hand():
    meld, face_up, hand = opened(new_visitor(), "bezique", "bezique-ending", step="stock-ends").scene().rows
    assert {*meld.cards, *face_up.cards} < set(hand.cards) and len(hand.cards) == 8


def test_whichever_cheap_card_is_first_led_in_bezique_is_the_one_played_and_loses():
    asked = opened(new_visitor(), "bezique", "bezique-deal", step="lose")
    view = asked.step.deal.view(0)
    cheap = [str(one) for one in view.hand if str(one)[0] in "789" and one.suit is not view.trump]
    assert len(cheap) >= 3
    for code in cheap:
        led = tap(asked, code)
        trick = led.step.deal.tricks[-1]
        assert trick.cards[0] == card(code) and trick.winner == 1 and "in its place" not in said(led)
