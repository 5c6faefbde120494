"""The last few tricks of Bezique, which a player who has counted the cards can see to the end."""

from coach.bezique.knowledge import BeziqueKnowledge
from coach.plain_search import card_values
from engine.cards import Card
from engine.open_play import OpenPlay

LOOKAHEAD = 3
"""How many tricks a steady player looks ahead."""


def open_ending(known: BeziqueKnowledge) -> OpenPlay:
    """The rest of the deal with both hands open, once the stock is gone."""
    view, theirs = known.view, tuple(sorted(known.certain))
    hands = (theirs, view.hand) if view.seat else (view.hand, theirs)
    return OpenPlay(view.rules, view.trump, hands, view.trick, leader=view.seat)


def for_last_trick(known: BeziqueKnowledge) -> list[Card]:
    """The best cards that make sure of a last trick that scores, weakest first.

    Empty unless some other card would fail to make sure of it, and would also end with fewer points.
    """
    view = known.view
    if known.hidden or len(view.hand) > LOOKAHEAD or not view.rules.final_trick_bonus:
        return []
    ending, sign = open_ending(known), -1 if view.seat else 1
    sure = {card for card, value in card_values(ending, card_points=False).items() if sign * value > 0}
    gains = {card: sign * value for card, value in card_values(ending).items()}
    best = max(gains.values())
    if all(gain == best for card, gain in gains.items() if card not in sure):
        return []
    best_and_sure = (card for card, gain in gains.items() if card in sure and gain == best)
    return sorted(best_and_sure, key=known.order.strength.__getitem__)
