"""Legal play of Belote or bela that leads to a puzzle's cards."""

from random import Random
from typing import NamedTuple

from engine.cards import Card, Cards, Suit, of_suit
from engine.open_play import OpenPlay
from engine.position import Position
from engine.rules import BeloteRules, Rules
from engine.tricks import Trick
from puzzles.dealer import Dealer, require
from puzzles.fields import partnership


class LeadUp(NamedTuple):
    earlier: tuple[Cards, ...]
    """The tricks before, each in the order played. The last player wins each, and then leads the next."""
    hands: tuple[Cards, ...]
    """What each player held as this trick began, starting with its leader."""


def lead_up(rules: BeloteRules, trump: Suit, trick: Cards, hand: Cards, size: int, rng: Random) -> LeadUp:
    """A deal in which `trick` is begun legally from hands of `size` cards, and the next player holds `hand`.

    Each earlier trick is four cards of one suit in rising order, which is legal whatever else the players hold.
    Raises Misdeal if that leaves no way to deal the rest.
    """
    free = [card for card in rng.sample(rules.pack, len(rules.pack)) if card not in trick + hand]
    earlier = _earlier_tricks(rules, trump, trick, free, rules.hand_size - size, rng)
    free = [card for card in free if not any(card in four for four in earlier)]

    hands = [(card,) for card in trick] + [hand, (), (), ()][: rules.players - len(trick)]
    # For each player who has followed, the free cards that they could hold and still have played as they did.
    allowed = {
        place: [card for card in free if played in Position(rules, trump, trick[:place], (played, card)).legal]
        for place, played in enumerate(trick)
        if place
    }
    fewest_choices_first = sorted(range(rules.players), key=lambda place: len(allowed.get(place, rules.pack)))
    for place in fewest_choices_first:
        more = [card for card in allowed.get(place, free) if card in free][: size - len(hands[place])]
        hands[place] += tuple(more)
        require(len(hands[place]) == size)
        free = [card for card in free if card not in more]
    return LeadUp(earlier, tuple(hands))


def _earlier_tricks(
    rules: BeloteRules, trump: Suit, trick: Cards, free: list[Card], count: int, rng: Random
) -> tuple[Cards, ...]:
    suits = (of_suit(free, suit) for suit in Suit)
    fours = [cards[at : at + 4] for cards in suits for at in range(0, len(cards) - 3, 4)]
    require(len(fours) >= count)
    rng.shuffle(fours)
    if any(card.suit not in (trick[0].suit, trump) for card in trick):
        # Whoever discarded may hold neither of those suits, so they had best be used up.
        fours.sort(key=lambda four: four[0].suit not in (trick[0].suit, trump))
    return tuple(tuple(sorted(four, key=lambda card: rules.strength(card, trump))) for four in fours[:count])


def require_reachable(rules: Rules, trump: Suit, trick: Cards, hand: Cards, size: int, rng: Random) -> None:
    """Raises Misdeal if there is no `lead_up`. A game with a stock needs none: free play can lead to any trick."""
    if not rules.has_stock:
        lead_up(partnership(rules), trump, trick, hand, size, rng)


def play_out(rules: BeloteRules, trump: Suit, hands: tuple[Cards, ...], rng: Random) -> list[Trick]:
    """Legal cards at random to the end of the deal, with seat 0 leading."""
    play = OpenPlay(rules, trump, hands)
    while not play.over:
        play = play.play_unchecked(rng.choice(play.position.legal))
    return list(play.tricks)


def random_deal(dealer: Dealer) -> list[Trick]:
    """All the tricks of a deal from a dealer's untouched pack."""
    rules = partnership(dealer.rules)
    hands = tuple(tuple(dealer.left[seat :: rules.players]) for seat in range(rules.players))
    return play_out(rules, dealer.trump, hands, dealer.rng)
