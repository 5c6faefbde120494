"""Who wins a trick, and what it is worth."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from engine.cards import DOUBLE_PACK, Card, Cards, Suit
from engine.reasons import Reason, Rule
from engine.rules import Rules


def beats(rules: Rules, trump: Suit | None, card: Card, best: Card) -> bool:
    """Whether `card` takes a trick from `best`, which was winning it."""
    if card.suit is best.suit:
        return rules.strength(card, trump) > rules.strength(best, trump)
    return card.suit is trump


def winner(rules: Rules, trump: Suit | None, trick: Cards) -> int:
    """The index of the card that is winning a trick of at least one card."""
    best = 0
    for index in range(1, len(trick)):
        if beats(rules, trump, trick[index], trick[best]):
            best = index
    return best


def why_wins(rules: Rules, trump: Suit | None, trick: Cards) -> Reason:
    """The reason for `winner`. It is measured against the runner-up in its own suit, if there is one."""
    index = winner(rules, trump, trick)
    best, others = trick[index], trick[:index] + trick[index + 1 :]
    rivals = tuple(card for card in others if card.suit is best.suit)
    if not rivals:
        if best.suit is trump and others:
            return Reason(Rule.TRUMP_WINS, cards=(best,), against=others, suit=trump)
        return Reason(Rule.HIGHEST_CARD, "alone" if others else "led", (best,), others, best.suit)
    second = rivals[winner(rules, trump, rivals)]
    if second.face == best.face:
        return Reason(Rule.FIRST_TWIN, cards=(best,), against=(second,))
    return Reason(Rule.HIGHEST_TRUMP if best.suit is trump else Rule.HIGHEST_CARD, "", (best,), (second,), best.suit)


def worth(rules: Rules, trump: Suit | None, some: Iterable[Card]) -> int:
    """The points in some cards. The last trick's bonus is not among them."""
    return sum(rules.points(card, trump) for card in some)


def side_of(seat: int) -> int:
    """Partners sit opposite, so the even seats are side 0. In Bezique each seat is its own side."""
    return seat % 2


@dataclass(frozen=True)
class Trick:
    """The cards played to a trick so far, the seat that played each, and the seat that is winning it."""

    cards: Cards = ()
    seats: tuple[int, ...] = ()
    winner: int = -1

    @property
    def winning_card(self) -> Card:
        """Only a trick of at least one card has one."""
        return self.cards[self.seats.index(self.winner)]

    def plus(self, rules: Rules, trump: Suit | None, seat: int, card: Card) -> "Trick":
        cards, seats = (*self.cards, card), (*self.seats, seat)
        return Trick(cards, seats, seats[winner(rules, trump, cards)])


def played_by(seat: int, *tricks: Trick) -> Cards:
    return tuple(card for trick in tricks for who, card in zip(trick.seats, trick.cards, strict=True) if who == seat)


def cards_won(tricks: Iterable[Trick], side: int) -> Cards:
    """The cards in those of these finished tricks that the side won, in the order of play."""
    return tuple(card for trick in tricks if side_of(trick.winner) == side for card in trick.cards)


def worth_with_bonus(rules: Rules, trump: Suit | None, trick: Trick, number: int) -> int:
    """All that a trick brings its winner. Tricks are counted from 1."""
    return worth(rules, trump, trick.cards) + rules.bonus_for_trick(number)


def sorted_hand(rules: Rules, trump: Suit | None, hand: Iterable[Card]) -> Cards:
    """Trumps first, then suits of alternating colour, each from high to low."""
    return tuple(sorted(hand, key=_places_in_hand(rules, trump).__getitem__))


@lru_cache(maxsize=64)
def _places_in_hand(rules: Rules, trump: Suit | None) -> dict[Card, int]:
    suits = [Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS]
    first = suits.index(trump) if trump else 0

    def place(card: Card) -> tuple[int, int, bool]:
        return (suits.index(card.suit) - first) % len(suits), -rules.strength(card, trump), card.twin

    return {card: number for number, card in enumerate(sorted(DOUBLE_PACK, key=place))}
