"""The value of each action while the stock lasts: every sampled deal is played out once for each of them."""

from collections.abc import Iterator

import numpy as np

from coach.bezique.expert import simulation as sim
from coach.bezique.expert.encoding import bit_of, choice_for, draw_chances, rule_tables, start_state
from coach.bezique.knowledge import BeziqueKnowledge
from coach.bezique.match_odds import chance_after, is_near_the_end
from coach.bezique.prospects import patterns
from coach.events import Event, EventKind
from coach.solver.native import Ints, Reals
from coach.values import ActionValue, lead_so_far
from engine.bezique.melds import BEZIQUE_CARDS, FOURS
from engine.bezique.view import BeziqueView
from engine.cards import Card, Rank, Suit

_TRICKS_PLAYED, _MOST_WORLDS = 500_000, 4000
_SCORE_BASE = 10_000
"""More than a player can score in a deal, so that two scores make one number."""


def simulated_values(known: BeziqueKnowledge, seed: int, budget: float) -> list[ActionValue]:
    view, actions = known.view, known.view.actions()
    size = int(budget * min(_TRICKS_PLAYED / max(len(actions), len(view.hand)) / (view.stock // 2 + 2), _MOST_WORLDS))
    worlds = likely_worlds(known, np.random.default_rng([seed % 2**64, len(view.plays)]), size + 16)
    ends = _played_out(known, np.array([choice_for(known, action) for action in actions], np.int64), worlds)
    gains = _means_and_errors(lead_so_far(view, view.seat) + ends[sim.SCORE] - ends[sim.SCORE + 1])
    chances = [(event, happened.mean(axis=1).tolist()) for event, happened in _events(known, ends)]
    values = [
        ActionValue(action, *gains[place], outlook=tuple((event, by_action[place]) for event, by_action in chances))
        for place, action in enumerate(actions)
    ]
    if not is_near_the_end(view):
        return values
    matches = _means_and_errors(_match_chances(view, ends))
    return [value._replace(match=mean, match_error=error) for value, (mean, error) in zip(values, matches, strict=True)]


def _played_out(known: BeziqueKnowledge, choices: Ints, worlds: Ints) -> Ints:
    """How the deals end, by field of the outcome, choice and world."""
    view, order = known.view, known.order
    led = next((bit_of(order, card) for card in view.trick.cards), -1)
    work, notes = np.zeros(sim.STATE_SIZE, np.int64), np.zeros(64, np.float32)
    ends = np.zeros((sim.OUTCOME, len(choices), len(worlds)), np.int64)
    tables, chances = rule_tables(order), draw_chances(view.rules)
    sim.simulate(tables, chances, start_state(known), led, choices, worlds, work, notes, ends)
    return ends


def _means_and_errors(results: Ints | Reals) -> list[tuple[float, float]]:
    """For each choice, its mean over the worlds, and the standard error of its gap to the best."""
    means = results.mean(axis=1)
    errors = (results - results[means.argmax()]).std(axis=1) / results.shape[1] ** 0.5
    return list(zip(means.tolist(), errors.tolist(), strict=True))


def _events(known: BeziqueKnowledge, ends: Ints) -> Iterator[tuple[Event, Ints]]:
    """Each event that a reason may rest on, with 1 for each choice and world in which it came about."""
    view, order = known.view, known.order
    yield Event(EventKind.THIS_TRICK), ends[sim.STOCK_TRICKS_WON] >> view.stock // 2 & 1
    if view.rules.final_trick_bonus:
        yield Event(EventKind.LAST_TRICK), 1 - ends[sim.LAST_WINNER]
    yield Event(EventKind.SCORES_SEVEN), ends[sim.SEVENS_SCORED].clip(max=1)
    yield Event(EventKind.NO_MELDING), 1 - ends[sim.MELDED + 1].clip(max=1)
    for card in sorted(known.certain.union(view.hand, view.trick.cards)):
        if order.points[card]:
            yield Event(EventKind.WINS_CARD, card), ends[sim.TAKEN] >> bit_of(order, card) & 1
    for index, pattern in enumerate(patterns(order)):
        kind, suit = pattern.identity
        yield Event(EventKind.SCORES_MELD, meld=kind, suit=suit), ends[sim.MELDED] >> index & 1
        if not suit:
            yield Event(EventKind.STOPS_MELD, meld=kind), 1 - (ends[sim.MELDED + 1] >> index & 1)


def _match_chances(view: BeziqueView, ends: Ints) -> Reals:
    scores, places = np.unique(ends[sim.SCORE] * _SCORE_BASE + ends[sim.SCORE + 1], return_inverse=True)
    chances = np.array([chance_after(view, *divmod(both, _SCORE_BASE)) for both in scores.tolist()])
    first_out = ends[sim.FIRST_OUT]
    return np.where(first_out, first_out == 1, chances[places].reshape(first_out.shape))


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
