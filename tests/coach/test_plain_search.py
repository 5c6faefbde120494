import subprocess
import sys
from random import Random

import pytest

from coach.plain_search import best_value, card_values
from engine.cards import Suit, card, cards
from engine.open_play import OpenPlay
from engine.rules import OPTIONS, Game, parse_rules, rules_for


def minimax(play, last_trick, bonus):
    """Side 0's lead once so many tricks are finished, with no pruning and no memory."""
    if play.over or len(play.tricks) == last_trick:
        ours, theirs = play.points if bonus else play.card_points
        return ours - theirs
    best = min if play.turn % 2 else max
    return best(minimax(play.play(one), last_trick, bonus) for one in play.position.legal)


@pytest.mark.parametrize("bonus", [True, False])
@pytest.mark.parametrize("game", Game)
def test_equals_minimax_over_the_engine_at_every_turn(game, bonus):
    rng = Random(f"{game} {bonus}")
    for _ in range(20):
        rules = rules_for(game, "basic", {name: rng.choice(values) for name, values in OPTIONS[game].items()})
        size = 3 if rules.partnerships else 4
        pack = rng.sample([one for one in rules.pack if one.suit is not Suit.CLUBS], size * rules.players)
        hands = tuple(tuple(pack[seat :: rules.players]) for seat in range(rules.players))
        stock = rules.has_stock and rng.random() < 0.3
        play = OpenPlay(rules, rng.choice([*Suit]), hands, leader=rng.randrange(rules.players), stock=stock)
        last_trick = rng.choice([1, 2, size, size])
        for _ in range(last_trick * rules.players):
            so_far, tricks = play.card_points[0] - play.card_points[1], last_trick - len(play.tricks)
            expected = {one: minimax(play.play(one), last_trick, bonus) - so_far for one in play.position.legal}
            assert card_values(play, tricks, bonus) == expected
            assert best_value(play, tricks, bonus) == minimax(play, last_trick, bonus) - so_far
            play = play.play(rng.choice(play.position.legal))
        assert best_value(play, 0, bonus) == 0


@pytest.mark.parametrize(("table", "bonus"), [("bezique last_trick=32", 10), ("bezique last_trick=24", 0)])
def test_can_count_the_final_trick_alone(table, bonus):
    play = OpenPlay(parse_rules(table), Suit.HEARTS, (cards("AS 7C"), cards("TS 8C")))
    assert card_values(play, card_points=False) == {card("AS"): -bonus, card("7C"): bonus}


def test_no_trick_is_the_final_one_while_there_is_a_stock():
    hands, rules = (cards("AS"), cards("7S")), parse_rules("bezique last_trick=32")
    assert [best_value(OpenPlay(rules, Suit.HEARTS, hands, stock=stock)) for stock in (False, True)] == [20, 10]


def test_the_other_hands_need_cards_only_for_the_tricks_that_are_searched():
    play = OpenPlay(rules_for("belote"), Suit.HEARTS, tuple(map(cards, ("AS 7S 7H", "TS", "8S", "9S"))))
    assert card_values(play, tricks=1) == {card("AS"): 21, card("7S"): -10, card("7H"): 10}


def test_neither_it_nor_the_review_nor_the_puzzles_load_numpy():
    code = "import sys, coach.plain_search, coach.review, puzzles.strategy.themes; assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
