"""What a view of Belote or bela proves about the hidden hands. Only the chances and risks are estimates."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations
from math import comb

from coach.order import CardSet, Order, order_of
from coach.signals import USUAL_SIGNALS, Signals
from coach.sources import Source
from coach.values import BIG_CARD
from engine.belote.declarations import Declaration, declarations_in
from engine.belote.pair import pair_cards
from engine.belote.view import BeloteView
from engine.cards import Card, Cards, Suit, of_suit
from engine.position import Position
from engine.rules import BeloteRules
from engine.tricks import Trick, side_of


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
    signals: Signals | None = None
    """What the seat takes a discard to mean. None if it pays no heed to signals. They prove nothing."""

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

    @property
    def opponents_to_play(self) -> tuple[int, ...]:
        """Those who play to this trick after the viewer."""
        return self.opponents[: (4 - len(self.view.trick.cards)) // 2]

    @property
    def we_took(self) -> bool:
        assert self.view.taker is not None
        return side_of(self.view.taker) == side_of(self.view.seat)

    @cached_property
    def opponents_trumps(self) -> CardSet:
        """The trumps that either opponent may hold."""
        after, before = self.opponents
        return self.may_hold(after, self.order.trump) | self.may_hold(before, self.order.trump)

    @property
    def trump_stack(self) -> CardSet:
        """The trumps that one opponent must hold, if they outnumber the viewer's. Otherwise none."""
        trumps = self.order.suits[self.order.trump]
        most = max((self.certain[seat] & trumps for seat in self.opponents), key=len)
        return most if len(most) > len(trumps.intersection(self.view.hand)) else frozenset()

    @cached_property
    def shown_to_all(self) -> dict[Card, Source]:
        """The cards whose holder the turn-up, a declaration or the pair has made known."""
        return {card: source for _, some, source in _revealed(self.view) for card in some}

    def suits_led_by(self, seat: int) -> set[Suit]:
        return {trick.cards[0].suit for trick in self.view.tricks if trick.seats[0] == seat}

    def out(self, suit: Suit) -> CardSet:
        """The cards of a suit that are in other hands."""
        return self.unseen & self.order.suits[suit]

    def top_out(self, suit: Suit) -> Card | None:
        return max(self.out(suit), key=self.order.strength.__getitem__, default=None)

    def high_to_low(self, some: Iterable[Card]) -> Cards:
        return tuple(sorted(some, key=lambda card: (card.suit, -self.order.strength[card])))

    def is_big(self, card: Card) -> bool:
        """Whether it is worth too much to risk."""
        return self.order.points[card] >= BIG_CARD

    def may_trump(self, seat: int, suit: Suit) -> bool:
        """Whether the seat is known to lack the suit, and may hold a trump."""
        return not self.may_hold(seat, suit) and bool(self.may_hold(seat, self.order.trump))

    def opponent_may_trump(self, suit: Suit) -> bool:
        return any(self.may_trump(seat, suit) for seat in self.opponents)

    def guarded_by(self, card: Card) -> Card | None:
        """The big card that would be left alone, with a higher one still out, if this small card went."""
        others = [other for other in of_suit(self.view.hand, card.suit) if other != card]
        if len(others) != 1 or self.is_big(card) or not self.is_big(others[0]):
            return None
        return others[0] if len(self.higher(others[0])) == 1 else None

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

    def lead_risk(self, card: Card) -> float:
        """Roughly how likely it is that an opponent can beat this card if it is led. Zero is proved."""
        after, before = (self.risk(seat, card.suit, card) for seat in self.opponents)
        return after + before - after * before

    @property
    def consistent(self) -> bool:
        """Whether any deal fits. Only a view made up from untrusted input can fail this."""
        groups = (group for size in (1, 2, 3) for group in combinations(self.others, size))
        return all(
            len(frozenset().union(*(self.possible[seat] for seat in group))) >= sum(map(self.view.count, group))
            for group in groups
        )


def knowledge(view: BeloteView, signals: Signals = USUAL_SIGNALS) -> BeloteKnowledge:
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
    for holder, some, _ in _revealed(view):
        possible = [cards if seat == holder else cards.difference(some) for seat, cards in enumerate(possible)]
    possible[view.seat] = hand
    return BeloteKnowledge(view, order, gone, unseen, *_narrowed_by_hand_sizes(view, possible), signals)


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


def _revealed(view: BeloteView) -> Iterator[tuple[int, Cards, Source]]:
    """Each seat with cards that everybody knows it was given: the turn-up, a called pair, a shown declaration."""
    assert view.trump
    if view.turn_up and view.turn_up_holder is not None:
        yield view.turn_up_holder, (view.turn_up,), Source.TURN_UP
    if view.calls:
        yield view.calls[0].seat, pair_cards(view.trump), Source.PAIR
    for seat, shown in enumerate(view.shown):
        for declaration in shown:
            yield seat, declaration.cards, Source.DECLARATION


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
