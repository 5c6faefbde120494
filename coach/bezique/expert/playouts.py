"""The gain from each card while the stock lasts: every sampled deal is played out once for each card in the hand."""

import numpy as np

from coach.bezique.expert import simulation as sim
from coach.bezique.expert.encoding import bit_of, draw_chances, rule_tables, start_state
from coach.bezique.knowledge import BeziqueKnowledge
from coach.solver.native import Ints
from engine.bezique.melds import BEZIQUE_CARDS, FOURS
from engine.cards import Card, Rank, Suit

_TRICKS_PLAYED, _MOST_WORLDS = 500_000, 4000


def simulated_gains(known: BeziqueKnowledge, seed: int, budget: float) -> dict[Card, tuple[float, float]]:
    """By card: the seat's mean gain on the other player from here on, and the standard error of its gap to the best."""
    view, order = known.view, known.order
    tricks_left = view.stock // 2
    size = int(budget * min(_TRICKS_PLAYED / len(view.hand) / (tricks_left + 2), _MOST_WORLDS)) + 16
    worlds = likely_worlds(known, np.random.default_rng([seed % 2**64, len(view.plays)]), size)
    led = next((bit_of(order, card) for card in view.trick.cards), -1)
    cards, gains = np.array([bit_of(order, card) for card in view.hand], np.int64), np.zeros((size, 8), np.int64)
    work, notes = np.zeros(sim.STATE_SIZE, np.int64), np.zeros(64, np.float32)
    sim.simulate(
        rule_tables(order), draw_chances(view.rules), start_state(known), led, cards, worlds, work, notes, gains
    )
    means = gains.mean(axis=0)
    errors = (gains - gains[:, [means.argmax()]]).std(axis=0) / size**0.5
    return {card: (mean, error) for card, mean, error in zip(view.hand, means.tolist(), errors.tolist(), strict=True)}


def likely_worlds(known: BeziqueKnowledge, rng: np.random.Generator, size: int) -> Ints:
    """Determinization: each row is the hidden cards as bits, those of the other hand first and then the stock.

    As the deal goes on, the other hand is ever likelier to hold the cards that a player keeps.
    """
    view, order, hidden = known.view, known.order, sorted(known.hidden)
    reasons = [_reasons_to_keep(card, view.trump) for card in hidden]
    odds = 1 + np.sqrt(reasons) * min(len(view.tricks), 12) / 3
    places = (rng.exponential(size=(size, len(hidden))) / odds).argsort(axis=1)
    worlds = np.array([bit_of(order, card) for card in hidden], np.int64)[places]
    in_hand = view.other_count - len(known.certain)
    worlds[:, in_hand:] = rng.permuted(worlds[:, in_hand:], axis=1)
    return np.ascontiguousarray(worlds)


def _reasons_to_keep(card: Card, trump: Suit) -> int:
    return [card.suit is trump, card.rank in FOURS and card.rank is not Rank.JACK, card.face in BEZIQUE_CARDS].count(
        True
    )
