import pytest

from coach.experts import consult
from coach.searcher import Searcher
from engine.actions import Play
from engine.cards import card
from support.bot_deals import playing
from support.searchers import NeverReady


def test_only_searches_on_the_same_searcher_share_a_budget():
    one, other = Searcher(), Searcher()
    with one.budget() as first, one.budget() as second, other.budget() as elsewhere:
        assert (first, second, elsewhere) == (1, 0.5, 1)


def test_a_search_that_fails_gives_its_share_back():
    searcher = Searcher()
    with pytest.raises(ValueError, match="failed"), searcher.budget():
        raise ValueError("The search failed.")
    with searcher.budget() as budget:
        assert budget == 1


@pytest.mark.parametrize(("plays", "warm_ups"), [("", 1), ("8C", 0)])
def test_only_a_real_choice_starts_the_solver(plays, warm_ups):
    view, searcher = playing("belote", plays, "JH 9H 7H AS TS 7D TD 7C"), NeverReady()
    assert consult(view, Play(card("7C")), 0, searcher) is None
    assert searcher.warm_ups == warm_ups
