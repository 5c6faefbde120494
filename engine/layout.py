"""The cards of one deal, as they were dealt."""

from dataclasses import dataclass
from random import Random

from engine.cards import Cards, MalformedError, codes
from engine.rules import Rules
from words.message import Message, counted


@dataclass(frozen=True)
class Layout:
    dealer: int
    hands: tuple[Cards, ...]
    """By seat: the cards that a player sees before trump is settled."""
    rest: Cards
    """Top first. The first is the turn-up; with talons, two for each player, starting after the dealer."""


def shuffled(rules: Rules, dealer: int, rng: Random) -> Layout:
    return dealt_in_order(rules, dealer, tuple(rng.sample(rules.pack, len(rules.pack))))


def dealt_in_order(rules: Rules, dealer: int, pack: Cards) -> Layout:
    """Seat 0 gets the first cards of the pack, seat 1 the next, and so on."""
    size = rules.first_cards
    hands = tuple(pack[seat * size : (seat + 1) * size] for seat in range(rules.players))
    return Layout(dealer, hands, pack[rules.players * size :])


def check_layout(rules: Rules, layout: Layout) -> None:
    """Raises MalformedError unless the layout is the whole pack, dealt as these rules deal it."""
    if layout.dealer not in range(rules.players):
        raise MalformedError(Message("The dealer must be a seat from 0 to {last}.", last=rules.players - 1))
    if [len(hand) for hand in layout.hands] != [rules.first_cards] * rules.players:
        raise MalformedError(
            counted(
                "A deal of {game} has {hands} hands of {count} card.",
                "A deal of {game} has {hands} hands of {count} cards.",
                game=rules.game,
                hands=rules.players,
                count=rules.first_cards,
            )
        )
    dealt = [*(card for hand in layout.hands for card in hand), *layout.rest]
    if missing := [card for card in rules.pack if card not in dealt]:
        raise MalformedError(Message("Cards are missing from the deal: {codes}.", codes=codes(missing[:8])))
    if len(dealt) != len(rules.pack):
        raise MalformedError(
            counted(
                "The deal has {count} card, and the pack has only {most}.",
                "The deal has {count} cards, and the pack has only {most}.",
                count=len(dealt),
                most=len(rules.pack),
            )
        )
