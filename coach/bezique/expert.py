"""The expert at Bezique. Importing this loads numba: see `coach.solver.warmup`.

While the stock lasts it deals the hidden cards many times, and plays each deal out once for each card that it
holds. After that the other hand is known, and the ending is solved. A budget of 1 is a fixed amount of work.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np

from coach.bezique import simulation as sim
from coach.bezique.knowledge import BeziqueKnowledge, knowledge
from coach.bezique.prospects import arrival, patterns, spent
from coach.order import Order
from coach.solver.exact import solve
from coach.solver.native import Floats, Ints
from engine.bezique.deal import BeziqueDeal
from engine.bezique.melds import BEZIQUE_CARDS, FOURS, SEVEN, VALUES, Combination
from engine.bezique.view import BeziqueView
from engine.cards import Card, Rank, Suit
from engine.layout import shuffled
from engine.rules import LAST_TRICK, BeziqueRules, Game
from engine.tricks import worth

_TRICKS_PLAYED, _MOST_WORLDS = 500_000, 4000
_NEAR = 0.5


class Figure(NamedTuple):
    card: Card
    gain: float
    """How many more points than the other player the seat can expect from here on. Exact once the stock is gone."""
    error: float
    """The standard error of its difference from the best card's gain."""


def weigh(view: BeziqueView, seed: int = 0, budget: float = 1.0) -> tuple[Figure, ...]:
    """The figures for each legal card of the seat to play, best first."""
    known = knowledge(view)
    figures = _simulated(known, seed, budget) if view.turn_up else _solved(known)
    return tuple(sorted(figures, key=lambda figure: -figure.gain))


def pick(view: BeziqueView, figures: tuple[Figure, ...], natural: Card) -> Figure:
    """The best card. `natural`, the card of the rules of thumb, stands unless it is clearly beaten.

    An ace or ten is never given to a lost trick on the strength of a simulation alone.
    """
    order = knowledge(view).order

    def is_gift(card: Card) -> bool:
        return order.points[card] > 0 and any(card not in order.beaters[lead] for lead in view.trick.cards)

    def merit(figure: Figure) -> tuple[float, int]:
        return figure.gain + (_NEAR + 1.5 * figure.error) * (figure.card == natural), -order.strength[figure.card]

    return max((one for one in figures if one.card == natural or not (view.turn_up and is_gift(one.card))), key=merit)


def load() -> None:
    """Run the simulation once, which compiles it unless its machine code is on disk."""
    rules = BeziqueRules(Game.BEZIQUE)
    weigh(BeziqueDeal.start(rules, shuffled(rules, 1, Random(0))).view(0), budget=0)


def _solved(known: BeziqueKnowledge) -> list[Figure]:
    view, table = known.view, known.view.trick.cards
    theirs = (*table, *sorted(known.certain))
    values = solve(view.rules, view.trump, (theirs, view.hand) if table else (view.hand, theirs), table)
    total = worth(view.rules, view.trump, view.hand + theirs) + _last_trick(view.rules, late=True)
    return [Figure(card, (2 * value - total) * (-1 if table else 1), 0) for card, value in values.items()]


def _last_trick(rules: BeziqueRules, late: bool) -> int:
    return LAST_TRICK * ((rules.last_trick > rules.stock_tricks) == late)


def _simulated(known: BeziqueKnowledge, seed: int, budget: float) -> list[Figure]:
    view, order = known.view, known.order
    tricks_left = view.stock // 2
    size = int(budget * min(_TRICKS_PLAYED / len(view.hand) / (tricks_left + 2), _MOST_WORLDS)) + 16
    worlds = _worlds(known, np.random.default_rng([seed % 2**64, len(view.plays)]), size)
    led = next((_bit(order, card) for card in view.trick.cards), -1)
    cards, gains = np.array([_bit(order, card) for card in view.hand], np.int64), np.zeros((size, 8), np.int64)
    work, notes = np.zeros(sim.STATE_SIZE, np.int64), np.zeros(64, np.float32)
    sim.simulate(_tables(order), _chances(view.rules), _state(known), led, cards, worlds, work, notes, gains)
    means = gains.mean(axis=0)
    errors = (gains - gains[:, [means.argmax()]]).std(axis=0) / size**0.5
    return [Figure(*figure) for figure in zip(view.hand, means.tolist(), errors.tolist(), strict=True)]


