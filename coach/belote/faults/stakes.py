"""Short ways to say what a fault puts at risk."""

from collections.abc import Iterable

from coach.belote.knowledge import BeloteKnowledge
from coach.events import Event, EventKind
from engine.cards import Card, Cards, Suit, of_suit

THIS_TRICK = (Event(EventKind.THIS_TRICK),)
LAST_TRICK = (Event(EventKind.LAST_TRICK),)
EVERY_TRICK = (Event(EventKind.EVERY_TRICK),)
SOME_TRICK = (Event(EventKind.SOME_TRICK),)
NO_TRUMPING = (Event(EventKind.NO_TRUMPING),)
WE_TRUMP = (Event(EventKind.WE_TRUMP),)


def winning(*some: Card) -> tuple[Event, ...]:
    return tuple(Event(EventKind.WINS_CARD, card) for card in some)


def untrumped(*some: Card) -> tuple[Event, ...]:
    return tuple(Event(EventKind.ESCAPES_TRUMP, card) for card in some)


def big(known: BeloteKnowledge, some: Iterable[Card]) -> Cards:
    return known.high_to_low(filter(known.is_big, some))


def kept_in(known: BeloteKnowledge, suit: Suit, played: Card) -> Cards:
    """The cards of a suit that stay in the hand, from high to low."""
    return known.high_to_low(card for card in of_suit(known.view.hand, suit) if card != played)


def exposed(known: BeloteKnowledge, some: Iterable[Card]) -> Cards:
    """The big cards among some that another hand can beat in their suit."""
    return tuple(card for card in big(known, some) if not known.is_master(card))


def threats(known: BeloteKnowledge, card: Card, seats: Iterable[int]) -> Cards:
    """The higher cards of its suit that any of these seats may hold."""
    return known.high_to_low({one for seat in seats for one in known.higher(card) & known.possible[seat]})
