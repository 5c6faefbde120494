"""Fit the weights of `coach.solver.policy_network` by self-play.

    python -m benchmarks.solver_train coach/solver/policy_network.npy

At each decision of a simulated deal every legal card is played out, and the ratings move towards the results.
A rating is in trick points. Nothing but the rules goes in.
"""

import argparse
import math
from pathlib import Path

import numpy as np
from numba import njit
from tqdm import trange

from coach.solver.native import Floats, Ints, bit_count, lowest_bit, pointer, subroutine
from coach.solver.playout import play_to_end
from coach.solver.policy_network import (
    CARD_FEATURES,
    OUTPUT,
    POSITION_FEATURES,
    ROWS,
    ROWS_SIZE,
    SUMS_SIZE,
    WIDTH,
    rate,
)
from coach.solver.state import SEAT, SIZE, legal_cards, play, start_deal
from engine.rules import LAST_TRICK

BATCH = 64
# The duties of the presets and of club Belote without undertrumping, and then every mixture once.
DUTIES = np.array(8 * [7, 7, 9, 12, 13] + list(range(16)))
TRUMP_STRENGTH = np.array([2, 2, 2.5, 2.5, 3, 3.5, 5, 7.5])


@subroutine
def learn(
    slope: np.float32, place: int, weights: Floats, rows: Ints, sums: Floats, gradient: Floats, unit_slopes: Floats
) -> None:
    """Add one card's part to the gradient, given the slope of the objective in its rating."""
    at = POSITION_FEATURES + place * CARD_FEATURES
    for unit in range(WIDTH):
        total = sums[unit]
        for index in range(CARD_FEATURES):
            total += weights[rows[at + index] + unit]
        unit_slopes[unit] = max(total, np.float32(0))
    for unit in range(WIDTH):
        gradient[OUTPUT + unit] += slope * unit_slopes[unit]
    for unit in range(WIDTH):
        unit_slopes[unit] = slope * weights[OUTPUT + unit] if unit_slopes[unit] > 0 else np.float32(0)
    for index in range(POSITION_FEATURES + CARD_FEATURES):
        row = rows[index if index < POSITION_FEATURES else at + index - POSITION_FEATURES]
        for unit in range(WIDTH):
            gradient[row + unit] += unit_slopes[unit]


def self_play(
    worlds: Ints, takers: Ints, duties: Ints, dice: Floats, temperature: float, network: Floats, slopes: Floats
) -> None:
    """Play the deals, and add up the gradient of a squared error that heeds the likeliest cards most."""
    integers, floats = np.zeros(2 * SIZE + ROWS_SIZE, np.int64), np.zeros(SUMS_SIZE + WIDTH, np.float32)
    state, trial, rows = pointer(integers), pointer(integers[SIZE:]), pointer(integers[2 * SIZE :])
    weights, gradient, sums, spare = pointer(network), pointer(slopes), pointer(floats), pointer(floats[SUMS_SIZE:])
    cards, errors, chances = np.zeros(8, np.int64), np.zeros(8), np.zeros(8)
    for world in range(len(worlds)):
        start_deal(state, pointer(worlds[world]), duties[world], LAST_TRICK, takers[world])
        for ply in range(28):
            choices = rest = legal_cards(state)
            size, chosen = bit_count(choices), 0
            for place in range(size):
                cards[place] = lowest_bit(rest)
                rest &= rest - 1
            if size > 1:
                for place in range(size):
                    for field in range(SIZE):
                        trial[field] = state[field]
                    errors[place] = play_to_end(trial, cards[place], weights, rows, sums) * (1 - 2 * (state[SEAT] & 1))
                rate(state, choices, weights, rows, sums)
                most, odds, mean, die = floats[WIDTH : WIDTH + size].max(), 0.0, 0.0, dice[world, ply]
                for place in range(size):
                    errors[place] -= sums[WIDTH + place]
                    chances[place] = math.exp((sums[WIDTH + place] - most) / temperature) + 0.03
                    odds += chances[place]
                    mean += chances[place] * errors[place]
                for place in range(size):
                    slope = np.float32(chances[place] / odds * (errors[place] - mean / odds))
                    learn(slope, place, weights, rows, sums, gradient, spare)
                odds = 0.0
                for place in range(size):
                    chances[place] = math.exp(min((sums[WIDTH + place] - most) * 3 / temperature, 0.0))
                    odds += chances[place]
                die *= odds
                while chosen < size - 1 and die > chances[chosen]:
                    die -= chances[chosen]
                    chosen += 1
            play(state, cards[chosen])
    integers[0], floats[0] = 0, 0  # Keeps both arrays alive while their pointers are in use.


def contracts(rng: np.random.Generator, size: int) -> tuple[Ints, Ints]:
    """Random deals and takers, mostly those in which the taker has good trumps."""
    packs = rng.permuted(np.tile(np.arange(32), (12 * size, 1)), axis=1).reshape(-1, 4, 8)
    takers = rng.integers(4, size=len(packs))
    hands = packs[np.arange(len(packs)), takers]
    strength = np.where(hands < 8, TRUMP_STRENGTH[hands & 7], 2 * (hands & 7 == 7)).sum(axis=1)
    chance_of_taking = 0.01 + 1 / (1 + np.exp((16.5 - strength) / 1.5))
    kept = rng.choice(len(packs), size, replace=False, p=chance_of_taking / chance_of_taking.sum())
    return (1 << packs[kept]).sum(axis=2), takers[kept]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the .npy file to write")
    parser.add_argument("--steps", type=int, default=24_000, help=f"batches of {BATCH} deals")
    arguments = parser.parse_args()
    rng, compiled = np.random.default_rng(0), njit(fastmath=True, error_model="numpy")(self_play)
    weights = rng.normal(0, 0.05, ROWS * WIDTH).astype(np.float32)
    weights[OUTPUT:] = np.resize([0.5, -0.5], WIDTH)
    gradient, scale = np.zeros_like(weights), np.zeros(ROWS, np.float32)
    for step in trange(arguments.steps, mininterval=5):
        done = step / arguments.steps
        dice = rng.random((BATCH, 28), np.float32)
        gradient *= 0
        compiled(*contracts(rng, BATCH), rng.choice(DUTIES, BATCH), dice, 2.5 + 8 * (1 - done) ** 4, weights, gradient)
        rows = gradient.reshape(ROWS, WIDTH)
        scale += (np.einsum("ij,ij->i", rows, rows) / WIDTH - scale) * max(0.005, 1 / (step + 1))
        rows *= (0.02 * (1.01 - done) / (np.sqrt(scale) + 3))[:, None]
        rows[-1] *= 0.1
        weights *= np.float32(1 - 2e-4 * (1 - done))
        weights += gradient
    np.save(arguments.output, weights.astype(np.float16))


if __name__ == "__main__":
    main()
