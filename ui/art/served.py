"""Every drawing that the site serves, by the name of its file."""

from engine.cards import PACK, Suit
from ui.art.decks import back_svg, face_svg, suit_svg
from words.voice import Deck


def every_picture() -> dict[str, str]:
    pictures = {}
    for deck in Deck:
        pictures[f"{deck}/back.svg"] = back_svg(deck)
        pictures |= {f"{deck}/{suit}.svg": suit_svg(suit, deck) for suit in Suit}
        pictures |= {f"{deck}/{card}.svg": face_svg(card, deck) for card in PACK}
    return pictures
