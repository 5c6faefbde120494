"""A small network that rates each legal card from what its player can see, in a fraction of a microsecond.

It plays the simulated deals, and says how likely a player was to choose a card. Each feature selects a row of
weights; the rows are summed, clipped at zero and weighed by the last row. `benchmarks.solver_train` fits the
weights by self-play, and must be run again after any change to the features.
"""

import numpy as np

from coach.solver.bits import TRUMPS, above, beating, suit_of
from coach.solver.native import Floats, Ints, count, inner, lowest, shared, whole
from coach.solver.table import DUTIES, LACKING, LED, POT, SEAT, SIGNS, TAKER, TOP, TURN, WINNER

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


@inner
def _row(feature: int, value: int) -> int:
    return whole(_STARTS[feature] + value) * WIDTH


@inner
def _few(some: int) -> int:
    return min(count(some), 3)


@inner
def _threats(table: Ints, unseen: int, suit: int) -> int:
    """For each other seat, as a digit in base three: it may follow, it may only trump, or it can do neither."""
    digits = 0
    for step in range(1, 4):
        possible = unseen & ~table[LACKING + (table[SEAT] + step & 3)]
        digits = 3 * digits + (0 if possible & suit else 1 if possible & TRUMPS else 2)
    return digits


@shared
def rate(table: Ints, choices: int, weights: Floats, rows: Ints, sums: Floats) -> int:
    """Rate the cards of `choices` into `sums[WIDTH:]`, lowest bit first, and return the best of them."""
    seat, turn, top = table[SEAT], table[TURN], table[TOP]
    mine = table[seat]
    unseen = (table[0] | table[1] | table[2] | table[3]) & ~mine
    taker = table[TAKER] - seat & 3
    led = suit_of(table[LED]) if turn else 0
    ours = 1 if turn and table[WINNER] == seat ^ 2 else 0
    kind = 0 if not turn else 1 if led == TRUMPS else 2 if top > 7 else 3
    trumpers = 0
    for step in range(1, 4):
        trumpers = 2 * trumpers + (1 if unseen & TRUMPS & ~table[LACKING + (seat + step & 3)] else 0)
    higher = _few(unseen & beating(top) & suit_of(top)) if turn else 0

    rows[0] = _row(0, table[DUTIES] * 4 + turn)
    rows[1] = _row(1, (count(mine) - 1) * 8 + taker * 2 + min(turn, 1))
    rows[2] = _row(2, mine & TRUMPS)
    rows[3] = _row(3, unseen & TRUMPS)
    rows[4] = _row(4, (count(mine & TRUMPS) * 9 + count(unseen & TRUMPS)) * 2 + (taker & 1))
    rows[5] = _row(5, (trumpers * 4 + taker) * 4 + turn)
    rows[6] = _row(
        6,
        ((kind * 2 + ours) * 3 + max(turn - 1, 0)) * 4 + higher
        if turn
        else 96 + _few(above(mine & TRUMPS, unseen & TRUMPS)),
    )
    rows[7] = _row(7, (_threats(table, unseen, led) * 2 + ours) * 4 + turn if turn else 0)
    for index in range(3):
        suit = 0xFF00 << 8 * index
        shape = min(count(mine & suit), 4) * 4 + _few(above(mine & suit, unseen & suit))
        rows[8 + index] = _row(8, (shape * 4 + min(count(unseen & suit) + 1 >> 1, 3)) * 2 + (1 if suit == led else 0))
    for unit in range(WIDTH):
        total = np.float32(0)
        for index in range(POSITION_FEATURES):
            total += weights[rows[index] + unit]
        sums[unit] = total

    best, most, place = 0, np.float32(-1e9), 0
    while choices:
        card = lowest(choices)
        choices &= choices - 1
        byte, suit, plain = card & 24, suit_of(card), 1 if card > 7 else 0
        over, under = suit & (-2 << card), suit & ((1 << card) - 1)
        takes = 1 if turn and beating(top) >> card & 1 else 0
        role = 0 if not turn else 1 + ((turn - 1) * 2 + ours) * 3 + (2 if takes else 1 if suit == led else 0)
        signs = table[SIGNS] >> byte & 0xFF
        opener = 1 + ((signs & 3) - seat & 3) if signs & 4 else 0
        throwers = (signs >> 4) * 17 >> seat + 1 & 7
        standing = (_few(unseen & over) * 4 + _few(mine & over)) * 16 + _few(unseen & under) * 4 + _few(mine & under)
        stake = (min(table[POT] + 3 >> 2, 8) * 2 + takes) * 2 + ours

        at = POSITION_FEATURES + place * CARD_FEATURES
        rows[at] = _row(9, role * 16 + plain * 8 + (card & 7))
        rows[at + 1] = _row(10, plain * 256 + (mine >> byte & 0xFF))
        rows[at + 2] = _row(11, plain * 256 + (unseen >> byte & 0xFF))
        rows[at + 3] = _row(12, plain * 256 + standing)
        rows[at + 4] = _row(13, (_threats(table, unseen, suit) * 2 + plain) * 4 + turn)
        rows[at + 5] = _row(14, ((opener * 8 + throwers) * 2 + plain) * 2 + min(turn, 1))
        rows[at + 6] = _row(15, stake * 6 + (min(count(unseen & suit), 4) if plain else 5))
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
