from datetime import UTC, datetime, timedelta

import pytest

from activities import home, settings, slots
from activities.address import Address, Route, address
from activities.game_night import game_night
from activities.home import FirstVisit, home_page
from activities.match.opening import open_match
from activities.practice.drill import open_drill
from activities.reference import open_search, open_try_it
from engine.match import Match
from engine.record import write_record
from engine.rules import Game
from progress.values import Attempt
from support.activities import new_visitor, tap
from support.drills import answered, drill_at, solved
from support.play import finish_deal, fixed_match, played_out
from support.saved import attempt
from words.render import speech


@pytest.fixture
def visitor():
    return new_visitor()


def today(visitor):
    return {one.kind: one for one in home_page(Game.BELA, visitor).today}


def test_a_visit_is_a_first_one_until_something_has_been_done(visitor):
    open_match(address(Route.PLAY, game="bela"), visitor)
    drill = drill_at(visitor)
    first = home_page(Game.BELA, visitor)
    assert isinstance(first, FirstVisit) and "Croatia and Bosnia" in speech(first.games[0].about)
    answered(drill)
    assert today(visitor)["course"].href == game_night(Game.BELA, visitor).next.href


def test_what_is_due_comes_first_and_opens_on_the_theme_that_it_names_whatever_round_was_left(visitor):
    solved(drill_at(visitor))
    visitor.learner.record_attempt(Attempt("a", "bela", "count", "sweep", "x", "", False, source="lesson"))
    review = home_page(Game.BELA, visitor).today[0]
    assert speech(review.title) == "Winning every trick"
    assert open_drill(Address.read(review.href), visitor).round.puzzle.theme == "sweep"


def test_the_daily_puzzle_is_ticked_off(visitor):
    visitor.learner.finish_step("opening", "first")
    assert not today(visitor)["daily"].is_done
    answered(open_drill(Address.read(today(visitor)["daily"].href), visitor))
    assert today(visitor)["daily"].is_done


def test_a_regular_player_is_offered_strategy(visitor):
    visitor.set(settings.background_in(Game.BELA), settings.Background.REGULAR)
    assert Address.read(today(visitor)["course"].href).lesson == "strategy"


def test_a_game_in_progress_is_shown_with_its_score_whichever_game_is_open(visitor):
    ended = finish_deal(open_match(address(Route.PLAY, game="belote"), visitor))
    (game,) = home_page(Game.BELA, visitor).open_games
    assert (speech(game.label), game.href) == ("Back to your game of Belote", "./play?game=belote")
    assert all(str(points) in speech(game.standing) for points in ended.saved.deal.totals)
    going_on = tap(ended, ended.scene().buttons[0].action)
    assert set(home_page(Game.BELA, visitor).open_games[0].hand) == set(going_on.saved.view.hand)


def test_a_saved_game_that_cannot_be_read_does_not_break_the_page(visitor):
    visitor.save(slots.guided_match(Game.BELA), "a match", 0)
    assert isinstance(home_page(Game.BELA, visitor), FirstVisit)


@pytest.mark.parametrize("played", list(Game))
def test_whoever_has_played_a_deal_is_not_sent_to_the_opening(visitor, played):
    deal = played_out(fixed_match(played))
    visitor.save(slots.guided_match(played), write_record(Match((deal,))), 0)
    assert Address.read(today(visitor)["course"].href).lesson != "opening"


@pytest.mark.parametrize(("hours", "week", "note"), [(0, "....xx.", "2 days"), (2, ".....x.", "1 day.")])
def test_days_are_counted_by_the_visitors_own_clock(visitor, monkeypatch, hours, week, note):
    monkeypatch.setattr(home, "now", lambda: datetime(2025, 3, 3, 12, tzinfo=UTC))
    for hour in 23, 25:
        visitor.learner.record_attempt(attempt(hour))
    visitor.utc_offset = timedelta(hours=hours)
    shown = home_page(Game.BELA, visitor)
    assert "".join("x" if day.practised else "." for day in shown.week) == week
    assert speech(shown.week[-1].name) == "Mon" and note in speech(shown.days_note)


def test_looking_up_a_rule_of_another_game_does_not_change_the_visitors_game(visitor):
    result = address(Route.RULES, game="bezique", rule="marriage", try_=True)
    assert open_search(result, visitor).game is open_try_it(result, visitor).rules.game is Game.BEZIQUE
    assert visitor.game_at(Address(Route.HOME)) is Game.BELA
    open_search(address(Route.RULES, game="belote"), visitor)
    assert visitor.game_at(Address(Route.HOME)) is Game.BELOTE
