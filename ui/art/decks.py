"""The decks. Every SVG here is a standalone document that needs no font; cards are 100 by 140 units."""

from engine.cards import Card, Rank, Suit
from ui.art import classic, double_headed, hungarian
from ui.art.pen import document, drawing, on_card
from words.voice import Deck

_ENGLISH = ("7", "8", "9", "10", "J", "Q", "K", "A")
_INDICES = {
    Deck.STANDARD: _ENGLISH,
    Deck.FRENCH: ("7", "8", "9", "10", "V", "D", "R", "1"),
    Deck.FOUR_COLOUR: _ENGLISH,
    Deck.HUNGARIAN: ("VII", "VIII", "IX", "X", "U", "O", "K", "A"),
}
_RED_AND_BLACK = {Suit.SPADES: "#1d1b20", Suit.HEARTS: "#c2261f", Suit.DIAMONDS: "#c2261f", Suit.CLUBS: "#1d1b20"}
_INKS = {
    Deck.STANDARD: _RED_AND_BLACK,
    Deck.FRENCH: _RED_AND_BLACK,
    Deck.FOUR_COLOUR: {Suit.SPADES: "#141216", Suit.HEARTS: "#db2a0c", Suit.DIAMONDS: "#2626c9", Suit.CLUBS: "#0a8462"},
    Deck.HUNGARIAN: {Suit.SPADES: "#22692f", Suit.HEARTS: "#c2261f", Suit.DIAMONDS: "#8f6200", Suit.CLUBS: "#5c3317"},
}
_BACKS = {Deck.STANDARD: "#a63a26", Deck.FRENCH: "#27477a", Deck.FOUR_COLOUR: "#a63a26", Deck.HUNGARIAN: "#7d2a2e"}
_PAINTERS = {Deck.HUNGARIAN: hungarian.face, Deck.DOUBLE_HEADED: double_headed.face}


def face_svg(card: Card, deck: Deck) -> str:
    """The face of a card. Its rank and suit can be read from the left 36 units alone, and twins look alike."""
    paint = _PAINTERS.get(deck, classic.face)
    return on_card(paint(card, index(card.rank, deck), colour(card.suit, deck)), _sign(card.suit, deck))


def back_svg(deck: Deck) -> str:
    return on_card(drawing("ornaments", "back", ground=_BACKS[deck.named_like]))


def suit_svg(suit: Suit, deck: Deck) -> str:
    """The suit sign alone, in a square, for a near-white ground."""
    return document("-10.5 -10.5 21 21", _sign(suit, deck))


def index(rank: Rank, deck: Deck) -> str:
    """The rank as the card's corner shows it. The Hungarian over-knave is O and the under-knave U."""
    return _INDICES[deck.named_like][list(Rank).index(rank)]


def colour(suit: Suit, deck: Deck) -> str:
    """The hex colour of the suit's indices, with a contrast of at least 4.5:1 on white and on the card."""
    return _INKS[deck.named_like][suit]


def _sign(suit: Suit, deck: Deck) -> str:
    name = hungarian.SIGNS[suit] if deck.is_hungarian else suit.name.lower()
    return drawing("signs", name, suit=colour(suit, deck))
