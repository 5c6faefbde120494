"""What a view of Belote or bela proves about the hidden hands. Nothing here is a guess, except `chance`."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import comb

from coach.order import CardSet, Order, order_of
from engine.belote.declarations import Declaration, declarations_in, pair_cards
from engine.belote.view import BeloteView
from engine.cards import Card, Cards, Suit
from engine.position import Position
from engine.rules import BeloteRules
from engine.tricks import Trick


@dataclass(frozen=True)
class BeloteKnowledge:
    view: BeloteView
    order: Order
    gone: CardSet
    """Played, the trick on the table included."""
    unseen: CardSet
    """In the other three hands."""
    possible: tuple[CardSet, ...]
    """By seat: the cards that it may hold now. For the viewer, the hand."""
    certain: tuple[CardSet, ...]
    """By seat: the cards that it must hold now."""

    @property
    def partner(self) -> int:
        return self.view.after(self.view.seat, 2)

    @property
    def opponents(self) -> tuple[int, int]:
        """The one who plays after the viewer, then the one before."""
        return self.view.after(self.view.seat), self.view.after(self.view.seat, 3)

    def may_hold(self, seat: int, suit: Suit) -> CardSet:
        return self.possible[seat] & self.order.suits[suit]

    def voids(self, seat: int) -> tuple[Suit, ...]:
        """The suits of which the seat can hold no card."""
        return tuple(suit for suit in Suit if not self.may_hold(seat, suit))

    def higher(self, card: Card) -> CardSet:
        """The cards of its suit that beat it and are in other hands."""
        return self.order.above[card] & self.unseen

    def is_master(self, card: Card) -> bool:
        """Whether no other hand holds a higher card of its suit. It may still be trumped."""
        return self.order.above[card].isdisjoint(self.unseen)

    def chance(self, seat: int, some: CardSet) -> float:
        """Roughly how likely the seat is to hold any of these cards. An answer of 0 or 1 is proved."""
        certain, possible = self.certain[seat], self.possible[seat]
        if not certain.isdisjoint(some):
            return 1.0
        pool, places = len(possible) - len(certain), self.view.count(seat) - len(certain)
        return 1 - comb(pool - len(possible & some), places) / comb(pool, places)

    def risk(self, seat: int, led: Suit, best: Card) -> float:
        """Roughly how likely the seat is to be able to beat `best` in a trick of that suit. Zero is proved."""
        following, beaters = self.order.suits[led], self.order.beaters[best]
        in_suit = self.chance(seat, beaters & following)
        return in_suit + (1 - self.chance(seat, following)) * self.chance(seat, beaters - following)

    @property
    def consistent(self) -> bool:
        """Whether any deal fits. Only a view made up from untrusted input can fail this."""
        a, b, c = (self.view.after(self.view.seat, step) for step in (1, 2, 3))
        return all(
            len(frozenset().union(*(self.possible[seat] for seat in group))) >= sum(map(self.view.count, group))
            for group in ((a,), (b,), (c,), (a, b), (a, c), (b, c), (a, b, c))
        )


def knowledge(view: BeloteView) -> BeloteKnowledge:
    """All that the seat can work out, once trump is known."""
    assert view.trump
    order, gone, hand = order_of(view.rules, view.trump), frozenset(view.plays), frozenset(view.hand)
    unseen = order.pack - gone - hand
    possible = [unseen] * 4
    for trick in (*view.tricks, view.trick):
        for seat, barred in _barred_by_trick(order, trick):
            possible[seat] -= barred
    for seat, shown in enumerate(view.shown):
        for declaration in shown:
            possible[seat] -= _barred_by_run(view.rules, declaration)
    for holder, some in _revealed(view):
        possible = [cards if seat == holder else cards.difference(some) for seat, cards in enumerate(possible)]
    possible[view.seat] = hand
    return BeloteKnowledge(view, order, gone, unseen, *_counted(view, possible))


def short_memory(view: BeloteView) -> BeloteKnowledge:
    """What a beginner has in mind: the hand, the table and the last trick. Older cards might still be anywhere."""
    assert view.trump
    order, hand = order_of(view.rules, view.trump), frozenset(view.hand)
    gone = frozenset(card for trick in (*view.tricks[-1:], view.trick) for card in trick.cards)
    unseen = order.pack - gone - hand
    possible = tuple(hand if seat == view.seat else unseen for seat in range(4))
    certain = tuple(hand if seat == view.seat else frozenset() for seat in range(4))
    return BeloteKnowledge(view, order, gone, unseen, possible, certain)


def _revealed(view: BeloteView) -> Iterator[tuple[int, Cards]]:
    assert view.trump
    if view.turn_up and view.turn_up_holder is not None:
        yield view.turn_up_holder, (view.turn_up,)
    if view.calls:
        yield view.calls[0].seat, pair_cards(view.trump)
    for seat, shown in enumerate(view.shown):
        for declaration in shown:
            yield seat, declaration.cards


def _counted(view: BeloteView, possible: list[CardSet]) -> tuple[tuple[CardSet, ...], tuple[CardSet, ...]]:
    """What follows from the sizes of the hands: the possible cards narrowed down, and the certain ones."""
    a, b, c = (view.after(view.seat, step) for step in (1, 2, 3))
    certain, settled = list(possible), False
    while not settled:
        settled = True
        for seat, left, right in ((a, b, c), (b, c, a), (c, a, b)):
            certain[seat], count = possible[seat] - possible[left] - possible[right], view.count(seat)
            if len(certain[seat]) == count < len(possible[seat]):
                possible[seat], settled = certain[seat], False
            elif len(certain[seat]) < count == len(possible[seat]):
                possible[left] -= possible[seat]
                possible[right] -= possible[seat]
                settled = False
    return tuple(possible), tuple(certain)


@lru_cache(maxsize=8192)
def _barred_by_trick(order: Order, trick: Trick) -> tuple[tuple[int, CardSet], ...]:
    if len(trick.cards) < 2:
        return ()
    earlier = _barred_by_trick(order, Trick(trick.cards[:-1], trick.seats[:-1]))
    barred = _barred_by_play(order, trick.cards[:-1], trick.cards[-1])
    return (*earlier, (trick.seats[-1], barred)) if barred else earlier


def _barred_by_play(order: Order, before: Cards, played: Card) -> CardSet:
    """The cards with which in hand the engine would have refused this one."""

    def refused(*others: Card) -> bool:
        return played not in Position(order.rules, order.trump, before, (played, *others)).legal

    # Only the suit led and trumps bind a player, and if a suit's top card does not, no lower one does.
    barred = []
    for suit in {before[0].suit, order.trump}:
        for card in sorted(order.suits[suit] - {played, *before}, key=order.strength.__getitem__, reverse=True):
            if not refused(card):
                break
            barred.append(card)
    return frozenset(barred)


@lru_cache(maxsize=256)
def _barred_by_run(rules: BeloteRules, shown: Declaration) -> CardSet:
    """The cards that would have made a shown run longer, unless a four could have kept them out of it."""

    def lengthens(*extra: Card) -> bool:
        return shown not in declarations_in(rules, shown.cards + extra)

    return frozenset(
        card for card in rules.pack if lengthens(card) and lengthens(*(Card(card.rank, suit) for suit in Suit))
    )
