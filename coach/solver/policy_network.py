"""The policy network. It rates each legal card from what its player can see, in a fraction of a microsecond.

It plays the simulated deals, and says how likely a player was to choose a card. Each feature selects a row of
weights; the rows are summed, clipped at zero and weighed by the last row. `benchmarks.solver_train` fits the
weights by self-play, and must be run again after any change to the features.
"""

import numpy as np

from coach.solver.bits import TRUMPS, above, beating, suit_of
from coach.solver.native import Floats, Ints, as_int64, bit_count, inlined, lowest_bit, subroutine
from coach.solver.state import DUTIES, LED, PLAYED, POT, RULED_OUT, SEAT, SIGNALS, TAKER, TOP, WINNER

WIDTH = 64
_POSITION_SIZES = (64, 64, 256, 256, 162, 128, 144, 216, 160)
_CARD_SIZES = (320, 512, 512, 512, 216, 160, 216)
_STARTS = np.cumsum((0, *_POSITION_SIZES, *_CARD_SIZES))
ROWS = int(_STARTS[-1]) + 1
OUTPUT = (ROWS - 1) * WIDTH

# `rows` gets the position's features, the last of them once for each plain suit, and then each card's.
POSITION_FEATURES, CARD_FEATURES = len(_POSITION_SIZES) + 2, len(_CARD_SIZES)
ROWS_SIZE = POSITION_FEATURES + 8 * CARD_FEATURES
# `sums` gets the position's summed rows, and then each card's rating.
SUMS_SIZE = WIDTH + 8


@inlined
def _row(feature: int, value: int) -> int:
    return as_int64(_STARTS[feature] + value) * WIDTH


@inlined
def _count_up_to_three(some: int) -> int:
    return min(bit_count(some), 3)


@inlined
def _threats(state: Ints, unseen: int, suit: int) -> int:
    """For each other seat, as a digit in base three: it may follow, it may only trump, or it can do neither."""
    digits = 0
    for step in range(1, 4):
        possible = unseen & ~state[RULED_OUT + (state[SEAT] + step & 3)]
        digits = 3 * digits + (0 if possible & suit else 1 if possible & TRUMPS else 2)
    return digits


@subroutine
def rate(state: Ints, choices: int, weights: Floats, rows: Ints, sums: Floats) -> int:
    """Rate the cards of `choices` into `sums[WIDTH:]`, lowest bit first, and return the best of them."""
    seat, turn, top = state[SEAT], state[PLAYED], state[TOP]
    mine = state[seat]
    unseen = (state[0] | state[1] | state[2] | state[3]) & ~mine
    taker = state[TAKER] - seat & 3
    led = suit_of(state[LED]) if turn else 0
    ours = 1 if turn and state[WINNER] == seat ^ 2 else 0
    kind = 0 if not turn else 1 if led == TRUMPS else 2 if top > 7 else 3
    trumpers = 0
    for step in range(1, 4):
        trumpers = 2 * trumpers + (1 if unseen & TRUMPS & ~state[RULED_OUT + (seat + step & 3)] else 0)
    higher = _count_up_to_three(unseen & beating(top) & suit_of(top)) if turn else 0

    rows[0] = _row(0, state[DUTIES] * 4 + turn)
    rows[1] = _row(1, (bit_count(mine) - 1) * 8 + taker * 2 + min(turn, 1))
    rows[2] = _row(2, mine & TRUMPS)
    rows[3] = _row(3, unseen & TRUMPS)
    rows[4] = _row(4, (bit_count(mine & TRUMPS) * 9 + bit_count(unseen & TRUMPS)) * 2 + (taker & 1))
    rows[5] = _row(5, (trumpers * 4 + taker) * 4 + turn)
    rows[6] = _row(
        6,
        ((kind * 2 + ours) * 3 + max(turn - 1, 0)) * 4 + higher
        if turn
        else 96 + _count_up_to_three(above(mine & TRUMPS, unseen & TRUMPS)),
    )
    rows[7] = _row(7, (_threats(state, unseen, led) * 2 + ours) * 4 + turn if turn else 0)
    for index in range(3):
        suit = 0xFF00 << 8 * index
        shape = min(bit_count(mine & suit), 4) * 4 + _count_up_to_three(above(mine & suit, unseen & suit))
        rows[8 + index] = _row(
            8, (shape * 4 + min(bit_count(unseen & suit) + 1 >> 1, 3)) * 2 + (1 if suit == led else 0)
        )
    for unit in range(WIDTH):
        total = np.float32(0)
        for index in range(POSITION_FEATURES):
            total += weights[rows[index] + unit]
        sums[unit] = total

    best, most, place = 0, np.float32(-1e9), 0
    while choices:
        card = lowest_bit(choices)
        choices &= choices - 1
        byte, suit, plain = card & 24, suit_of(card), 1 if card > 7 else 0
        over, under = suit & (-2 << card), suit & ((1 << card) - 1)
        takes = 1 if turn and beating(top) >> card & 1 else 0
        role = 0 if not turn else 1 + ((turn - 1) * 2 + ours) * 3 + (2 if takes else 1 if suit == led else 0)
        signals = state[SIGNALS] >> byte & 0xFF
        opener = 1 + ((signals & 3) - seat & 3) if signals & 4 else 0
        throwers = (signals >> 4) * 17 >> seat + 1 & 7
        standing = (
            (_count_up_to_three(unseen & over) * 4 + _count_up_to_three(mine & over)) * 16
            + _count_up_to_three(unseen & under) * 4
            + _count_up_to_three(mine & under)
        )
        stake = (min(state[POT] + 3 >> 2, 8) * 2 + takes) * 2 + ours

        at = POSITION_FEATURES + place * CARD_FEATURES
        rows[at] = _row(9, role * 16 + plain * 8 + (card & 7))
        rows[at + 1] = _row(10, plain * 256 + (mine >> byte & 0xFF))
        rows[at + 2] = _row(11, plain * 256 + (unseen >> byte & 0xFF))
        rows[at + 3] = _row(12, plain * 256 + standing)
        rows[at + 4] = _row(13, (_threats(state, unseen, suit) * 2 + plain) * 4 + turn)
        rows[at + 5] = _row(14, ((opener * 8 + throwers) * 2 + plain) * 2 + min(turn, 1))
        rows[at + 6] = _row(15, stake * 6 + (min(bit_count(unseen & suit), 4) if plain else 5))
        rating = np.float32(0)
        for unit in range(WIDTH):
            total = sums[unit]
            for index in range(CARD_FEATURES):
                total += weights[rows[at + index] + unit]
            rating += max(total, np.float32(0)) * weights[OUTPUT + unit]
        sums[WIDTH + place] = rating
        place += 1
        if rating > most:
            best, most = card, rating
    return best
