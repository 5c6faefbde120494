"""Faces with hearts, bells, leaves and acorns."""

from engine.cards import Card, Suit
from ui.art.pen import lettering, sign_at

SUITS = {Suit.SPADES: "leaf", Suit.HEARTS: "heart", Suit.DIAMONDS: "bell", Suit.CLUBS: "acorn"}


def face(card: Card, index: str, ink: str) -> str:
    return lettering(index, 19.5, 8.5, ink) + sign_at(19.5, 47, 24)
