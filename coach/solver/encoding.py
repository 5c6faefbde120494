"""Belote's cards and rules in the kernels' terms."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from coach.solver.bits import BEAT_PLAIN, MOST_POINTS, OVERTRUMP, PARTNER_EXEMPT, POINTS, UNDERTRUMP, KernelRules
from coach.solver.card_points import points_by_bit
from coach.solver.native import Ints
from engine.cards import Card, Suit
from engine.rules import BeloteRules


@lru_cache(maxsize=256)
def kernel_rules(rules: BeloteRules) -> KernelRules:
    """Raises NotImplementedError for rules whose points the kernels would miscount."""
    points = points_by_bit(rules)
    trumps, plain = points[:8], points[8:16]
    if trumps != sorted(trumps) or plain != sorted(plain):
        raise NotImplementedError("`cashable` supposes that no card is worth more than a stronger one of its suit.")
    if points != POINTS.tolist():
        raise NotImplementedError("The kernels are compiled with one table of the cards' points: that of BeloteRules.")
    if rules.trick_total > MOST_POINTS:
        raise NotImplementedError(f"The kernels count no more than {MOST_POINTS} trick points.")
    in_force = {
        OVERTRUMP: rules.overtrump,
        BEAT_PLAIN: rules.beat_plain,
        UNDERTRUMP: rules.undertrump,
        PARTNER_EXEMPT: rules.partner_exempt,
    }
    return KernelRules(sum(flag for flag in in_force if in_force[flag]), rules.final_trick_bonus)


class Encoding:
    """The bit of each card once trump is known, and the rules as the kernels take them."""

    def __init__(self, rules: BeloteRules, trump: Suit) -> None:
        suits = sorted(Suit, key=lambda suit: suit is not trump)
        self.trump = trump
        self.bit = {card: 8 * suits.index(card.suit) + rules.strength(card, trump) for card in rules.pack}
        self.rules = kernel_rules(rules)

    def bits(self, some: Iterable[Card]) -> Ints:
        return np.array([self.bit[card] for card in some], np.int64)

    def mask(self, some: Iterable[Card]) -> int:
        return sum(1 << self.bit[card] for card in set(some))