def _worlds(known: BeziqueKnowledge, rng: np.random.Generator, size: int) -> Ints:
    """The hidden cards in many orders. As the deal goes on, the other hand is ever likelier to hold the good ones."""
    view, order, hidden = known.view, known.order, sorted(known.hidden)
    kept = [
        (card.suit is view.trump) + (card.rank in FOURS and card.rank is not Rank.JACK) + (card.face in BEZIQUE_CARDS)
        for card in hidden
    ]
    odds = 1 + np.sqrt(kept) * min(len(view.tricks), 12) / 3
    places = (rng.exponential(size=(size, len(hidden))) / odds).argsort(axis=1)
    worlds = np.array([_bit(order, card) for card in hidden], np.int64)[places]
    in_hand = view.other_count - len(known.certain)
    worlds[:, in_hand:] = rng.permuted(worlds[:, in_hand:], axis=1)
    return np.ascontiguousarray(worlds)


def _bit(order: Order, card: Card) -> int:
    suits = sorted(Suit, key=lambda suit: suit is order.trump)
    return 16 * suits.index(card.suit) + 2 * order.strength[card] + card.twin


def _mask(order: Order, some: Iterable[Card]) -> int:
    """As a signed 64-bit number."""
    mask = sum(1 << _bit(order, card) for card in set(some))
    return mask - (mask >> 63 << 64)


def _sevens(order: Order) -> set[Card]:
    return {card for card in order.suits[order.trump] if card.rank is Rank.SEVEN}


def _state(known: BeziqueKnowledge) -> Ints:
    view, order = known.view, known.order
    assert view.turn_up
    state = np.zeros(sim.STATE_SIZE, np.int64)
    state[sim.HAND : sim.HAND + 2] = _mask(order, view.hand), _mask(order, known.certain)
    state[sim.LIVE] = _mask(order, order.pack - known.gone)
    state[sim.TURN_UP], state[sim.TRICKS_LEFT] = _bit(order, view.turn_up), view.stock // 2
    state[sim.FRESH_SEVENS] = _mask(order, _sevens(order).difference(view.sevens))
    state[sim.DRAWN] = view.other_count - len(known.certain)
    strict = not view.rules.double_from_singles
    for place, seat in enumerate((view.seat, 1 - view.seat)):
        state[sim.SEEN + place], scored = _mask(order, view.seen[seat]), view.melds[seat]
        for index, pattern in enumerate(patterns(order), place * sim.MOST_MELDS):
            family = VALUES[pattern.kind].family
            touched = [card for meld in scored if strict and VALUES[meld.kind].family == family for card in meld.cards]
            state[sim.SPENT + index] = _mask(order, spent(view.rules, scored)[pattern.kind])
            state[sim.TOUCHED + index] = _mask(order, touched)
    return state


@lru_cache(maxsize=16)
def _tables(order: Order) -> Ints:
    rules, melds, tables = order.rules, patterns(order), np.zeros(sim.RULES_SIZE, np.int64)
    assert isinstance(rules, BeziqueRules)
    for card in order.pack:
        tables[sim.POINTS + _bit(order, card)] = order.points[card]
        tables[sim.BEATERS + _bit(order, card)] = _mask(order, order.beaters[card])
    tables[sim.MELDS], tables[sim.SEVEN_IS_MELD] = len(melds), rules.seven_is_meld
    tables[sim.SEVENS], tables[sim.SEVEN_POINTS] = _mask(order, _sevens(order)), SEVEN
    tables[sim.LAST_STOCK_TRICK], tables[sim.LAST_TRICK] = _last_trick(rules, False), _last_trick(rules, True)
    for index, meld in enumerate(melds):
        cards = tuple(card for need in meld.needs for card in need.cards)
        barred, family = spent(rules, (Combination(meld.kind, cards),)), VALUES[meld.kind].family
        tables[sim.MELD_POINTS + index], tables[sim.MELD_CARDS + index] = VALUES[meld.kind].points, _mask(order, cards)
        for bit, other in enumerate(melds):
            tables[sim.BARS + index] |= bool(barred[other.kind]) << bit
            tables[sim.TOUCHES + index] |= (
                VALUES[other.kind].family == family and not rules.double_from_singles
            ) << bit
        needs = [value for need in meld.needs for value in (_mask(order, need.cards), need.number)]
        tables[sim.NEEDS + 2 * sim.MOST_NEEDS * index :][: len(needs)] = needs
    return tables


@lru_cache(maxsize=16)
def _chances(rules: BeziqueRules) -> Floats:
    cases = product(range(rules.stock_tricks), range(sim.MOST_OUTS + 1), range(sim.MOST_WANTED + 1))
    return np.array([arrival(2 * draws + rules.hand_size, draws, outs, wanted) for draws, outs, wanted in cases], "f4")
