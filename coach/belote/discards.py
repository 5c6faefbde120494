"""Signals: what a player's first discard on their partner's trick says. They are evidence, and never proof."""

from typing import NamedTuple

from coach.belote.knowledge import BeloteKnowledge
from coach.signals import Signals
from engine.cards import Card, Cards, Rank, Suit
from engine.tricks import winner

_SPEAKING_TRICKS = 5
"""After so many tricks a hand has too little choice for its discards to mean anything."""
_LOW_RANKS = (Rank.SEVEN, Rank.EIGHT, Rank.NINE)


class Signal(NamedTuple):
    card: Card
    """The one that was thrown."""
    about: Card
    """The best card of its suit that was then left."""
    holds: bool
    """Whether the player says that they hold `about`, and so asks for the suit, or says that they do not."""


def signal_from(known: BeloteKnowledge, seat: int) -> Signal | None:
    """What another seat has signalled, while it is about a card that they may or may not hold."""
    earlier = _first_discard(known, seat)
    signal = _meaning(known, earlier[-1], earlier) if earlier else None
    return signal if signal and signal.about in known.possible[seat] - known.certain[seat] else None


def signal_with(known: BeloteKnowledge, card: Card) -> Signal | None:
    """What the viewer would signal by playing this card now, truly or not."""
    view = known.view
    if len(view.tricks) >= _SPEAKING_TRICKS or not _is_discard_to_partner(known, view.trick.cards, card):
        return None
    return None if _first_discard(known, view.seat) else _meaning(known, card, (*view.plays, card))


def has_discarded(known: BeloteKnowledge, seat: int, suit: Suit) -> bool:
    """Whether the seat has thrown a card of this plain suit on another, in any finished trick."""
    return suit is not known.order.trump and any(
        trick.cards[trick.seats.index(seat)].suit is suit is not trick.cards[0].suit for trick in known.view.tricks
    )


def is_true(known: BeloteKnowledge, signal: Signal) -> bool:
    """For a signal of the viewer's own."""
    return (signal.about in known.view.hand) == signal.holds


def signal_value(known: BeloteKnowledge, card: Card) -> float:
    """Roughly what it is worth in points that a discard tells partner the truth, or costs that it misleads them."""
    signal = signal_with(known, card)
    if not signal:
        return 0
    if not is_true(known, signal):
        return -1.5
    return 1.5 if signal.holds else 0.2


def _first_discard(known: BeloteKnowledge, seat: int) -> Cards:
    """Every card of the deal up to and including the one with which the seat spoke. Empty if it has not."""
    earlier: Cards = ()
    for trick in (*known.view.tricks, known.view.trick)[:_SPEAKING_TRICKS]:
        if seat in trick.seats[2:]:
            place = trick.seats.index(seat)
            if _is_discard_to_partner(known, trick.cards[:place], trick.cards[place]):
                return earlier + trick.cards[: place + 1]
        earlier += trick.cards
    return ()


def _is_discard_to_partner(known: BeloteKnowledge, before: Cards, card: Card) -> bool:
    order = known.order
    if len(before) < 2 or card.suit in (before[0].suit, order.trump):
        return False
    return winner(order.rules, order.trump, before) == len(before) - 2


def _meaning(known: BeloteKnowledge, card: Card, played: Cards) -> Signal | None:
    left = known.order.suits[card.suit].difference(played)
    if known.signals is None or not left:
        return None
    best = max(left, key=known.order.strength.__getitem__)
    if (card.rank, best.rank) == (Rank.ACE, Rank.TEN):
        return Signal(card, best, holds=True)
    if (card.rank, best.rank) == (Rank.TEN, Rank.ACE):
        return Signal(card, best, holds=False)
    if card.rank in _LOW_RANKS and known.signals is not Signals.NONE and known.is_big(best):
        return Signal(card, best, holds=known.signals is Signals.DIRECT)
    return None
