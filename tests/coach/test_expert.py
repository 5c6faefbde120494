import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from coach.advice import Level, choose
from coach.belote import expert
from coach.belote.expert.averaging import Trials, averaged
from coach.belote.expert.determinization import column_of, consistent_worlds, likely_worlds
from coach.belote.expert.open_play import perfect_lead
from coach.belote.expert.scores import scores
from coach.solver import policy_network
from coach.solver.encoding import Encoding
from coach.solver.playout import ANY_CARD, SWEPT, play_out
from coach.values import ActionValue
from engine.actions import Pass, Play, Take
from engine.belote.deal import BeloteDeal
from engine.board import Phase
from engine.cards import MalformedError, Suit, card, cards
from engine.layout import Layout, shuffled
from engine.match import history
from engine.open_play import OpenPlay
from engine.replay import view_in_play
from engine.rules import OPTIONS, Game, rules_for
from engine.tricks import side_of
from support.rule_sets import with_bonus

BELOTE, BELA = rules_for("belote", "club"), rules_for("bela")
SMALL = 0.02


def steady(view):
    return choose(view, Level.STEADY, 0)


def played_deal(seed):
    """A whole deal by steady players, under random options."""
    rng = random.Random(seed)
    game = rng.choice([Game.BELOTE, Game.BELA])
    options = {name: rng.choice(values) for name, values in OPTIONS[game].items()} | {"target": 1000}
    rules = rules_for(game, "basic", options)
    for _ in range(50):
        deal = BeloteDeal.start(rules, shuffled(rules, rng.randrange(4), rng), held=rng.choice([0, 81]))
        while not deal.over:
            deal = deal.apply(steady(deal.view(deal.turn)))
        if deal.score:
            return deal
    pytest.fail("Nobody ever took.")


def in_play(deal):
    return [state for state in history(deal) if state.phase is Phase.PLAY]


def hands_of(world, code):
    return tuple(tuple(one for one, bit in code.bit.items() if mask >> bit & 1) for mask in world.tolist())


def first_to_speak(rules, hand, turn_up=""):
    shown = cards(hand) + cards(turn_up)
    rest, size = tuple(one for one in rules.pack if one not in shown), rules.first_cards
    hands = (cards(hand), *(rest[start : start + size] for start in range(0, 3 * size, size)))
    return BeloteDeal.start(rules, Layout(3, hands, cards(turn_up) + rest[3 * size :]))


@pytest.mark.parametrize("seed", range(6))
def test_every_world_could_have_been_the_deal(seed):
    for state in in_play(played_deal(seed))[seed::6]:
        view, code = state.view(state.turn), Encoding(state.rules, state.trump)
        for world in consistent_worlds(view, code, np.random.default_rng(seed), 6):
            hands = hands_of(world, code)
            assert sorted(sum(hands, ())) == sorted(view.rules.pack)
            left = OpenPlay(view.rules, view.trump, hands).play_all(view.plays).hands
            assert set(left[column_of(view, view.seat)]) == set(view.hand)
            for seat, shown in enumerate(view.shown):
                assert all(set(one.cards) <= set(hands[column_of(view, seat)]) for one in shown)
            if view.turn_up:
                assert view.turn_up in hands[column_of(view, view.turn_up_holder)]


def test_consistent_worlds_are_equally_likely():
    state = in_play(played_deal(3))[24]
    view = state.view(state.turn)
    worlds = consistent_worlds(view, Encoding(view.rules, view.trump), np.random.default_rng(0), 40_000)
    counts = Counter(map(tuple, worlds.tolist())).values()
    assert 1 < len(counts) < 90, "some of the 90 ways to share six cards are ruled out"
    assert max(counts) < 1.4 * min(counts)


def test_the_taker_is_credited_with_the_jack_but_not_for_certain():
    view = view_in_play(BELOTE, Suit.HEARTS, 1, 0, cards("7H AS 8S 7S KD 8D QC 9C"), ())
    code = Encoding(BELOTE, Suit.HEARTS)
    worlds = likely_worlds(view, code, np.random.default_rng(0), 2000, 2000)
    assert 0.55 < np.average(worlds.hands[:, 1] >> code.bit[card("JH")] & 1, weights=worlds.weights) < 0.95


