import pytest

from coach.warning import blunder_warning
from engine.actions import Pass, Play, Take
from engine.cards import Suit, card
from support.bot_deals import bidding, playing
from support.searchers import FixedBudget, NeverReady
from words.render import card_text

DISCARDING = playing("belote", "JH 7H 8H", "AC JC 9C 9D QS 9S 8C 7D")


class Counting(FixedBudget):
    searches, is_busy = 0, False

    def busy(self):
        return self.is_busy

    def run(self, search, budget=1.0):
        self.searches += 1
        return super().run(search, budget)


def test_a_warning_names_the_danger_and_no_other_card_of_the_hand():
    text = card_text(blunder_warning(DISCARDING, Play(card("AC")), FixedBudget()))
    assert text.startswith("[AC] does not beat [JH], so it hands the other side 11 points.")
    assert [one for one in DISCARDING.hand if f"[{one}]" in text] == [card("AC")]


def test_a_small_loss_gets_no_warning():
    searcher = Counting()
    assert blunder_warning(DISCARDING, Play(card("JC")), searcher) is None
    assert searcher.searches == 1


def test_a_hopeless_take_gets_a_warning():
    view = bidding("belote", "7S 8S 7D 8C 9C", "7H")
    assert "makes the contract about" in card_text(blunder_warning(view, Take(Suit.HEARTS), FixedBudget()))


@pytest.mark.parametrize(
    ("view", "action"),
    [
        pytest.param(playing("belote", "AS", "TS 7H 8H 9H 7D 8D 7C 8C"), Play(card("TS")), id="the only card"),
        pytest.param(playing("belote", "AS", "TS 8S 7S 9H 7D 8D 7C 8C"), Play(card("7S")), id="the taught card"),
        pytest.param(playing("belote", "AS", "TS 8S 7S 9H 7D 8D 7C 8C"), Play(card("8S")), id="its equal"),
        pytest.param(bidding("belote", "7S 8S 7D 8C 9C", "7H"), Pass(), id="the taught call"),
    ],
)
def test_a_cheap_look_spares_the_search(view, action):
    searcher = Counting()
    assert blunder_warning(view, action, searcher) is None
    assert searcher.searches == 0


def test_a_move_never_waits_for_the_searcher():
    busy, cold = Counting(), NeverReady()
    busy.is_busy = True
    assert blunder_warning(DISCARDING, Play(card("AC")), busy) is None
    assert blunder_warning(DISCARDING, Play(card("AC")), cold) is None
    assert (busy.searches, cold.warm_ups) == (0, 1)
