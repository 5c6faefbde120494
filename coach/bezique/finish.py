"""The last few tricks of Bezique, which a player who has counted the cards can see to the end."""

from coach.bezique.knowledge import BeziqueKnowledge
from coach.order import Order
from engine.cards import Card, Cards
from engine.position import Position
from engine.rules import LAST_TRICK

SIGHT = 3
"""How many tricks a steady player looks ahead."""


def for_last_trick(known: BeziqueKnowledge) -> list[Card]:
    """The best cards that make sure of a last trick that scores, if another card would lose it and be worse."""
    view = known.view
    if known.hidden or len(view.hand) > SIGHT or view.rules.last_trick == view.rules.stock_tricks:
        return []
    legal, rest = view.position.legal, (view.hand, tuple(known.certain), view.trick.cards)
    sure = {card for card in legal if _gain(known.order, card, *rest, brisques=False) > 0}
    gains = {card: _gain(known.order, card, *rest, brisques=True) for card in legal}
    best = max(gains.values())
    if all(gains[card] == best for card in legal if card not in sure):
        return []
    return sorted(
        (card for card in legal if card in sure and gains[card] == best), key=known.order.strength.__getitem__
    )


def _gain(order: Order, card: Card, mine: Cards, theirs: Cards, table: Cards, brisques: bool) -> int:
    """What the player of `card` gains on the other from here, with best play."""

    def best(hand: Cards, other: Cards, led: Cards) -> int:
        legal = Position(order.rules, order.trump, led, hand).legal
        return max(_gain(order, one, hand, other, led, brisques) for one in legal)

    kept = tuple(one for one in mine if one != card)
    if not table:
        return -best(theirs, kept, (card,))
    won = card in order.beaters[table[0]]
    points = brisques * (order.points[card] + order.points[table[0]])
    later = LAST_TRICK if not kept else best(kept, theirs, ()) if won else best(theirs, kept, ())
    return points + later if won else -points - later
