"""Bezique's cards, rules and a seat's knowledge in the terms of `simulation`."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

import numpy as np

from coach.bezique.expert import simulation as sim
from coach.bezique.knowledge import BeziqueKnowledge
from coach.bezique.match_odds import lacking
from coach.bezique.prospects import arrival, patterns, spent
from coach.order import Order
from coach.solver.native import Floats, Ints
from engine.actions import Action, Meld, Play, Seven
from engine.bezique.claims import scorable_sevens
from engine.bezique.melds import SEVEN, VALUES, Combination
from engine.cards import Card, Rank, Suit
from engine.rules import BeziqueRules

_NEVER = 10**6
"""More points than any deal holds."""


def bit_of(order: Order, card: Card) -> int:
    suits = sorted(Suit, key=lambda suit: suit is order.trump)
    return 16 * suits.index(card.suit) + 2 * order.strength[card] + card.twin


def _mask(order: Order, some: Iterable[Card]) -> int:
    """The bits of some cards, as a signed 64-bit number."""
    mask = sum(1 << bit_of(order, card) for card in set(some))
    return mask - (mask >> 63 << 64)


def _sevens(order: Order) -> set[Card]:
    return {card for card in order.suits[order.trump] if card.rank is Rank.SEVEN}


def start_state(known: BeziqueKnowledge) -> Ints:
    """The deal as the seat knows it. The other hand holds only the cards that it is known to."""
    view, order = known.view, known.order
    assert view.turn_up
    state = np.zeros(sim.STATE_SIZE, np.int64)
    state[sim.HAND : sim.HAND + 2] = _mask(order, view.hand), _mask(order, known.certain)
    state[sim.LIVE] = _mask(order, order.pack - known.gone)
    state[sim.TURN_UP], state[sim.TRICKS_LEFT] = bit_of(order, view.turn_up), view.stock // 2
    state[sim.FRESH_SEVENS] = _mask(order, _sevens(order).difference(view.sevens))
    state[sim.DRAWN] = view.other_count - len(known.certain)
    state[sim.LACKS : sim.LACKS + 2] = lacking(view) if view.rules.ends_at_once else _NEVER
    strict = not view.rules.double_from_singles
    for place, seat in enumerate((view.seat, 1 - view.seat)):
        state[sim.SEEN + place], scored = _mask(order, view.seen[seat]), view.melds[seat]
        for index, pattern in enumerate(patterns(order), place * sim.MOST_MELDS):
            meld_class = VALUES[pattern.kind].meld_class
            touched = [
                card for meld in scored if strict and VALUES[meld.kind].meld_class == meld_class for card in meld.cards
            ]
            state[sim.SPENT + index] = _mask(order, spent(view.rules, scored)[pattern.kind])
            state[sim.TOUCHED + index] = _mask(order, touched)
    return state


def choice_for(known: BeziqueKnowledge, action: Action) -> tuple[int, int, int, int]:
    """The card, the meld, the meld's cards and the seven, or -1 for each that it lacks. A seven follows a meld."""
    view, order = known.view, known.order
    match action:
        case Play(card):
            return bit_of(order, card), -1, 0, -1
        case Seven(card):
            return -1, -1, 0, bit_of(order, card)
        case Meld(cards):
            identity = next(meld.identity for meld in view.available if meld.cards == cards)
            index = [pattern.identity for pattern in patterns(order)].index(identity)
            sevens = scorable_sevens(view.rules, view.trump, view.hand, view.sevens, [action])
            return -1, index, _mask(order, cards), bit_of(order, sevens[0]) if sevens else -1
    return -1, -1, 0, -1


@lru_cache(maxsize=16)
def rule_tables(order: Order) -> Ints:
    rules, melds, tables = order.rules, patterns(order), np.zeros(sim.RULES_SIZE, np.int64)
    assert isinstance(rules, BeziqueRules)
    for card in order.pack:
        tables[sim.POINTS + bit_of(order, card)] = order.points[card]
        tables[sim.BEATERS + bit_of(order, card)] = _mask(order, order.beaters[card])
    tables[sim.MELDS], tables[sim.SEVEN_IS_MELD] = len(melds), rules.seven_is_meld
    tables[sim.SEVENS], tables[sim.SEVEN_POINTS] = _mask(order, _sevens(order)), SEVEN
    tables[sim.LAST_STOCK_TRICK] = rules.bonus_for_trick(rules.stock_tricks)
    tables[sim.LAST_TRICK] = rules.final_trick_bonus
    for index, meld in enumerate(melds):
        cards = tuple(card for need in meld.needs for card in need.cards)
        barred, meld_class = spent(rules, (Combination(meld.kind, cards),)), VALUES[meld.kind].meld_class
        tables[sim.MELD_POINTS + index], tables[sim.MELD_CARDS + index] = VALUES[meld.kind].points, _mask(order, cards)
        for bit, other in enumerate(melds):
            if barred[other.kind]:
                tables[sim.BARS + index] |= 1 << bit
            if VALUES[other.kind].meld_class == meld_class and not rules.double_from_singles:
                tables[sim.TOUCHES + index] |= 1 << bit
        needs = [value for need in meld.needs for value in (_mask(order, need.cards), need.number)]
        tables[sim.NEEDS + 2 * sim.MOST_NEEDS * index :][: len(needs)] = needs
    return tables


@lru_cache(maxsize=16)
def draw_chances(rules: BeziqueRules) -> Floats:
    """The chance of drawing the cards that a meld lacks, by draws left, helpful cards hidden and cards wanted."""
    cases = product(range(rules.stock_tricks), range(sim.MOST_OUTS + 1), range(sim.MOST_WANTED + 1))
    return np.array([arrival(2 * draws + rules.hand_size, draws, outs, wanted) for draws, outs, wanted in cases], "f4")
