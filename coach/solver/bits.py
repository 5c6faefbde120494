"""Belote's card play on bitboards. A test against the readable engine keeps the two statements of the rules together.

A card is a bit: eight to a suit, weakest first, with trumps in the lowest byte.
"""

from typing import NamedTuple

import numpy as np

from coach.solver.card_points import CARD_POINTS
from coach.solver.native import as_int64, bit_length, inlined

TRUMPS, WHOLE_PACK = 0xFF, 0xFFFFFFFF
OVERTRUMP, BEAT_PLAIN, UNDERTRUMP, PARTNER_EXEMPT = 1, 2, 4, 8
MOST_POINTS = 0xFF
"""The kernels keep a count of trick points in a byte."""

POINTS = np.array(CARD_POINTS, np.uint8)
_SUIT_POINTS = ((np.arange(256)[:, None] >> np.arange(8) & 1) @ POINTS[:16].reshape(2, 8).T).T.astype(np.uint8).copy()


class KernelRules(NamedTuple):
    """The rules that the kernels take at run time."""

    duties: int
    last_trick_bonus: int


@inlined
def suit_of(card: int) -> int:
    return 0xFF << (card & 24)


@inlined
def beating(card: int) -> int:
    """The cards that take a trick from this one."""
    return (suit_of(card) & (-2 << card)) | (TRUMPS if card > 7 else 0)


@inlined
def above(some: int, rivals: int) -> int:
    """Those of some cards that outrank all their rivals in one suit."""
    return some & (-1 << bit_length(rivals))


@inlined
def points(some: int) -> int:
    plain = _SUIT_POINTS[1, some >> 8 & 0xFF] + _SUIT_POINTS[1, some >> 16 & 0xFF] + _SUIT_POINTS[1, some >> 24 & 0xFF]
    return as_int64(_SUIT_POINTS[0, some & 0xFF] + plain)


@inlined
def worth(card: int) -> int:
    return as_int64(POINTS[card & 31])


@inlined
def legal(duties: int, hand: int, led: int, top: int, partner_winning: bool) -> int:
    """What a hand may play to a trick that began with the card `led` and that `top` is winning."""
    following = hand & suit_of(led)
    if following:
        higher = following & beating(top)
        return higher if higher and duties & (OVERTRUMP if led < 8 else BEAT_PLAIN) else following
    trumps = hand & TRUMPS
    if not trumps or (partner_winning and duties & PARTNER_EXEMPT):
        return hand
    higher = trumps & beating(top)
    if higher:
        return higher if duties & OVERTRUMP else trumps
    return trumps if duties & UNDERTRUMP else hand
