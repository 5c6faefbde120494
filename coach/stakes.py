"""Short ways to say what a fault puts at risk."""

from coach.events import Event, EventKind
from engine.cards import Card

THIS_TRICK = (Event(EventKind.THIS_TRICK),)
LAST_TRICK = (Event(EventKind.LAST_TRICK),)
EVERY_TRICK = (Event(EventKind.EVERY_TRICK),)
SOME_TRICK = (Event(EventKind.SOME_TRICK),)
NO_TRUMPING = (Event(EventKind.NO_TRUMPING),)
WE_TRUMP = (Event(EventKind.WE_TRUMP),)
THE_SEVEN = (Event(EventKind.SCORES_SEVEN),)


def winning(*some: Card) -> tuple[Event, ...]:
    return tuple(Event(EventKind.WINS_CARD, card) for card in some)


def untrumped(*some: Card) -> tuple[Event, ...]:
    return tuple(Event(EventKind.ESCAPES_TRUMP, card) for card in some)
