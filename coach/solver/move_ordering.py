"""Move ordering and quick bounds, which make the search short. A poor order costs time, never exactness.

The weights of the ordering were tuned for the fewest positions searched on random deals.
"""

import numpy as np

from coach.solver.bits import TRUMPS, above, beating, points, suit_of, worth
from coach.solver.native import as_int64, bit_count, bit_length, inlined

_BITS = np.arange(256)[:, None] >> np.arange(8) & 1
_SIZES = np.arange(9)[:, None, None]
_WEAKEST = (_BITS * (_BITS.cumsum(1) <= _SIZES) << np.arange(8)).sum(2).astype(np.uint8)
_STRONGEST = (_BITS * (_BITS[:, ::-1].cumsum(1)[:, ::-1] <= _SIZES) << np.arange(8)).sum(2).astype(np.uint8)
_TRUMP_POWER = 32


@inlined
def _weakest(size: int, suit: int) -> int:
    return as_int64(_WEAKEST[size & 15, suit & 0xFF])


@inlined
def _strongest(size: int, suit: int) -> int:
    return as_int64(_STRONGEST[size & 15, suit & 0xFF])


@inlined
def cashable(mine: int, second: int, partner: int, fourth: int, last_trick_bonus: int) -> int:
    """The points that the leader's side is sure of: master trumps first, then masters that nobody can trump.

    It takes an opponent's weakest cards for the cheapest, so no card may be worth more than a stronger one of its suit.
    """
    masters = above(mine & TRUMPS, (second | partner | fourth) & TRUMPS)
    rounds = bit_count(masters)
    won = masters | _weakest(rounds, second) | _weakest(rounds, partner) | _weakest(rounds, fourth)
    second_ruffs, partner_ruffs, fourth_ruffs = second & TRUMPS & ~won, partner & TRUMPS & ~won, fourth & TRUMPS & ~won
    for byte in range(8, 32, 8):
        a, b, c, d = mine >> byte & 0xFF, second >> byte & 0xFF, partner >> byte & 0xFF, fourth >> byte & 0xFF
        rounds = min(
            bit_count(above(a, b | c | d)),
            bit_count(b) if second_ruffs else 8,
            bit_count(c) if partner_ruffs else 8,
            bit_count(d) if fourth_ruffs else 8,
        )
        won |= (_strongest(rounds, a) | _weakest(rounds, b) | _strongest(rounds, c) | _weakest(rounds, d)) << byte
    last = 0 if mine & ~won else last_trick_bonus
    return points(won | above((mine | partner) & TRUMPS, second_ruffs | fourth_ruffs)) + last


@inlined
def strength(card: int) -> int:
    """A number that orders the cards of the suit led and the trumps."""
    return card + 1 + (_TRUMP_POWER if card < 8 else 0)


@inlined
def power(hand: int, suit: int) -> int:
    """The strength of the best card that a hand can play to a suit, or 0."""
    if hand & suit:
        return strength(bit_length(hand & suit) - 1)
    return bit_length(hand & TRUMPS) + _TRUMP_POWER if hand & TRUMPS else 0


@inlined
def _replies(hand: int, suit: int) -> int:
    return bit_count(hand & suit) or bit_count(hand & TRUMPS) or 4


@inlined
def lead_merit(card: int, mine: int, second: int, partner: int, fourth: int) -> int:
    suit, own, value = suit_of(card), strength(card), worth(card)
    early, ally, late = power(second, suit), power(partner, suit), power(fourth, suit)
    rival = max(early, late)
    merit = -50 * (_replies(second, suit) + _replies(fourth, suit))
    if card < 8:
        merit += 5 * bit_count(partner & suit) - 9 * bit_count(mine & suit)
        if own > max(rival, ally):
            return merit + 2 * value + (150 if rival else -70)
        return merit + (150 - 13 * value if ally > rival else 50 - 11 * value + (40 if early > late else 0))
    merit += 13 * bit_count(partner & suit)
    if own > max(rival, ally):
        return merit + 150 + 8 * value
    if ally > rival:
        return merit + 170 + 6 * value + (70 if ally > _TRUMP_POWER else 0)
    return merit + (-8 * value if rival > _TRUMP_POWER else (50 if early > late else 0) - 12 * value)


@inlined
def reply_merit(card: int, suit: int, top: int, ally: int, rival: int, mine: int, theirs: int) -> int:
    """`ally` and `rival` are the greatest strengths that each side has played, or has yet to play, in this trick."""
    value, takes, own = worth(card), beating(top) >> card & 1, suit_of(card)
    if takes and strength(card) > max(ally, rival):
        merit = 270 + (22 if card > 7 else 4) * value - (60 if ally > rival else 0)
    elif ally > rival:
        merit = 245 + (12 if card > 7 else 5) * value
    else:
        merit = 90 * takes - 11 * value
    master = not theirs & own & (-2 << card)
    if card < 8:
        merit -= (90 if master else 0) if own == suit else (250 if master else 110)
    elif own != suit:
        merit += (30 if mine & TRUMPS and bit_count(mine & own) == 1 else 0) - 10 * bit_count(mine & own) - 130 * master
    return merit - 3 * (card & 7)
