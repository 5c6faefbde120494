"""The way to game night, as the course map and each lesson's end show it."""

import pytest

from activities import settings
from activities.address import Address, Route
from activities.game_night import game_night
from activities.lesson.course_map import course_map
from activities.match.readiness import note_rehearsal
from engine.rules import Game
from lessons.catalogue import course, lesson
from support.activities import new_visitor, said
from support.courses import followed, mark_as_done, opened, taken
from support.lesson_answers import finished
from words.render import speech

BELA = Game.BELA


def notes(visitor, game):
    return {Address.read(stop.href).lesson: stop.note and speech(stop.note) for stop in game_night(game, visitor).stops}


def test_a_newcomer_may_start_at_the_beginning_or_further_on():
    shown = course_map(BELA, new_visitor())
    assert (speech(shown.onward.label), Address.read(shown.onward.href).lesson) == ("Start", "opening")
    assert [Address.read(one.href).lesson for one in shown.shortcuts] == ["play-tricks", "belote-to-bela", "strategy"]


def test_a_lesson_half_done_is_continued_at_its_next_step():
    visitor, (first, second, *_) = new_visitor(), lesson("cards").steps
    visitor.learner.finish_step("cards", first.id)
    shown = course_map(BELA, visitor)
    assert (speech(shown.onward.label), shown.shortcuts) == ("Continue", ())
    assert shown.onward.href == f"./learn?game=bela&lesson=cards&step={second.id}"
    assert (notes(visitor, BELA)["opening"], notes(visitor, BELA)["cards"]) == ("Known", "1 of 5 steps")


@pytest.mark.parametrize("game", Game)
@pytest.mark.slow
def test_the_main_button_leads_through_every_stop_with_one_count(game):
    visitor, essential = new_visitor(), course(game).essential
    onward, total = course_map(game, visitor).onward, len(essential) + 2
    for count, name in enumerate(essential, 1):
        closing = finished(followed(onward, visitor))
        assert closing.lesson.id == name
        onward = next(button for button in closing.scene().buttons if button.href)
        assert lesson(name).offer or f"{count} of {total} done" in said(closing)
        assert speech(course_map(game, visitor).night.count) == f"{count} of {total} done"
    assert Address.read(onward.href).route is Route.PRACTICE
    visitor.set(settings.drilled(game), True)
    assert Address.read(game_night(game, visitor).onward.href).text("mode") == "rehearsal"
    note_rehearsal(game, visitor, passed=False)
    visitor.learner.replace_game("one", game, "rehearsal", "")
    assert game_night(game, visitor).next.kind == "rehearsal"
    note_rehearsal(game, visitor, passed=True)
    night = game_night(game, visitor)
    assert night.next is None and night.done == total and "ready for game night" in speech(night.standing)
    assert speech(night.onward.label) == "Play a match"
    assert Address.read(course_map(game, visitor).onward.href).lesson == course(game).strategy[0]


def test_skipping_the_opening_leaves_the_total_as_it_was():
    visitor = new_visitor()
    total = game_night(BELA, visitor).total
    taken(visitor, BELA, "cards")
    assert (game_night(BELA, visitor).done, game_night(BELA, visitor).total) == (2, total)


def test_someone_who_has_played_a_deal_is_not_asked_whether_they_have_ever_played_cards():
    visitor = new_visitor()
    visitor.learner.replace_game("one", Game.BELOTE, "guided", "")
    assert Address.read(course_map(BELA, visitor).onward.href).lesson == "play-tricks"


def test_only_lessons_that_teach_the_same_are_ticked_off_in_both_games():
    visitor = new_visitor()
    for name in ("cards", "scoring", "pair"):
        taken(visitor, BELA, name)
    in_belote = notes(visitor, Game.BELOTE)
    assert in_belote["cards"] == notes(visitor, BELA)["scoring"] == "Done"
    assert in_belote["scoring"].endswith(" steps") and in_belote["pair"].endswith(" steps")
    assert opened(visitor, Game.BELOTE, "scoring").step_number == 1


@pytest.mark.parametrize("game", Game)
def test_a_bridge_credits_what_is_known_and_leads_to_the_club_lesson(game):
    visitor, plan = new_visitor(), course(game)
    closing = taken(visitor, game, plan.bridge)
    known = [name for name, note in notes(visitor, game).items() if note == "Known"]
    assert known == ["opening", *plan.known_over_the_bridge]
    assert f"ticked off: {len(known)} of" in said(closing)
    club = followed(closing.scene().buttons[0], visitor)
    assert club.lesson.id == plan.club
    after_the_club = followed(finished(club).scene().buttons[-1], visitor)
    assert after_the_club.lesson.id == next(name for name in plan.essential if name not in known)


def test_a_regular_player_is_not_sent_back_to_the_first_deal():
    regular, beginner = new_visitor(), new_visitor()
    mark_as_done(beginner, BELA, "opening")
    onward = [taken(one, BELA, "strategy").scene().buttons[0] for one in (regular, beginner)]
    assert [Address.read(button.href).lesson for button in onward] == ["judging-a-hand", "play-tricks"]
