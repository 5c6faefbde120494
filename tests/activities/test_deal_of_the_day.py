from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest

from activities import settings
from activities.activity import Tap
from activities.address import Address
from activities.daily import expert
from activities.daily.attempt import daily_address
from activities.daily.challenge import read_challenge
from activities.daily.deal import daily_deal, result_of, shuffle_of, today
from activities.daily.offers import deal_suggestion
from activities.daily.result import DailyResults
from activities.match.opening import open_match
from activities.practice.past_games import past_games
from activities.review.deal_review import open_review
from coach.advice import Level
from engine.cards import MalformedError, codes
from engine.rules import Game, parse_rules, rules_for
from support.activities import new_visitor, offered, said, same_person, tap, within
from support.play import finish_deal
from support.searchers import FixedBudget, NeverReady
from words.render import card_text


@pytest.fixture(autouse=True)
def no_expert(monkeypatch):
    """On the site it plays in a thread of its own. The day is fixed, so that these tests meet the same cards."""
    monkeypatch.setattr("activities.daily.deal.now", lambda: datetime(2026, 3, 3, 12, tzinfo=UTC))
    monkeypatch.setattr("activities.daily.playing.ask_the_expert", lambda *_: None)


def opened(visitor=None, game=Game.BELA, link=None):
    return open_match(
        Address.read(link) if link else daily_address(game), visitor or new_visitor(searcher=NeverReady())
    )


def played_carelessly(activity):
    while not activity.saved.deal.over:
        view = activity.saved.view
        activity = tap(activity, str(view.actions()[0]))
        if activity.reply.pair_card:
            activity = tap(activity, activity.scene().buttons[0].action)
    return activity


def results(activity):
    return activity.scene().blocks[0]


@pytest.mark.parametrize("game", Game)
def test_everyone_gets_the_same_cards_and_answers_whatever_their_settings(game):
    other = new_visitor(7, searcher=NeverReady())
    other.set(settings.LEVEL, Level.BEGINNER)
    one, two = (finish_deal(opened(visitor, game)).saved.deal for visitor in (None, other))
    assert one == two and one.tricks
    assert daily_deal(today() - timedelta(days=1), rules_for(game)).layout != one.layout


def test_a_days_shuffle_never_changes():
    assert codes(shuffle_of(Game.BELA, date(2026, 1, 1), 0).hands[0]) == "TC KH 9C 7S JS KD"


def test_there_is_one_try_with_no_hint_or_undo_and_it_is_kept():
    activity = opened()
    assert not {"hint", "undo"} & set(offered(activity.scene())) and activity.tapped(Tap("hint")) is activity
    end = finish_deal(activity)
    again = opened(same_person(end.saved.visitor))
    assert again.saved.deal == end.saved.deal and "restart" not in offered(again.scene())
    assert deal_suggestion(again.saved.visitor, Game.BELA).is_done
    assert card_text(past_games(again.saved.visitor, Game.BELA).games[0][0].title) == "Deal of the day"


def test_the_result_stands_beside_the_experts_from_the_same_seat(monkeypatch):
    end = played_carelessly(opened())
    assert end.awaits_the_expert and "still playing" in said(end)
    monkeypatch.setattr(FixedBudget, "run_in_full", lambda _, search, budget: search(budget / 10))
    experts = expert.played_by_the_expert(end.saved.daily, FixedBudget())
    monkeypatch.setattr("activities.daily.playing.experts_deal", lambda _: experts)
    assert experts.layout == end.saved.deal.layout and not end.awaits_the_expert
    assert [line.result for line in results(end).lines] == [result_of(end.saved.deal), result_of(experts)]
    assert "expert" in said(end) and "still playing" not in said(end)


def test_a_challenge_deals_the_friends_rules_and_hides_their_result_until_the_end():
    friend = new_visitor(3, searcher=NeverReady())
    friend.set(settings.rules_of(Game.BELA), parse_rules("bela club"))
    theirs = played_carelessly(opened(friend))
    challenged = opened(link=results(theirs).challenge_href)
    assert challenged.saved.deal.rules == theirs.saved.deal.rules and "challenges you" in card_text(
        challenged.scene().prompt
    )
    assert not any(isinstance(one, DailyResults) for one in within(challenged.scene()))
    end = finish_deal(challenged)
    gap = result_of(end.saved.deal) - result_of(theirs.saved.deal)
    assert ("level" if not gap else f"{abs(gap)} point") in said(end) and "friend" in said(end)
    assert len(results(opened(same_person(end.saved.visitor))).lines) == 2


def test_a_challenge_outlasts_a_chat_app_and_a_damaged_one_says_so():
    link = results(played_carelessly(opened())).challenge_href
    start, _, code = link.rpartition("=")
    assert opened(link=f"{start}={code.upper()}).").challenge
    with pytest.raises(MalformedError, match="cut off"):
        opened(link=link[:-20])


def test_tomorrows_deal_cannot_be_played_today():
    with pytest.raises(MalformedError, match="not been dealt yet"):
        opened(link=daily_address(Game.BELA, today() + timedelta(days=1)).href)


def test_a_challenge_of_the_first_version_still_opens():
    code, moves = (Path(__file__).with_name("fixtures") / "challenge-1.txt").read_text().splitlines()
    assert read_challenge(code).deal.moves_text == moves


def test_the_review_of_a_friends_play_says_whose_it_is_at_every_move():
    end = finish_deal(opened(link=results(played_carelessly(opened())).challenge_href))
    own, friends = (open_review(Address.read(line.review_href), end.saved.visitor) for line in results(end).lines[:2])
    assert own.scene().prompt is None
    stepped = open_review(tap(friends, "next").address, end.saved.visitor)
    assert "Your friend played this deal" in card_text(stepped.scene().prompt)
    assert stepped.game_address == own.game_address
