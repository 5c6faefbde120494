"""The engine's points and ranks as tables, since a bot asks for them hundreds of times in a turn."""

from dataclasses import dataclass
from functools import lru_cache

from engine.cards import Card, Suit, of_suit
from engine.rules import Rules
from engine.tricks import beats

CardSet = frozenset[Card]


@dataclass(frozen=True, eq=False)
class Order:
    """How the cards rank and score under these rules and this trump. `order_of` makes and caches it."""

    rules: Rules
    trump: Suit
    pack: CardSet
    suits: dict[Suit, CardSet]
    points: dict[Card, int]
    strength: dict[Card, int]
    above: dict[Card, CardSet]
    """The higher cards of a card's own suit."""
    beaters: dict[Card, CardSet]
    """The cards that take a trick from a card: those above it, and trumps."""


@lru_cache(maxsize=32)
def order_of(rules: Rules, trump: Suit) -> Order:
    pack = rules.pack
    suits = {suit: frozenset(of_suit(pack, suit)) for suit in Suit}
    beaters = {card: frozenset(other for other in pack if beats(rules, trump, other, card)) for card in pack}
    return Order(
        rules,
        trump,
        frozenset(pack),
        suits,
        {card: rules.points(card, trump) for card in pack},
        {card: rules.strength(card, trump) for card in pack},
        {card: beaters[card] & suits[card.suit] for card in pack},
        beaters,
    )
