"""The words for claims about four hands. A seat "may" hold what nothing that was seen at the table rules out."""

from engine.belote.pair import pair_cards
from engine.cards import of_suit
from engine.tricks import winner

from .case import Case


class BeloteCase(Case):
    @property
    def partner(self):
        return self.deal.after(self.seat, 2)

    @property
    def opponents(self):
        return self.deal.after(self.seat), self.deal.after(self.seat, 3)

    @property
    def still_to_play(self):
        return [self.deal.after(self.seat, step) for step in range(1, 4 - len(self.trick))]

    @property
    def opponents_to_play(self):
        return [seat for seat in self.still_to_play if seat in self.opponents]

    @property
    def we_took(self):
        return self.is_ours(self.deal.taker)

    @property
    def partner_is_winning(self):
        return self.deal.trick.winner == self.partner

    @property
    def opponent_is_winning(self):
        return self.deal.trick.winner in self.opponents

    @property
    def shown(self):
        """The cards whose holder everybody knows."""
        declared = [card for some in self.deal.shown for one in some for card in one.cards]
        return {self.deal.turn_up, *declared, *(pair_cards(self.trump) if self.deal.calls else ())}

    def lacks(self, seat, suit):
        return not of_suit(self.held_by(seat), suit)

    def has_failed_to_follow(self, seat, suit):
        tricks = (trick for trick in (*self.deal.tricks, self.deal.trick) if seat in trick.seats)
        return any(one.cards[0].suit is suit and one.cards[one.seats.index(seat)].suit is not suit for one in tricks)

    def may_hold(self, seats, card):
        if card in self.shown:
            return card in self.held_by(*seats)
        return card in self.unseen and not all(self.has_failed_to_follow(seat, card.suit) for seat in seats)

    def may_hold_a_trump(self, *seats):
        return any(self.may_hold(seats, card) for card in self.out(self.trump))

    def may_lack(self, seat, suit):
        return self.shown.isdisjoint(of_suit(self.held_by(seat), suit))

    def may_trump(self, seat, suit):
        return suit is not self.trump and self.may_lack(seat, suit) and self.may_hold_a_trump(seat)

    def lacks_and_may_trump(self, seat, suit):
        return self.lacks(seat, suit) and self.may_trump(seat, suit)

    def may_beat(self, seat, card):
        """Whether the seat may be able to take this trick from a card that heads it."""
        led = (*self.trick, card)[0].suit
        beaters = [one for one in self.unseen if self.beats(one, card) and self.may_hold([seat], one)]
        return any(one.suit is led or self.may_lack(seat, led) for one in beaters)

    def can_beat(self, seat, card):
        """Whether the seat's real hand can take the trick once this card has been added to it."""
        trick = (*self.trick, card)
        return any(winner(self.rules, self.trump, (*trick, one)) == len(trick) for one in self.legal_for(seat, trick))

    def may_lose_to_those_named(self, card, seats):
        return self.each_named(lambda one: self.outranks(one, card) and self.may_hold(seats, one))

    def may_catch_those_named(self, card, seats):
        return self.each_named(lambda one: self.outranks(card, one) and self.may_hold(seats, one))

    def names_what_falls_above(self, card):
        return set(self.cards) == {one for one in self.trick if self.outranks(one, card)}

    def discards_on_partners_tricks(self, seat):
        """The cards outside trumps that a seat has thrown while its partner was winning."""
        return [
            trick.cards[place]
            for trick in self.deal.tricks
            if (place := trick.seats.index(seat)) >= 2
            and trick.cards[place].suit not in (trick.cards[0].suit, self.trump)
            and winner(self.rules, self.trump, trick.cards[:place]) == place - 2
        ]
