"""What a view of Bezique proves about the other hand and the stock."""

from collections.abc import Iterable
from dataclasses import dataclass

from coach.order import CardSet, Order, order_of
from engine.bezique.view import BeziqueView
from engine.cards import Card, Cards, Suit, of_suit


@dataclass(frozen=True)
class BeziqueKnowledge:
    view: BeziqueView
    order: Order
    gone: CardSet
    """Played, the trick on the table included."""
    certain: CardSet
    """The cards that the other player must hold. Once the stock is gone, that is the whole hand."""
    hidden: CardSet
    """The cards that are face down in the stock or unseen in the other hand."""

    @property
    def possible(self) -> CardSet:
        """The cards that the other player may hold."""
        return self.certain | self.hidden

    @property
    def voids(self) -> tuple[Suit, ...]:
        """The suits of which the other player can hold no card."""
        return tuple(suit for suit in Suit if self.possible.isdisjoint(self.order.suits[suit]))

    def is_master(self, card: Card) -> bool:
        """Whether the other player can hold no higher card of its suit. It may still be trumped."""
        return self.order.above[card].isdisjoint(self.possible)

    def is_big(self, card: Card) -> bool:
        """Whether it is an ace or a ten."""
        return self.order.points[card] > 0

    def big(self, some: Iterable[Card]) -> Cards:
        return tuple(sorted(filter(self.is_big, some)))

    def left_unguarded(self, card: Card) -> Cards:
        """The tens that could be caught, and would have fewer small cards beside them than there are aces out."""
        kept = [one for one in of_suit(self.view.hand, card.suit) if one != card]
        guards = sum(not self.is_big(one) for one in kept)
        if self.is_big(card):
            return ()
        return tuple(one for one in self.big(kept) if len(self.order.above[one] & self.possible) > guards)


def knowledge(view: BeziqueView) -> BeziqueKnowledge:
    """All that the seat can work out."""
    known = _remembering(view, frozenset(view.plays))
    if not view.stock_is_gone:
        return known
    return BeziqueKnowledge(view, known.order, known.gone, known.possible, frozenset())


def short_memory(view: BeziqueView) -> BeziqueKnowledge:
    """What a beginner has in mind: the hand and the table. Cards of earlier tricks might still be anywhere."""
    return _remembering(view, frozenset(view.trick.cards))


def _remembering(view: BeziqueView, gone: CardSet) -> BeziqueKnowledge:
    order, certain = order_of(view.rules, view.trump), frozenset(view.seen[view.after(view.seat)])
    return BeziqueKnowledge(view, order, gone, certain, order.pack.difference(gone, certain, view.hand, [view.turn_up]))
