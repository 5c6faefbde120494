"""A tap may reach a new session, which has only the address and storage. It must mean there what it meant before."""

from random import Random

import pytest

from activities.address import Route, address
from activities.deal_codes import deal_code
from activities.lesson.taking import open_lesson
from activities.match.opening import open_match
from activities.practice.drill import open_drill
from activities.review.deal_review import open_review
from engine.rules import Game
from lessons.catalogue import course
from support.activities import new_visitor, offered, said, same_person, tap
from support.drills import drill_at, random_tap
from support.play import NOBODY_DECLARES, finish_deal, fixed_match, guided, match_after, rehearsed, thrown_ace
from support.searchers import NeverReady


def after_gaps(activity, *actions):
    """Each tap goes to a new session, and must move it on, so that it would not be taken a second time."""
    for action in actions:
        verb, *selected = action.split()
        reopened = open_match(activity.address, same_person(activity.saved.visitor))
        position = reopened.position
        assert position == activity.position
        activity = tap(reopened, verb, selected)
        assert activity.position != position, action
    return activity


@pytest.mark.parametrize(("answer", "caller"), [("KH!", 0), ("quiet:KH", None)])
def test_the_pairs_question_is_answered_after_a_gap(answer, caller):
    deal = after_gaps(guided(match_after(NOBODY_DECLARES)), "KH", answer).saved.deal
    assert (len(deal.played_by(0)), deal.pair_seat) == (1, caller)


def test_a_hint_goes_on_from_its_step_after_a_gap():
    assert "Hint 3 of 3" in said(after_gaps(guided(match_after(NOBODY_DECLARES)), "hint", "hint", "hint"))


def test_asides_are_answered_and_closed_after_a_gap():
    match = after_gaps(guided(match_after(NOBODY_DECLARES)), "JH", "last", "back", "order", "order", "order", "last")
    assert "highest trump" in said(match)
    assert "DealSheet" in repr(after_gaps(finish_deal(tap(match, "back")), "score", "score", "score").scene().blocks)


@pytest.mark.parametrize("shown", ["3.score", "0.sure-KH", "0.KH", "9", "0.last", "²"])
def test_an_address_from_another_move_shows_nothing_of_it(shown):
    asked = tap(guided(match_after(NOBODY_DECLARES)), "KH")
    stale = asked.address.changed(at=f"{asked.address.at.partition('.')[0]}.{shown}")
    open_match(stale, asked.saved.visitor).scene()
    played = tap(asked, "KH!")
    assert open_match(stale, asked.saved.visitor).position == played.position


def test_a_rehearsal_declares_and_calls_the_pair_across_gaps():
    rehearsal = rehearsed(match_after(rules="belote declarations=true"))
    deal = after_gaps(rehearsal, "pair", "pick", "pick", "pick", "call 7S 8S 9S", "KH").saved.deal
    assert (deal.announced[0], len(deal.calls)) == ((20,), 1)


def test_a_call_made_in_another_tab_is_shown_before_a_card_is_played_with_it():
    one = rehearsed(match_after(NOBODY_DECLARES))
    other = open_match(one.address, same_person(one.saved.visitor))
    tap(one, "pair")
    other = tap(other, "JH")
    assert "another tab" in said(other) and other.calling and not other.saved.deal.plays


def walk(activity, reopen, steps, rng):
    """Whatever a scene offers, the reopened activity offers at the same position."""
    for _ in range(steps):
        scene, reopened = activity.scene(), reopen(activity.address)
        assert reopened.position == activity.position
        again = reopened.scene()
        assert set(offered(scene)) <= set(offered(again)) and scene.select == again.select
        if not offered(scene):
            return
        activity = activity.tapped(random_tap(scene, rng))


@pytest.mark.parametrize("opened", [guided, rehearsed])
@pytest.mark.parametrize("rules", ["bela club", "belote declarations=true", "bezique"])
def test_a_reopened_game_offers_every_tap(opened, rules):
    start = opened(fixed_match(rules))
    walk(start, lambda address: open_match(address, same_person(start.saved.visitor)), 80, Random(rules))


@pytest.mark.parametrize("game", Game)
@pytest.mark.slow
def test_a_reopened_drill_or_lesson_offers_every_tap(game):
    visitor, rng = new_visitor(), Random(game)
    walk(drill_at(visitor, game, start=True), lambda address: open_drill(address, visitor), 40, rng)
    for lesson in course(game).everything:
        start = open_lesson(address(Route.LEARN, game=game, lesson=lesson), visitor)
        walk(start, lambda address: open_lesson(address, visitor), 20, rng)


def test_a_review_keeps_its_line_and_says_when_a_try_must_wait():
    visitor = new_visitor(searcher=NeverReady())
    review = open_review(address(Route.PLAY, review=deal_code(thrown_ace())), visitor)
    line = tap(tap(review, "try:7C"), "hands")
    assert open_review(line.address, visitor).place == line.place != review.place

    trying = open_review(review.address.changed(at="4r"), visitor)
    for activity, action in [(review, "retry:4"), (trying, "AC"), (trying, "show"), (trying, "back")]:
        assert "did not count" in said(tap(activity, action))
