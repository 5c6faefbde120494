"""A fault where it was found, with the words in which claims are made. Nothing here asks the coach."""

from dataclasses import dataclass

from coach.faults import Fault
from engine.actions import Play
from engine.cards import Card, of_suit
from engine.match import Deal
from engine.position import Position
from engine.tricks import beats, side_of


class Claims(dict):
    """By fault id, a function that asserts things of a case. Calling it gives a decorator that adds one."""

    def __call__(self, *fault_ids):
        def add(check):
            self.update(dict.fromkeys(fault_ids, check))
            return check

        return add


@dataclass(frozen=True)
class Case:
    """The seat to play has chosen `card`, and `better` is the card that the merit calls "it"."""

    deal: Deal
    fault: Fault
    card: Card
    better: Card

    def __str__(self):
        hands = [self.deal.hands[self.deal.after(self.seat, step)] for step in range(self.rules.players)]
        table = f"trump {self.trump}, trick {self.trick}, stock {self.deal.stock}, hands from the player's {hands}"
        return f"{self.card} beside {self.better}, naming {self.cards} and {self.suit}: {table}"

    @property
    def rules(self):
        return self.deal.rules

    @property
    def trump(self):
        return self.deal.trump

    @property
    def seat(self):
        return self.deal.turn

    @property
    def hand(self):
        return self.deal.hands[self.seat]

    @property
    def trick(self):
        return self.deal.trick.cards

    @property
    def top(self):
        return self.deal.trick.winning_card

    @property
    def cards(self):
        """Those that the sentences name."""
        return self.fault.cards

    @property
    def suit(self):
        """The one that the sentences name."""
        return self.fault.suit or self.card.suit

    @property
    def unseen(self):
        """The cards that are neither played, nor in the player's hand, nor face up under the stock."""
        seen = {*self.hand, *self.deal.plays, *([self.deal.turn_up] if self.deal.stock else [])}
        return tuple(card for card in self.rules.pack if card not in seen)

    def out(self, suit):
        return of_suit(self.unseen, suit)

    def own(self, suit):
        return of_suit(self.hand, suit)

    def held_by(self, *seats):
        return tuple(card for seat in seats for card in self.deal.hands[seat])

    def is_ours(self, seat):
        return side_of(seat) == side_of(self.seat)

    def points(self, card):
        return self.rules.points(card, self.trump)

    def is_big(self, card):
        return self.points(card) >= 10

    def is_trump(self, card):
        return card.suit is self.trump

    def beats(self, card, other):
        return beats(self.rules, self.trump, card, other)

    def outranks(self, card, other):
        return card.suit is other.suit and self.beats(card, other)

    def higher_out(self, card):
        return tuple(one for one in self.unseen if self.outranks(one, card))

    def is_best_left(self, card):
        """In its suit, the player's own cards included."""
        return not any(self.outranks(one, card) for one in (*self.unseen, *self.hand))

    def best_left(self, suit):
        return next(card for card in (*self.own(suit), *self.out(suit)) if self.is_best_left(card))

    def heads(self, card):
        """Whether it goes on top of a trick that another player has led."""
        return bool(self.trick) and self.beats(card, self.top)

    def legal_for(self, seat, trick):
        return Position(self.rules, self.trump, trick, self.deal.hands[seat], stock=bool(self.deal.stock)).legal

    def after(self, card):
        return self.deal.apply(Play(card))

    def guards_exposed_cards(self):
        """Whether the cards named are big ones of the card's suit, which either play keeps, with a higher one out."""
        kept = set(self.own(self.card.suit)) - {self.card, self.better}
        return self.each_named(lambda one: one in kept and self.is_big(one) and self.higher_out(one))

    def each_named(self, holds):
        """Whether the sentences name some cards, and this is true of each."""
        return bool(self.cards) and all(map(holds, self.cards))
