"""The value of each call, found by dealing the unseen cards and playing the deal out many times."""

import numpy as np
from numpy.random import Generator

from coach.belote.expert.averaging import Trials, averaged
from coach.belote.expert.bidding_model import TAKING_STRENGTH, bidding_likelihood, chance_of_taking, strengths
from coach.belote.expert.determinization import column_of, resampled
from coach.belote.expert.scores import scores
from coach.belote.match_odds import chance_now, is_near_the_end
from coach.solver.encoding import Encoding
from coach.solver.native import Ints, Reals
from coach.solver.playout import ANY_CARD, play_out
from coach.values import ActionValue
from engine.actions import Action, Pass, Take
from engine.belote.bidding import most_passes, must_take, open_suits, turn_up_receiver
from engine.belote.view import BeloteView
from engine.cards import Suit
from engine.tricks import side_of

_PLAYOUTS = 8000
_NEAR_BID = 6.0
"""A gap in expected score that is too small to overrule the natural call."""
_FAIR_TAKE, _SURE_TAKE = 0.65, 0.7


def weigh_bids(view: BeloteView, rng: Generator, budget: float) -> tuple[ActionValue, ...]:
    actions, code = view.actions(), Encoding(view.rules, Suit.SPADES)
    size = max(int(budget * _PLAYOUTS / len(actions)), 16)
    packs = _packs(view, code, rng, 2 * size)
    worlds = resampled(packs, bidding_likelihood(view, code, _first_hands(view, packs)), rng, size)
    results = [
        _contract(view, code, worlds.hands, view.seat, action.suit)
        if isinstance(action, Take)
        else _after_passing(view, code, worlds.hands, rng)
        for action in actions
    ]
    return averaged(actions, worlds.weights, Trials(1.0, *np.stack(results, axis=-1)))


def _packs(view: BeloteView, code: Encoding, rng: Generator, size: int) -> Ints:
    """Whole deals as bits, by seat and in the order dealt. The turn-up lies last with seat 0 until someone takes."""
    pack = np.full((4, view.rules.hand_size), -1)
    pack[view.seat, : len(view.hand)] = np.sort(code.bits(view.hand))
    if view.turn_up:
        pack[0, -1] = code.bit[view.turn_up]
    packs = np.tile(pack, (size, 1, 1))
    packs[:, pack < 0] = rng.permuted(np.tile(np.setdiff1d(np.arange(32), pack), (size, 1)), axis=1)
    return packs


def _first_hands(view: BeloteView, packs: Ints) -> Ints:
    hands: Ints = (1 << packs[:, :, : view.rules.first_cards]).sum(axis=2)
    return hands


def _contract(view: BeloteView, code: Encoding, packs: Ints, taker: int, trump: Suit) -> Reals:
    """The rows of `scores`, with a column for each pack, if this seat takes in this suit."""
    trumped = Encoding(view.rules, trump)
    packs = trumped.bits(sorted(code.bit, key=code.bit.__getitem__))[packs]
    if (holder := turn_up_receiver(view.rules, taker, view.dealer)) is not None:
        packs[:, [0, holder], -1] = packs[:, [holder, 0], -1]
    hands = np.roll((1 << packs).sum(axis=2), -view.first, axis=1)
    outcomes = play_out(hands, code.rules, column_of(view, taker), code.bits([]), np.array([ANY_CARD])).outcomes
    return np.stack(scores(view, trumped, taker, hands, outcomes))[..., 0]


def _after_passing(view: BeloteView, code: Encoding, packs: Ints, rng: Generator) -> Reals:
    """As `_contract`, if the seat passes and the others bid by the model. If all pass, nobody scores."""
    passed_out = [0, 0, 0, chance_now(view, side_of(view.seat))] if is_near_the_end(view) else [0, 0, 0]
    results = np.tile(np.array(passed_out, np.float64)[:, None], len(packs))
    waiting, hands = np.ones(len(packs), bool), _first_hands(view, packs)
    for passes in range(view.passes + 1, most_passes(view.rules)):
        seat, suits = view.after(view.first, passes), open_suits(view.rules, view.turn_up, passes)
        each = strengths(view, code, seat, hands[:, seat], suits)
        willing = rng.random(len(packs)) < chance_of_taking(each.max(axis=1) - TAKING_STRENGTH)
        takes = waiting & (must_take(view.rules, passes) | willing)
        waiting &= ~takes
        for index, suit in enumerate(suits):
            if (named := takes & (each.argmax(axis=1) == index)).any():
                results[:, named] = _contract(view, code, packs[named], seat, suit)
    return results


def pick_call(values: tuple[ActionValue, ...], natural: Action) -> ActionValue:
    """The first of `values` that a partner could read, unless it does not clearly beat `natural`."""
    usual = next(one for one in values if one.action == natural)
    may_pass = any(one.action == Pass() for one in values)
    best = next(one for one in values if not may_pass or one is usual or _is_readable(one, usual))
    return usual if best.points - usual.points <= _NEAR_BID else best


def _is_readable(call: ActionValue, usual: ActionValue) -> bool:
    """The expert sets no trap by passing with a sure contract, and takes no long shot out of fear."""
    if call.made is None:
        return usual.made is None or usual.made < _SURE_TAKE
    return call.made >= _FAIR_TAKE
