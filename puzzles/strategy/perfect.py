"""Perfect play of a short ending, straight over the engine, so that an ending never waits for the solver."""

from functools import lru_cache

from coach.order import Order
from engine.cards import Card, Cards
from engine.position import Position
from engine.rules import LAST_TRICK, Rules

_UNBOUNDED = 1000
Places = tuple[int, ...]


def last_trick_bonus(rules: Rules) -> int:
    """What the deal's very last trick earns."""
    return LAST_TRICK * (rules.last_trick * rules.players == len(rules.pack))


@lru_cache(maxsize=1024)
def values(order: Order, hands: tuple[Cards, ...], trick: Cards, seat: int) -> dict[Card, int]:
    """For each card that the seat may play, the points that side 0 has yet to win, the table's cards included."""
    search = _Search(order, hands, trick)
    table, left = tuple(range(len(trick))), sum(search.hands)
    return {
        search.cards[card]: search.after(left, table, seat, card, -1, _UNBOUNDED)
        for card in search.choices(table, left & search.hands[seat])
    }


class _Search:
    """Alpha-beta. A card is its place in `cards`, and a set of cards is a mask of places."""

    def __init__(self, order: Order, hands: tuple[Cards, ...], trick: Cards) -> None:
        self.order, self.cards, self.bonus = order, sum(hands, trick), last_trick_bonus(order.rules)
        self.hands = [sum(1 << self.cards.index(card) for card in hand) for hand in hands]
        self.points = [order.points[card] for card in self.cards]
        self.beats = [[other in order.beaters[card] for other in self.cards] for card in self.cards]
        self.legal: dict[tuple[Places, int], list[int]] = {}
        self.bounds: dict[tuple[int, int], tuple[int, int]] = {}

    def choices(self, trick: Places, hand: int) -> list[int]:
        if not hand & hand - 1:
            return [hand.bit_length() - 1]
        if (trick, hand) not in self.legal:
            held = {card: place for place, card in enumerate(self.cards) if hand >> place & 1}
            position = Position(self.order.rules, self.order.trump, tuple(self.cards[at] for at in trick), (*held,))
            self.legal[trick, hand] = [held[card] for card in position.legal]
        return self.legal[trick, hand]

    def after(self, left: int, trick: Places, seat: int, card: int, low: int, high: int) -> int:
        left, trick, seat = left & ~(1 << card), (*trick, card), (seat + 1) % len(self.hands)
        if len(trick) < len(self.hands):
            return self._best(left, trick, seat, low, high)
        top = 0
        for place, one in enumerate(trick):
            if self.beats[trick[top]][one]:
                top = place
        seat = (seat + top) % len(self.hands)
        won = 0 if seat % 2 else sum(self.points[one] for one in trick) + self.bonus * (not left)
        return won + self._led(left, seat, low - won, high - won) if left else won

    def _led(self, left: int, seat: int, low: int, high: int) -> int:
        least, most = self.bounds.get((left, seat), (0, _UNBOUNDED))
        if least == most or least >= high or most <= low:
            return most if most <= low else least
        value = self._best(left, (), seat, low, high)
        self.bounds[left, seat] = max(least, value * (value > low)), min(most, value if value < high else most)
        return value

    def _best(self, left: int, trick: Places, seat: int, low: int, high: int) -> int:
        for card in self.choices(trick, left & self.hands[seat]):
            value = self.after(left, trick, seat, card, low, high)
            low, high = (low, min(high, value)) if seat % 2 else (max(low, value), high)
            if low >= high:
                break
        return high if seat % 2 else low
