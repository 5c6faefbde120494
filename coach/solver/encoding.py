"""Belote's cards and rules in the kernels' terms."""

from collections.abc import Iterable

import numpy as np

from coach.solver.bits import BEAT_PLAIN, OVERTRUMP, PARTNER_EXEMPT, UNDERTRUMP
from coach.solver.native import Ints
from engine.cards import Card, Suit
from engine.rules import BeloteRules


class Encoding:
    """The bit of each card once trump is known, and the rules of play as flags."""

    def __init__(self, rules: BeloteRules, trump: Suit) -> None:
        suits = sorted(Suit, key=lambda suit: suit is not trump)
        self.trump = trump
        self.bit = {card: 8 * suits.index(card.suit) + rules.strength(card, trump) for card in rules.pack}
        in_force = {
            OVERTRUMP: rules.overtrump,
            BEAT_PLAIN: rules.beat_plain,
            UNDERTRUMP: rules.undertrump,
            PARTNER_EXEMPT: rules.partner_exempt,
        }
        self.duties = sum(flag for flag in in_force if in_force[flag])

    def bits(self, some: Iterable[Card]) -> Ints:
        return np.array([self.bit[card] for card in some], np.int64)

    def mask(self, some: Iterable[Card]) -> int:
        return sum(1 << self.bit[card] for card in set(some))