def test_a_ten_lost_under_an_ace_was_probably_bare():
    view = view_in_play(BELOTE, Suit.HEARTS, 0, 0, cards("JH 9H 7H KD 8D QC 9C"), cards("AS 7S 8S TS"))
    code = Encoding(BELOTE, Suit.HEARTS)
    worlds = likely_worlds(view, code, np.random.default_rng(0), 2000, 2000)
    spades = code.mask(cards("9S JS QS KS"))
    second, fourth = (np.average(worlds.hands[:, seat] & spades > 0, weights=worlds.weights) for seat in (1, 3))
    assert fourth < second - 0.25


@pytest.mark.parametrize("seed", range(30))
def test_scores_a_deal_as_the_engine_does(seed):
    deal = played_deal(seed)
    states, code = in_play(deal), Encoding(deal.rules, deal.trump)
    world = np.array([[code.mask(states[0].hands[deal.after(deal.first, step)]) for step in range(4)]])
    outcome = play_out(world, code.rules, 0, code.bits(deal.plays), np.array([ANY_CARD])).outcomes
    assert (outcome[0, 0] in (deal.rules.trick_total + 1, SWEPT)) == (
        len({side_of(trick.winner) for trick in deal.tricks}) == 1
    )
    for state in (states[0], states[9], states[-1]):
        if state.contest or deal.contest is None or deal.contest.reason.rule != "equal-declarations":
            lead, made, _ = scores(state.view(state.turn), code, deal.taker, world, outcome)
            side = side_of(state.turn)
            assert lead[0, 0] == deal.score.points[side] - deal.score.points[1 - side]
            assert made[0, 0] == bool(deal.score.made)


def test_simulates_and_solves_a_deal_as_the_engine_scores_it_under_another_bonus_for_the_last_trick():
    rules, rng, sides_with_tricks = with_bonus(BELA, 60), random.Random(0), set()
    while len(sides_with_tricks) < 3:
        deal = BeloteDeal.start(rules, shuffled(rules, 3, rng))
        while not deal.over:
            deal = deal.apply(steady(deal.view(deal.turn)))
        states, code = in_play(deal), Encoding(rules, deal.trump)
        world = np.array([[*map(code.mask, states[0].hands)]])
        outcome = play_out(world, code.rules, 0, code.bits(deal.plays), np.array([ANY_CARD])).outcomes
        lead = deal.score.points[0] - deal.score.points[1]
        assert scores(states[-1].view(0), code, deal.taker, world, outcome)[0].item() == lead
        assert perfect_lead(states[-4], 0) == lead
        sides_with_tricks.add(frozenset(side_of(trick.winner) for trick in deal.tricks))


def test_figures_cover_every_card_and_sharpen_with_the_budget():
    view = view_in_play(BELA, Suit.HEARTS, 0, 0, cards("JH 9H AH 7H AS TS 8D 7C"), ())
    rough, fine = (expert.weigh(view, 1, budget) for budget in (SMALL, 0.3))
    assert {one.action.card for one in fine} == set(view.hand)
    assert fine[0].error == 0
    assert [one.points for one in fine] == sorted((one.points for one in fine), reverse=True)
    assert fine[0].action.card in cards("JH 9H AH") and fine[0].made > 0.9
    assert 0 < fine[-1].error < rough[-1].error / 2
    assert rough != expert.weigh(view, 2, SMALL)


def test_the_error_is_that_of_the_paired_difference():
    lead = np.array([[100.0, 98], [-100, -106], [0, -2], [50, 44]])
    first, second = averaged([Pass(), Take(Suit.CLUBS)], np.ones(4), Trials(1.0, lead, lead > 0, lead))
    assert (first.points - second.points, second.error, second.made) == (4, 1, 0.5)


