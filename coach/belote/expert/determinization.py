"""Determinization: deals that fit what one seat has seen, drawn as often as the calls and the play make them likely.

A world is a row of four hands as dealt, each a mask in the solver's encoding, beginning with the first leader's.
"""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from coach.belote.discards import signal_from
from coach.belote.expert.bidding_model import bidding_likelihood
from coach.belote.expert.scores import declarable, pair_holders, pair_went_uncalled
from coach.belote.knowledge import knowledge
from coach.signals import USUAL_SIGNALS, Signals
from coach.solver.encoding import Encoding
from coach.solver.native import Ints, Reals
from coach.solver.playout import likelihoods
from engine.belote.view import BeloteView
from engine.cards import MalformedError
from words.message import Message

_UNDECLARED_CHANCE = 0.05
"""How often a player is supposed to leave a declaration or the pair uncalled."""
_FALSE_SIGNAL_ODDS = 0.4
"""How much less likely a world is if a signal is false in it. People forget, and some hands have no true discard."""


@dataclass(frozen=True)
class Worlds:
    hands: Ints
    weights: Reals


def column_of(view: BeloteView, seat: int) -> int:
    """A seat's column in a world."""
    return (seat - view.first) % 4


def likely_worlds(
    view: BeloteView, code: Encoding, rng: Generator, tried: int, kept: int, signals: Signals = USUAL_SIGNALS
) -> Worlds:
    """At most `kept` worlds in random order, picked from `tried` consistent ones by how well they explain the deal."""
    assert view.taker is not None
    hands = consistent_worlds(view, code, rng, tried)
    plays = likelihoods(
        hands, code.rules, column_of(view, view.taker), code.bits(view.plays), column_of(view, view.seat)
    )
    by_seat = np.roll(hands, view.first, axis=1)
    said = _calls_likelihood(view, code, by_seat) * _signals_likelihood(view, code, by_seat, signals)
    return resampled(hands, plays * said * bidding_likelihood(view, code, by_seat), rng, kept)


def resampled(rows: Ints, likelihood: Reals, rng: Generator, size: int) -> Worlds:
    """Draw rows in proportion to their likelihood. One that is drawn several times comes once, with more weight."""
    ends = likelihood.cumsum()
    drawn, times = np.unique(ends.searchsorted((np.arange(size) + 0.5) / size * ends[-1]), return_counts=True)
    order = rng.permutation(len(drawn))
    return Worlds(rows[drawn[order]], times[order].astype(np.float64))


def consistent_worlds(view: BeloteView, code: Encoding, rng: Generator, size: int) -> Ints:
    """Worlds drawn evenly from all those that the seat's knowledge allows. Raises MalformedError if there are none."""
    facts, seats = knowledge(view), [view.after(view.first, step) for step in range(4)]
    known = [code.mask((*view.played_by(seat), *facts.certain[seat])) for seat in seats]
    possible = [code.mask(facts.possible[seat]) for seat in seats]
    room = [view.rules.hand_size - mask.bit_count() for mask in known]
    unplaced = [bit for bit in range(32) if not any(mask >> bit & 1 for mask in known)]

    # A state numbers the room left in each hand. For each card in turn, count the ways to fill each state with
    # that card and those before it; then walk back from the full state, giving each card a seat by those counts.
    shape = [max(spaces, 0) + 1 for spaces in room]
    strides = np.array([np.prod(shape[seat + 1 :], dtype=np.int64) for seat in range(4)])
    has_room = np.indices(shape).reshape(4, -1) > 0
    states = np.arange(has_room.shape[1])
    ways, shares = (states == 0).astype(np.float64), []
    for bit in unplaced:
        allowed = has_room & np.array([[mask >> bit & 1] for mask in possible], bool)
        shares.append((ways[(states - strides[:, None]) * has_room] * allowed).cumsum(axis=0))
        ways = shares[-1][-1]
    if min(room) < 0 or not ways[-1]:
        raise MalformedError(Message("No deal fits these cards: somebody must have made a play that the rules forbid."))

    hands, state, rows = np.tile(np.array(known, np.int64), (size, 1)), np.full(size, states[-1]), np.arange(size)
    for bit, share in zip(reversed(unplaced), reversed(shares), strict=True):
        die = rng.random(size) * share[3][state]
        seat = sum(die >= share[index][state] for index in range(3))
        hands[rows, seat] |= 1 << bit
        state -= strides[seat]
    return hands


def _signals_likelihood(view: BeloteView, code: Encoding, by_seat: Ints, signals: Signals) -> Reals:
    known, likelihood = knowledge(view, signals), np.ones(len(by_seat))
    for seat in known.others:
        if signal := signal_from(known, seat):
            holds = by_seat[:, seat] & code.mask([signal.about]) != 0
            likelihood *= np.where(holds == signal.holds, 1, _FALSE_SIGNAL_ODDS)
    return likelihood


def _calls_likelihood(view: BeloteView, code: Encoding, by_seat: Ints) -> Reals:
    likelihood = np.ones(len(by_seat))
    for seat, called in enumerate(view.announced):
        if called is not None and seat != view.seat:
            held = declarable(view.rules, code, by_seat[:, seat])[0]
            likelihood *= np.where(held == sum(called), 1, np.where(held > sum(called), _UNDECLARED_CHANCE, 1e-9))
    if pair_went_uncalled(view):
        likelihood *= np.where(pair_holders(code, by_seat) < 0, 1, _UNDECLARED_CHANCE)
    return likelihood
