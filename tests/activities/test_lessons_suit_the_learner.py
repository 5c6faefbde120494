"""A lesson, a summary and the home page heed the cards, the rules and the path that the learner has chosen."""

import pytest

from activities import settings
from activities.game_night import game_night
from activities.practice.dealing import ROUND_LENGTH
from activities.today import next_in_course
from engine.rules import Game
from lessons.catalogue import course
from support.activities import new_visitor, said
from support.courses import mark_as_done, opened, taken, visitor_with
from support.drills import drill_at, solve_many
from words.render import speech
from words.voice import Deck

BELA = Game.BELA


@pytest.fixture
def hungarian():
    visitor = new_visitor()
    visitor.set(settings.deck_of(BELA), Deck.HUNGARIAN)
    return visitor


def test_a_player_of_hungarian_cards_is_asked_for_them_by_their_own_names(hungarian):
    asked = [opened(one, BELA, "hungarian-cards", step="find-knave").scene() for one in (hungarian, new_visitor())]
    assert "under-knave of leaves" in speech(asked[0].prompt) and "jack of spades" in speech(asked[1].prompt)


@pytest.mark.parametrize("name", ["play-tricks", "belote-to-bela"])
def test_whoever_skips_the_opening_gets_a_key_to_hungarian_cards(hungarian, name):
    assert "Leaves are spades" in speech(opened(hungarian, BELA, name).scene().blocks[0].text)
    mark_as_done(hungarian, BELA, "opening")
    assert not any(opened(one, BELA, name).scene().blocks for one in (hungarian, new_visitor()))


def test_a_closing_page_announces_no_switch_that_was_not_made(hungarian):
    assert "You now play" not in said(taken(hungarian, BELA, "hungarian-cards"))
    assert "You now play" not in said(taken(visitor_with("bela club"), BELA, "bela-club"))


def test_after_the_strategy_course_nothing_suggests_a_first_deal():
    visitor = new_visitor()
    mark_as_done(visitor, BELA, *course(BELA).strategy)
    assert next_in_course(visitor, game_night(BELA, visitor)) is None
    assert "finished the strategy course" in said(solve_many(drill_at(visitor, kind="winner"), ROUND_LENGTH)[0])
