"""Things that may happen later in a deal. A search counts them, so that the coach can say what a card leads to."""

from enum import StrEnum
from typing import NamedTuple

from engine.bezique.melds import MeldKind
from engine.cards import Card, Suit


class EventKind(StrEnum):
    """Each is good for the side of the seat that is to act."""

    THIS_TRICK = "this-trick"
    LAST_TRICK = "last-trick"
    EVERY_TRICK = "every-trick"
    SOME_TRICK = "some-trick"
    WINS_CARD = "wins-card"
    """The card ends up among our tricks, whoever holds it now."""
    ESCAPES_TRUMP = "escapes-trump"
    """The other side does not win the card by trumping."""
    NO_TRUMPING = "no-trumping"
    """The other side wins no further trick by trumping."""
    WE_TRUMP = "we-trump"
    """Our side wins a further trick by trumping."""
    SCORES_MELD = "scores-meld"
    SCORES_SEVEN = "scores-seven"
    STOPS_MELD = "stops-meld"
    """The other player does not go on to score this meld."""
    NO_MELDING = "no-melding"
    """The other player scores no further meld."""


class Event(NamedTuple):
    kind: EventKind
    card: Card | None = None
    meld: MeldKind | None = None
    suit: Suit | None = None
    """That of a meld which can be made in several suits."""
