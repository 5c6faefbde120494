"""Simulated play, in which each seat follows its instinct and sees only its own cards."""

import math
from functools import cache
from pathlib import Path

import numpy as np

from coach.solver.instinct import ROWS_SIZE, SUMS_SIZE, WIDTH, rate
from coach.solver.native import Floats, Ints, count, entry, inner, lowest, pointer
from coach.solver.table import SEAT, SIDES_WITH_TRICKS, SIZE, WON, deal, options, play

SWEPT, SWEEP = -1, 163
ANY_CARD = -1
# People and other programs do not share this instinct, so it is softened, and no card is ever ruled out.
_SOFTNESS, _WHIM = 1.7, 0.04


@inner
def finish(table: Ints, card: int, weights: Floats, rows: Ints, sums: Floats) -> int:
    """Play a card and then the rest of the deal. Return side 0's trick points, or SWEPT or SWEEP."""
    while table[table[SEAT]]:
        if card == ANY_CARD:
            choices = options(table)
            card = rate(table, choices, weights, rows, sums) if choices & choices - 1 else lowest(choices)
        play(table, card)
        card = ANY_CARD
    sides = table[SIDES_WITH_TRICKS]
    return table[WON] if sides == 3 else SWEEP if sides == 1 else SWEPT


@entry
def _simulate(
    worlds: Ints,
    duties: int,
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
    table, trial, rows = pointer(scratch), pointer(scratch[SIZE:]), pointer(scratch[2 * SIZE :])
    for world in range(len(worlds)):
        deal(table, pointer(worlds[world]), duties, taker)
        likelihood = 1.0
        for card in plays:
            choices = options(table)
            if viewer >= 0 and table[SEAT] != viewer and choices & choices - 1:
                rate(table, choices, weights, rows, sums)
                chosen, odds = sums[WIDTH + count(choices & ((1 << card) - 1))], 0.0
                for place in range(count(choices)):
                    odds += math.exp(min((sums[WIDTH + place] - chosen) / _SOFTNESS, 30.0))
                likelihood *= (1 - _WHIM) / odds + _WHIM / count(choices)
            play(table, card)
        likelihoods[world] = np.float32(likelihood)
        for index in range(len(cards)):
            for field in range(SIZE):
                trial[field] = table[field]
            outcomes[world, index] = finish(trial, cards[index], weights, rows, sums)


@cache
def _network() -> Floats:
    weights: Floats = np.load(Path(__file__).with_name("instinct.npy")).astype(np.float32)
    return weights


def _run(worlds: Ints, duties: int, taker: int, plays: Ints, viewer: int, cards: Ints) -> tuple[Floats, Ints]:
    scratch, floats = np.empty(2 * SIZE + ROWS_SIZE, np.int64), np.empty(SUMS_SIZE, np.float32)
    chances, outcomes = np.empty(len(worlds), np.float32), np.empty((len(worlds), len(cards)), np.int64)
    worlds = np.ascontiguousarray(worlds)
    _simulate(worlds, duties, taker, plays, viewer, cards, _network(), scratch, floats, chances, outcomes)
    return chances, outcomes


def likelihoods(worlds: Ints, duties: int, taker: int, plays: Ints, viewer: int) -> Floats:
    """For each world, a row of four hands as dealt, the chance that the viewer's neighbours would have played so."""
    return _run(worlds, duties, taker, plays, viewer, np.empty(0, np.int64))[0]


def play_out(worlds: Ints, duties: int, taker: int, plays: Ints, cards: Ints) -> Ints:
    """What `finish` gives for each of `cards` (a column) in each world (a row), once `plays` have been made."""
    return _run(worlds, duties, taker, plays, -1, cards)[1]
