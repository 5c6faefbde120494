"""Simulated play, in which each seat follows the policy network and sees only its own cards."""

import math
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from coach.solver.bits import KernelRules
from coach.solver.native import Floats, Ints, bit_count, entry_point, inlined, lowest_bit, pointer
from coach.solver.policy_network import ROWS_SIZE, SUMS_SIZE, WIDTH, rate
from coach.solver.state import CAPTURED, SEAT, SIDES_WITH_TRICKS, SIZE, WON, legal_cards, play, start_deal

SWEPT = -1
"""The outcome for a side that wins no trick. The two sides' outcomes always add up to the trick points of a deal."""
ANY_CARD = -1
# People and other programs do not play as the network does, so its ratings go through a softmax, and any legal card
# keeps some chance.
_TEMPERATURE, _RANDOM_CARD_CHANCE = 1.7, 0.04


class Playouts(NamedTuple):
    """How the deal went for side 0, after each card (a column) in each world (a row)."""

    outcomes: Ints
    """What `play_to_end` gives. The other three are the masks of the same names in `coach.solver.state`."""
    captured: Ints
    trumped: Ints
    tricks: Ints


@inlined
def play_to_end(state: Ints, card: int, weights: Floats, rows: Ints, sums: Floats) -> int:
    """Play a card and then the rest of the deal. Return side 0's trick points, one more for a sweep, or SWEPT."""
    while state[state[SEAT]]:
        if card == ANY_CARD:
            choices = legal_cards(state)
            card = rate(state, choices, weights, rows, sums) if choices & choices - 1 else lowest_bit(choices)
        play(state, card)
        card = ANY_CARD
    sides = state[SIDES_WITH_TRICKS]
    return state[WON] if sides == 3 else state[WON] + 1 if sides == 1 else SWEPT


@entry_point
def _simulate(
    worlds: Ints,
    duties: int,
    bonus: int,
    taker: int,
    plays: Ints,
    viewer: int,
    cards: Ints,
    network: Floats,
    scratch: Ints,
    floats: Floats,
    likelihoods: Floats,
    outcomes: Ints,
) -> None:
    weights, sums = pointer(network), pointer(floats)
    state, trial, rows = pointer(scratch), pointer(scratch[SIZE:]), pointer(scratch[2 * SIZE :])
    for world in range(len(worlds)):
        start_deal(state, pointer(worlds[world]), duties, bonus, taker)
        likelihood = 1.0
        for card in plays:
            choices = legal_cards(state)
            if viewer >= 0 and state[SEAT] != viewer and choices & choices - 1:
                rate(state, choices, weights, rows, sums)
                chosen, odds = sums[WIDTH + bit_count(choices & ((1 << card) - 1))], 0.0
                for place in range(bit_count(choices)):
                    odds += math.exp(min((sums[WIDTH + place] - chosen) / _TEMPERATURE, 30.0))
                likelihood *= (1 - _RANDOM_CARD_CHANCE) / odds + _RANDOM_CARD_CHANCE / bit_count(choices)
            play(state, card)
        likelihoods[world] = np.float32(likelihood)
        for index in range(len(cards)):
            for field in range(SIZE):
                trial[field] = state[field]
            outcomes[0, world, index] = play_to_end(trial, cards[index], weights, rows, sums)
            for field in range(3):
                outcomes[1 + field, world, index] = trial[CAPTURED + field]


@cache
def _network() -> Floats:
    weights: Floats = np.load(Path(__file__).with_name("policy_network.npy")).astype(np.float32)
    return weights


def _run(worlds: Ints, rules: KernelRules, taker: int, plays: Ints, viewer: int, cards: Ints) -> tuple[Floats, Ints]:
    scratch, floats = np.empty(2 * SIZE + ROWS_SIZE, np.int64), np.empty(SUMS_SIZE, np.float32)
    chances, outcomes = np.empty(len(worlds), np.float32), np.empty((4, len(worlds), len(cards)), np.int64)
    worlds = np.ascontiguousarray(worlds)
    _simulate(worlds, *rules, taker, plays, viewer, cards, _network(), scratch, floats, chances, outcomes)
    return chances, outcomes


def likelihoods(worlds: Ints, rules: KernelRules, taker: int, plays: Ints, viewer: int) -> Floats:
    """For each world, a row of four hands as dealt, the chance that the viewer's neighbours would have played so."""
    return _run(worlds, rules, taker, plays, viewer, np.empty(0, np.int64))[0]


def play_out(worlds: Ints, rules: KernelRules, taker: int, plays: Ints, cards: Ints) -> Playouts:
    """Play each of `cards` and then the rest of the deal in each world, once `plays` have been made."""
    return Playouts(*_run(worlds, rules, taker, plays, -1, cards)[1])
