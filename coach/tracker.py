"""The card tracker: what has gone, and what is known of the other hands."""

from dataclasses import dataclass
from enum import StrEnum

from coach.adviser import adviser_for
from coach.sources import Source
from engine.cards import Card, Cards, Suit, of_suit
from engine.match import View
from engine.tricks import sorted_hand


class Place(StrEnum):
    MINE = "mine"
    GONE = "gone"
    OUT = "out"
    """In another hand, or in Bezique's stock."""


@dataclass(frozen=True)
class Tracker:
    suits: dict[Suit, tuple[tuple[Card, Place], ...]]
    """The whole pack: trumps first, and each suit from high to low. Bezique has each card twice."""
    voids: dict[int, tuple[Suit, ...]]
    """For each other seat, the suits that it is known to lack, unless all three other seats lack them."""
    holds: dict[int, Cards]
    """For each other seat, the cards that it is known to hold."""
    sources: dict[Card, Source]
    """How each of those is known."""


def tracker(view: View) -> Tracker | None:
    """What the seat could have worked out by itself. None until trump is known."""
    if view.trump is None:
        return None
    places = dict.fromkeys(view.plays, Place.GONE) | dict.fromkeys(view.hand, Place.MINE)
    pack = sorted_hand(view.rules, view.trump, view.rules.pack)
    suits = {
        suit: tuple((card, places.get(card, Place.OUT)) for card in of_suit(pack, suit))
        for suit in dict.fromkeys(card.suit for card in pack)
    }
    adviser = adviser_for(view)
    holds = {seat: sorted_hand(view.rules, view.trump, cards) for seat, cards in adviser.known_cards().items()}
    shown = adviser.shown_cards()
    sources = {card: shown.get(card, Source.COUNTING) for cards in holds.values() for card in cards}
    return Tracker(suits, adviser.known_voids(), holds, sources)
