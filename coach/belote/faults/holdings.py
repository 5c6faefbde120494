"""The groups of cards that faults speak of, and who may hold them."""

from collections.abc import Iterable

from coach.belote.knowledge import BeloteKnowledge
from engine.cards import Card, Cards, Suit, of_suit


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


def opponents_big_cards(known: BeloteKnowledge, suit: Suit) -> Cards:
    """Those of a suit that either opponent may hold."""
    return big(known, {card for seat in known.opponents for card in known.may_hold(seat, suit)})


def may_hold_best_left(known: BeloteKnowledge, seat: int, suit: Suit) -> bool:
    """Whether another seat may hold the highest unplayed card of a suit, the viewer's own counted."""
    return known.top_out(suit) in known.possible[seat] and not any(map(known.is_master, of_suit(known.view.hand, suit)))


def might_trump(known: BeloteKnowledge, seats: Iterable[int], suit: Suit) -> bool:
    """Whether any of these seats may hold a trump, and is not known to hold a card of the suit."""
    return any(known.may_hold(seat, known.order.trump) and not of_suit(known.certain[seat], suit) for seat in seats)
