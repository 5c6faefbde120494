"""The groups of cards that faults speak of, and who may hold them."""

from collections.abc import Iterable, Sequence

from coach.belote.knowledge import BeloteKnowledge
from engine.cards import Card, Cards, Suit, of_suit

MOST_NAMED = 3
"""A sentence that lists more cards is too long."""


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


def falling_above(known: BeloteKnowledge, card: Card) -> Cards:
    """The higher cards of its suit that lie in the trick on the table."""
    return known.high_to_low(known.order.above[card].intersection(known.view.trick.cards))


def opponents_big_cards(known: BeloteKnowledge, suit: Suit) -> Cards:
    """Those of a suit that either opponent may hold."""
    return big(known, {card for seat in known.opponents for card in known.may_hold(seat, suit)})


def may_hold_best_left(known: BeloteKnowledge, seat: int, suit: Suit) -> bool:
    """Whether another seat may hold the highest unplayed card of a suit, the viewer's own counted."""
    return known.top_out(suit) in known.possible[seat] and not any(map(known.is_master, of_suit(known.view.hand, suit)))


def is_the_bigger_risk(known: BeloteKnowledge, card: Card, other: Card) -> bool:
    """Whether it is a big card, and the other is not a big one that can be beaten in its suit."""
    return known.is_big(card) and not exposed(known, [other])


def is_likelier_trumped(known: BeloteKnowledge, seats: Sequence[int], lead: Card, other: Card) -> bool:
    """Whether these seats might trump a lead, and the voids or else the count make that less likely of the other."""
    lacks_lead, lacks_other = (any(known.may_trump(seat, one.suit) for seat in seats) for one in (lead, other))
    if lacks_other or not _might_trump(known, seats, lead.suit):
        return False
    is_shorter = len(known.out(lead.suit)) < len(known.out(other.suit))
    return lacks_lead or is_shorter or not _might_trump(known, seats, other.suit)


def _might_trump(known: BeloteKnowledge, seats: Iterable[int], suit: Suit) -> bool:
    """Whether it is a plain suit, and any of these seats may hold a trump and is not known to hold a card of it."""
    trump = known.order.trump
    return suit is not trump and any(
        known.may_hold(seat, trump) and not of_suit(known.certain[seat], suit) for seat in seats
    )
