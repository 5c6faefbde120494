"""Set up our deals in colver, a public engine whose card play is club Belote without undertrumping."""

from typing import Any, cast

import colver

from engine.cards import Card, Cards, Rank, Suit
from engine.rules import BeloteRules, rules_for

RULES = cast(BeloteRules, rules_for("belote", "club", {"undertrump": False}))
CARDS = tuple(Card(Rank(rank), suit) for suit in Suit for rank in "789JQKTA")
"""In colver's order, so that an index is its action."""
PASS = 0


def dealt(hands: tuple[Cards, ...]) -> Any:
    """A colver table before the bidding, at which seat 0 speaks and leads first."""
    return colver.Env.deal_with_hands(3, [[CARDS.index(card) for card in hand] for hand in hands])


def auction(trump: Suit, taker: int) -> list[int]:
    """The calls that give a seat the lowest contract, which is the nearest to Belote's."""
    return [PASS] * taker + [1 + list(Suit).index(trump)] + [PASS] * 3
