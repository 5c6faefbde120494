"""What a view of Belote or bela proves about the hidden hands. Only `chance_of_holding` and `risk` estimate."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from math import comb

from coach.order import CardSet, Order, order_of
from engine.belote.declarations import Declaration, declarations_in
from engine.belote.pair import pair_cards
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
    def others(self) -> tuple[int, int, int]:
        """The other three seats, in playing order from the viewer."""
        return _other_seats(self.view)

    @property
    def partner(self) -> int:
        return self.view.after(self.view.seat, 2)

    @property
    def opponents(self) -> tuple[int, int]:
        """The one who plays after the viewer, then the one before."""
        return self.view.after(self.view.seat), self.view.after(self.view.seat, 3)

    def may_hold(self, seat: int, suit: Suit) -> CardSet:
        """The cards of a suit that the seat may hold."""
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

    def chance_of_holding(self, seat: int, some: CardSet) -> float:
        """Roughly how likely the seat is to hold any of these cards. An answer of 0 or 1 is proved."""
        certain, possible = self.certain[seat], self.possible[seat]
        if not certain.isdisjoint(some):
            return 1.0
        candidates, open_places = len(possible) - len(certain), self.view.count(seat) - len(certain)
        return 1 - comb(candidates - len(possible & some), open_places) / comb(candidates, open_places)

    def risk(self, seat: int, led: Suit, best: Card) -> float:
        """Roughly how likely the seat is to be able to beat `best` in a trick of that suit. Zero is proved."""
        following, beaters = self.order.suits[led], self.order.beaters[best]
        beats_in_suit = self.chance_of_holding(seat, beaters & following)
        cannot_follow = 1 - self.chance_of_holding(seat, following)
        return beats_in_suit + cannot_follow * self.chance_of_holding(seat, beaters - following)

    @property
    def consistent(self) -> bool:
        """Whether any deal fits. Only a view made up from untrusted input can fail this."""
        groups = (group for size in (1, 2, 3) for group in combinations(self.others, size))
        return all(
            len(frozenset().union(*(self.possible[seat] for seat in group))) >= sum(map(self.view.count, group))
            for group in groups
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
    return BeloteKnowledge(view, order, gone, unseen, *_narrowed_by_hand_sizes(view, possible))


def short_memory(view: BeloteView) -> BeloteKnowledge:
    """What a beginner has in mind: the hand, the table and the last trick. Older cards might still be anywhere."""
    assert view.trump
    order, hand = order_of(view.rules, view.trump), frozenset(view.hand)
    gone = frozenset(card for trick in (*view.tricks[-1:], view.trick) for card in trick.cards)
    unseen = order.pack - gone - hand
    possible = tuple(hand if seat == view.seat else unseen for seat in range(4))
    certain = tuple(hand if seat == view.seat else frozenset() for seat in range(4))
    return BeloteKnowledge(view, order, gone, unseen, possible, certain)


def _other_seats(view: BeloteView) -> tuple[int, int, int]:
    return view.after(view.seat), view.after(view.seat, 2), view.after(view.seat, 3)


def _revealed(view: BeloteView) -> Iterator[tuple[int, Cards]]:
    """Each seat with cards that everybody knows it was given: the turn-up, a called pair, a shown declaration."""
    assert view.trump
    if view.turn_up and view.turn_up_holder is not None:
        yield view.turn_up_holder, (view.turn_up,)
    if view.calls:
        yield view.calls[0].seat, pair_cards(view.trump)
    for seat, shown in enumerate(view.shown):
        for declaration in shown:
            yield seat, declaration.cards


def _narrowed_by_hand_sizes(
    view: BeloteView, possible: list[CardSet]
) -> tuple[tuple[CardSet, ...], tuple[CardSet, ...]]:
    """The possible and the certain cards, by seat.

    A hand that is full of certain cards holds no others, and one with just enough possible cards holds them all.
    """
    first, second, third = _other_seats(view)
    certain, settled = list(possible), False
    while not settled:
        settled = True
        for seat, one, another in ((first, second, third), (second, third, first), (third, first, second)):
            certain[seat], held = possible[seat] - possible[one] - possible[another], view.count(seat)
            if len(certain[seat]) == held and len(possible[seat]) > held:
                possible[seat], settled = certain[seat], False
            elif len(possible[seat]) == held and len(certain[seat]) < held:
                possible[one] -= possible[seat]
                possible[another] -= possible[seat]
                settled = False
    return tuple(possible), tuple(certain)


@lru_cache(maxsize=8192)
def _barred_by_trick(order: Order, trick: Trick) -> tuple[tuple[int, CardSet], ...]:
    """Each seat of a trick with the cards that its play shows it cannot hold."""
    if len(trick.cards) < 2:
        return ()
    earlier = _barred_by_trick(order, Trick(trick.cards[:-1], trick.seats[:-1]))
    barred = _barred_by_play(order, trick.cards[:-1], trick.cards[-1])
    return (*earlier, (trick.seats[-1], barred)) if barred else earlier


def _barred_by_play(order: Order, before: Cards, played: Card) -> CardSet:
    """The cards that the player cannot hold, because holding any of them would have made this play illegal."""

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
