"""The cards of one deal, as they were dealt."""

from dataclasses import dataclass
from random import Random

from engine.cards import Cards, MalformedError, codes
from engine.rules import Rules


@dataclass(frozen=True)
class Layout:
    dealer: int
    hands: tuple[Cards, ...]
    """By seat: the cards that a player sees before trump is settled."""
    rest: Cards
    """Top first. The first is the turn-up; with talons, two for each player, starting after the dealer."""


def shuffled(rules: Rules, dealer: int, rng: Random) -> Layout:
    pack, size = tuple(rng.sample(rules.pack, len(rules.pack))), rules.first_cards
    hands = tuple(pack[seat * size : (seat + 1) * size] for seat in range(rules.players))
    return Layout(dealer, hands, pack[rules.players * size :])


def check_layout(rules: Rules, layout: Layout) -> None:
    if layout.dealer not in range(rules.players):
        raise MalformedError(f"The dealer must be a seat from 0 to {rules.players - 1}.")
    if [len(hand) for hand in layout.hands] != [rules.first_cards] * rules.players:
        raise MalformedError(f"A deal of {rules.game.label} has {rules.players} hands of {rules.first_cards} cards.")
    dealt = [*(card for hand in layout.hands for card in hand), *layout.rest]
    if missing := [card for card in rules.pack if card not in dealt]:
        raise MalformedError(f"Cards are missing from the deal: {codes(missing[:8])}.")
    if len(dealt) != len(rules.pack):
        raise MalformedError(f"The deal has {len(dealt)} cards, and the pack has only {len(rules.pack)}.")
