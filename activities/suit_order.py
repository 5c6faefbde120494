"""A suit laid out from high to low, with the points under the cards."""

from engine.cards import Card, Suit
from engine.match import View
from words.message import Message, alone
from words.rows import CardRow, Face


def trump_to_show(view: View) -> Suit:
    """Before trumps are chosen, one suit stands for them."""
    return view.trump or (view.turn_up.suit if view.turn_up else Suit.HEARTS)


def suit_in_order(view: View, suit: Suit, trump: Suit, label: Message) -> CardRow:
    ranks = view.rules.ranks(trumps=suit is trump)
    return CardRow(tuple(Face(Card(rank, suit), caption=alone(points)) for rank, points in ranks.items()), label, True)
