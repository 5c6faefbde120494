import json
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from coach.solver import warmup
from coach.solver.encoding import kernel_rules
from coach.solver.exact import solve
from engine.board import put
from engine.cards import MalformedError, Rank, Suit, cards, without
from engine.position import Position
from engine.rules import OPTIONS, Game, rules_for
from engine.tricks import side_of, winner, worth
from support.rule_sets import restated, variations, with_bonus

ROOT = Path(__file__).parents[2]
CASES = [json.loads(line) for line in (ROOT / "tests/cases/solved.jsonl").read_text().splitlines()]


def answer(case):
    rules = rules_for(case["game"], case["preset"], case["options"])
    values = solve(rules, Suit(case["trump"]), tuple(map(cards, case["hands"])), cards(case["plays"]))
    return {str(card): value for card, value in values.items()}


def test_agrees_with_another_solver_from_several_threads_at_once():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(answer, CASES)) == [case["expect"]["values"] for case in CASES]


def check_along_a_random_line(rules, size, rng):
    """Compare with a plain search over the readable engine, at every turn of a random ending."""
    trump, players = rng.choice(list(Suit)), rules.players
    suits = rng.sample(list(Suit), rng.choice([3, 4]))
    pack = rng.sample([card for card in rules.pack if card.suit in suits], size * players)
    dealt = tuple(tuple(pack[seat::players]) for seat in range(players))

    def step(hands, seat, trick, card):
        hands, trick = put(hands, seat, without(hands[seat], card)), (*trick, card)
        if len(trick) < players:
            return 0, (hands, (seat + 1) % players, trick)
        seat = (seat + 1 + winner(rules, trump, trick)) % players
        points = worth(rules, trump, trick) + (0 if hands[0] else rules.final_trick_bonus)
        return points if side_of(seat) == 0 else 0, (hands, seat, ())

    @cache
    def values(hands, seat, trick):
        found = {}
        for card in Position(rules, trump, trick, hands[seat]).legal:
            gain, after = step(hands, seat, trick, card)
            found[card] = gain + (min if after[1] % 2 else max)(values(*after).values(), default=0)
        return found

    state, plays, won = (dealt, 0, ()), (), 0
    while expected := values(*state):
        found = solve(rules, trump, dealt, plays)
        assert {c.face: value - won for c, value in found.items()} == {c.face: value for c, value in expected.items()}
        card = rng.choice(list(expected))
        gain, state = step(*state, card)
        plays, won = (*plays, card), won + gain


@pytest.mark.parametrize("game", Game)
def test_equals_a_plain_search_under_random_options(game):
    rng = random.Random(game)
    for _ in range(10):
        options = {name: rng.choice(values) for name, values in OPTIONS[game].items()}
        check_along_a_random_line(rules_for(game, "basic", options), 5 if game is Game.BEZIQUE else 4, rng)


@pytest.mark.parametrize(("overtrump", "beat_plain", "partner_exempt"), list(product([False, True], repeat=3)))
def test_equals_a_plain_search_under_each_duty_of_bela(overtrump, beat_plain, partner_exempt):
    options = {"overtrump": overtrump, "beat_plain": beat_plain, "partner_exempt": partner_exempt}
    rng = random.Random(str(options))
    for _ in range(5):
        check_along_a_random_line(rules_for("bela", "basic", options), 3, rng)


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize("bonus", [0, 20, 103])
def test_equals_a_plain_search_under_another_bonus_for_the_last_trick(game, bonus):
    rng = random.Random(f"{game} {bonus}")
    for _ in range(5):
        check_along_a_random_line(with_bonus(rules_for(game), bonus), 3, rng)


@pytest.mark.parametrize("game", [Game.BELOTE, Game.BELA])
def test_the_kernels_can_count_the_points_under_every_option(game):
    for rules in variations(game):
        assert kernel_rules(rules).last_trick_bonus == rules.final_trick_bonus


@pytest.mark.parametrize(
    ("constants", "cause"),
    [
        ({"plain_ranks": {**rules_for("bela").plain_ranks, Rank.JACK: 1}}, "one table"),
        ({"plain_ranks": {**rules_for("bela").plain_ranks, Rank.JACK: 5}}, "worth more than a stronger"),
        ({"last_trick_bonus": 104}, "no more than 255"),
    ],
)
def test_refuses_points_that_the_kernels_would_miscount(constants, cause):
    with pytest.raises(NotImplementedError, match=cause):
        solve(restated(rules_for("bela"), **constants), Suit.SPADES, tuple(map(cards, ("7S", "8S", "9S", "TS"))))


def test_solves_all_eight_tricks_of_bezique_with_twins_unmarked():
    hands = (cards("AS AS TS TS KS KS QS QS"), cards("AH AH TH TH 7D 7D 8D 8D"))
    rules = rules_for("bezique")
    values = solve(rules, Suit.SPADES, hands, cards("AS 7D"))
    assert len(values) == 7
    assert set(values.values()) == {80 + rules.final_trick_bonus}


@pytest.mark.parametrize(
    ("hands", "plays", "cause"),
    [
        ("7S/8S/9S", "", "4 hands"),
        ("7S/8S/9S/TS JS", "", "same number"),
        ("7S/8S/9S/7S", "", "too often"),
        ("7S 7H/8S 8H/9S 9H/TS TH", "7S 8H", "Illegal play"),
        ("7S/8S/9S/TS", "AS", "Illegal play"),
        ("7S/8S/9S/TS", "7S 8S 9S TS", "nothing to solve"),
    ],
)
def test_refuses_what_no_deal_could_produce(hands, plays, cause):
    with pytest.raises(MalformedError, match=cause):
        solve(rules_for("belote"), Suit.CLUBS, tuple(map(cards, hands.split("/"))), cards(plays))


def test_precompiling_loads_nothing_and_warming_up_ends_ready(tmp_path):
    warmup.load()
    script = """
import pathlib, sys, threading
from coach.solver import warmup

def finish():
    for worker in set(threading.enumerate()) - {threading.current_thread()}:
        worker.join()

runs, Child = [], warmup.Child
warmup.Child = lambda main: runs.append(main) or Child(main)
warmup._STAMP = pathlib.Path(sys.argv[1])
warmup.precompile(), warmup.precompile(), finish()
assert not warmup.ready() and "numba" not in sys.modules and "numpy" not in sys.modules
assert not warmup.wait(0)
assert warmup.wait(600) and warmup.ready()
assert len(runs) == 1
"""
    subprocess.run([sys.executable, "-c", script, tmp_path / "stamp"], cwd=ROOT, check=True)