@pytest.mark.parametrize(
    ("rules", "hand", "turn_up", "call"),
    [
        (BELOTE, "9H AH AS 7C 8D", "JH", Take(Suit.HEARTS)),
        (BELOTE, "7H 8S QS 7C 8D", "KH", Pass()),
        (BELA, "JC 9C TC AS 7H 8D", "", Take(Suit.CLUBS)),
        (BELA, "7C QC 8S KS 7H 8D", "", Pass()),
    ],
)
def test_overrules_a_silly_call(rules, hand, turn_up, call):
    view = first_to_speak(rules, hand, turn_up).view(0)
    assert expert.choose(view, Take(Suit.HEARTS) if call == Pass() else Pass(), 0, 0.1) == call


def test_a_forced_dealer_names_the_best_suit():
    deal = first_to_speak(BELA, "7C QC 8S KS 7H 8D")
    view = replace(deal.apply(Pass()).apply(Pass()).apply(Pass()).view(3), hand=cards("JD QD 7S 8H 9C KC"))
    assert expert.choose(view, Take(Suit.SPADES), 0, 0.1) == Take(Suit.DIAMONDS)


@pytest.mark.parametrize(
    ("values", "natural", "chosen"),
    [
        ({"KS": 0, "7S": -0.2, "TS": -9}, "7S", "7S"),
        ({"KS": 0, "7S": -3, "TS": -9}, "7S", "KS"),
        ({"8S": 0, "7S": -0.1, "KS": -9}, "KS", "7S"),
        ({"TS": 0, "7S": -1, "KS": -9}, "TS", "7S"),
        ({"TS": 0, "7S": -8, "KS": -9}, "7S", "TS"),
    ],
)
def test_among_near_equals_plays_the_natural_card_and_gives_nothing_away(values, natural, chosen):
    view = view_in_play(BELOTE, Suit.HEARTS, 0, 1, cards("TS KS 8S 7S 7H 7D 8D 7C"), cards("AS"))
    figures = tuple(ActionValue(Play(card(code)), score, 0, 0.5, 80) for code, score in values.items())
    assert expert.pick(view, figures, Play(card(natural))).action == Play(card(chosen))


def test_calls_the_pair():
    view = view_in_play(BELOTE, Suit.HEARTS, 0, 1, cards("KH QH 8S 7S 9D 7D 8D 7C"), cards("JH"))
    assert all(one.action.call for one in expert.weigh(view, 0, SMALL))


def test_refuses_a_view_that_no_deal_fits():
    view = view_in_play(BELOTE, Suit.HEARTS, 0, 0, cards("7H 8H 7D 8D 9D 7C 8C"), cards("AS TD QD KD"))
    with pytest.raises(MalformedError, match="No deal fits"):
        expert.weigh(view, 0, SMALL)


@pytest.mark.parametrize(
    ("take", "made", "natural", "chosen"),
    [
        (-30, 0.86, Take(Suit.CLUBS), Take(Suit.CLUBS)),
        (-30, 0.6, Take(Suit.CLUBS), Pass()),
        (30, 0.55, Pass(), Pass()),
        (30, 0.75, Pass(), Take(Suit.CLUBS)),
        (3, 0.75, Pass(), Pass()),
    ],
)
def test_bids_so_that_a_partner_can_read_it(take, made, natural, chosen):
    figures = [ActionValue(Take(Suit.CLUBS), take, 0, made, 90), ActionValue(Pass(), 0, 0, None, 70)]
    view = first_to_speak(BELA, "JC 9C TC AS 7H 8D").view(0)
    assert expert.pick(view, tuple(sorted(figures, key=lambda one: -one.points)), natural).action == chosen


def test_the_stored_weights_fit_the_features():
    assert np.load(Path(policy_network.__file__).with_suffix(".npy")).shape == (
        policy_network.ROWS * policy_network.WIDTH,
    )


def test_takes_more_trick_points_than_steady_players_with_the_same_cards():
    def trick_lead(state, side):
        while not state.over:
            view = state.view(state.turn)
            state = state.apply(
                expert.choose(view, steady(view), 0, SMALL) if side_of(view.seat) == side else steady(view)
            )
        return state.trick_points[side] - state.trick_points[1 - side]

    assert sum(trick_lead(in_play(played_deal(seed))[0], side) for seed in range(12) for side in (0, 1)) > 0
