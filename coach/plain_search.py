"""Perfect play of a few open cards, in plain Python, so that nothing here waits for the solver.

Four cards each among four players, or six each between two, take milliseconds. For more, use `coach.solver.exact`.
"""

from collections.abc import Mapping
from functools import lru_cache
from itertools import accumulate, pairwise

from coach.order import order_of
from engine.cards import Card
from engine.open_play import OpenPlay
from engine.position import Position
from engine.tricks import side_of

_UNBOUNDED = 1000
_Indices = tuple[int, ...]


@lru_cache(maxsize=1024)
def card_values(
    play: OpenPlay, tricks: int | None = None, bonus: bool = True, card_points: bool = True
) -> Mapping[Card, int]:
    """For each legal card of the seat to play: side 0's points less side 1's from here on, if all play perfectly.

    The trick in progress counts, and finished tricks do not. Play stops once `tricks` more are finished, or when the
    cards run out. `bonus` and `card_points` say whether the final trick's bonus and the points of the cards count.

    >>> from engine.cards import Suit, cards
    >>> from engine.rules import rules_for
    >>> ending = OpenPlay(rules_for("bezique"), Suit.HEARTS, (cards("AS 7C"), cards("TS 8C")))
    >>> card_values(ending), card_values(ending, tricks=1)
    ({AS: 10, 7C: 30}, {AS: 20, 7C: 0})
    """
    tricks_in_hand = len(play.position.hand)
    tricks = tricks_in_hand if tricks is None else min(tricks, tricks_in_hand)
    return _AlphaBeta(play, tricks, bonus, card_points).values() if tricks > 0 else {}


def best_value(play: OpenPlay, tricks: int | None = None, bonus: bool = True) -> int:
    """The one of `card_values` that the seat to play would choose. It is 0 if nothing is left to play."""
    values = card_values(play, tricks, bonus).values()
    return max(values, default=0) if side_of(play.turn) == 0 else min(values, default=0)


class _AlphaBeta:
    """One search, with a transposition table between tricks. The engine says what is legal, once for each position.

    A card is its index in `cards`, and a set of cards is a mask of indices. A value that lies outside its window, from
    `alpha` to `beta`, is only a bound.
    """

    def __init__(self, play: OpenPlay, tricks: int, bonus: bool, card_points: bool) -> None:
        order = order_of(play.rules, play.trump)
        self.play, self.players = play, play.rules.players
        self.cards = sum(play.hands, play.trick.cards)
        starts = accumulate(map(len, play.hands), initial=len(play.trick.cards))
        self.hands = [(1 << end) - (1 << start) for start, end in pairwise(starts)]
        self.points = [order.points[card] if card_points else 0 for card in self.cards]
        self.beaten_by = [[other in order.beaters[card] for other in self.cards] for card in self.cards]
        self.cards_left_at_end = len(self.cards) - tricks * self.players
        ends_deal = self.cards_left_at_end == 0 and not play.stock
        self.bonus = play.rules.final_trick_bonus if bonus and ends_deal else 0
        self.legal: dict[tuple[_Indices, int], list[int]] = {}
        self.transpositions: dict[tuple[int, int], tuple[int, int]] = {}

    def values(self) -> dict[Card, int]:
        left, trick, seat = sum(self.hands), tuple(range(len(self.play.trick.cards))), self.play.turn
        return {
            self.cards[card]: self._after_card(left, trick, seat, card, -_UNBOUNDED, _UNBOUNDED)
            for card in self._legal_cards(trick, self.hands[seat])
        }

    def _legal_cards(self, trick: _Indices, hand: int) -> list[int]:
        if hand.bit_count() == 1:
            return [hand.bit_length() - 1]
        if (trick, hand) not in self.legal:
            held = {card: index for index, card in enumerate(self.cards) if hand >> index & 1}
            played = tuple(self.cards[index] for index in trick)
            position = Position(self.play.rules, self.play.trump, played, tuple(held), self.play.stock)
            self.legal[trick, hand] = [held[card] for card in position.legal]
        return self.legal[trick, hand]

    def _after_card(self, left: int, trick: _Indices, seat: int, card: int, alpha: int, beta: int) -> int:
        left, trick, next_seat = left & ~(1 << card), (*trick, card), (seat + 1) % self.players
        if len(trick) < self.players:
            return self._best(left, trick, next_seat, alpha, beta)
        top = 0
        for place, one in enumerate(trick):
            if self.beaten_by[trick[top]][one]:
                top = place
        winner = (next_seat + top) % self.players
        is_last = left.bit_count() <= self.cards_left_at_end
        points = sum(self.points[one] for one in trick) + (self.bonus if is_last else 0)
        gain = -points if side_of(winner) else points
        return gain if is_last else gain + self._between_tricks(left, winner, alpha - gain, beta - gain)

    def _between_tricks(self, left: int, leader: int, alpha: int, beta: int) -> int:
        floor, ceiling = self.transpositions.get((left, leader), (-_UNBOUNDED, _UNBOUNDED))
        if floor == ceiling or floor >= beta:
            return floor
        if ceiling <= alpha:
            return ceiling
        value = self._best(left, (), leader, alpha, beta)
        if value > alpha:
            floor = max(floor, value)
        if value < beta:
            ceiling = min(ceiling, value)
        self.transpositions[left, leader] = floor, ceiling
        return value

    def _best(self, left: int, trick: _Indices, seat: int, alpha: int, beta: int) -> int:
        maximises = side_of(seat) == 0
        for card in self._legal_cards(trick, left & self.hands[seat]):
            value = self._after_card(left, trick, seat, card, alpha, beta)
            if maximises:
                alpha = max(alpha, value)
            else:
                beta = min(beta, value)
            if alpha >= beta:
                break
        return alpha if maximises else beta
