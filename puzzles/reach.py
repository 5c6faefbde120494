"""Legal play of Belote or bela that leads to a puzzle's cards."""

from random import Random
from typing import NamedTuple

from engine.board import put
from engine.cards import Cards, Suit, of_suit, without
from engine.position import Position
from engine.rules import BeloteRules
from engine.tricks import Trick
from puzzles.dealer import require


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
    fours = [
        cards[at : at + 4] for suit in Suit for cards in [of_suit(free, suit)] for at in range(0, len(cards) - 3, 4)
    ]
    require(len(fours) >= rules.hand_size - size)
    rng.shuffle(fours)
    if any(card.suit not in (trick[0].suit, trump) for card in trick):
        # Whoever discarded may hold neither of those suits, so they had best be used up.
        fours.sort(key=lambda four: four[0].suit not in (trick[0].suit, trump))
    chosen = fours[: rules.hand_size - size]
    earlier = tuple(tuple(sorted(four, key=lambda card: rules.strength(card, trump))) for four in chosen)
    free = [card for card in free if not any(card in four for four in earlier)]

    hands = [(card,) for card in trick] + [hand, (), (), ()][: rules.players - len(trick)]
    allowed = {
        place: [card for card in free if played in Position(rules, trump, trick[:place], (played, card)).legal]
        for place, played in enumerate(trick)
        if place
    }
    for place in sorted(range(rules.players), key=lambda place: len(allowed.get(place, rules.pack))):
        more = [card for card in allowed.get(place, free) if card in free][: size - len(hands[place])]
        hands[place] += tuple(more)
        require(len(hands[place]) == size)
        free = [card for card in free if card not in more]
    return LeadUp(earlier, tuple(hands))


def play_out(rules: BeloteRules, trump: Suit, hands: tuple[Cards, ...], rng: Random) -> list[Trick]:
    """Legal cards at random to the end of the deal, with seat 0 leading."""
    tricks, seat = list[Trick](), 0
    while hands[seat]:
        trick = Trick()
        for _ in hands:
            card = rng.choice(Position(rules, trump, trick.cards, hands[seat]).legal)
            trick, hands = trick.plus(rules, trump, seat, card), put(hands, seat, without(hands[seat], card))
            seat = (seat + 1) % rules.players
        tricks.append(trick)
        seat = trick.winner
    return tricks
