"""What the trick points of many simulated deals come to on the score sheet."""

from functools import lru_cache

import numpy as np

from coach.belote.match_odds import DealResult, chance_after, is_near_the_end
from coach.solver.encoding import Encoding
from coach.solver.native import Ints, Reals
from coach.solver.playout import SWEEP, SWEPT
from engine.belote.declarations import FOURS, Declaration, declarations_in
from engine.belote.pair import pair_cards, pair_is_lost
from engine.belote.scoring import Tally, running_count, score_deal
from engine.belote.view import BeloteView
from engine.cards import Card, Rank, Suit, of_suit
from engine.rules import BeloteRules
from engine.tricks import side_of


def pair_holders(code: Encoding, by_seat: Ints) -> Ints:
    """For each row of four hands, the seat that has the pair, or -1."""
    pair = code.mask(pair_cards(code.trump))
    holders: Ints = (by_seat & pair == pair) @ np.arange(1, 5) - 1
    return holders


def pair_went_uncalled(view: BeloteView) -> bool:
    """Whether the pair, if anyone had it, is lost. A view with no bidding has no record of calls, so it cannot tell."""
    if not view.trump or not view.bids:
        return False
    return pair_is_lost(view.rules, view.trump, view.plays, len(view.calls))


def declarable(rules: BeloteRules, code: Encoding, hands: Ints) -> tuple[Ints, Ints]:
    """The points that each hand could declare, and a number that orders the hands by their strongest declaration."""
    points, best, free = np.zeros_like(hands), np.zeros_like(hands), hands
    for rank, value in FOURS.items():
        four = Declaration(tuple(Card(rank, suit) for suit in Suit), value)
        held = hands & code.mask(four.cards) == code.mask(four.cards)
        points, best = points + value * held, np.maximum(best, _strength_number(four) * held)
        if not rules.shared_cards:
            free = free & ~(code.mask(four.cards) * held)
    for byte in range(0, 32, 8):
        runs = _runs(rules, byte == 0)[free >> byte & 0xFF]
        points, best = points + runs[..., 0], np.maximum(best, runs[..., 1])
    return points, best


def scores(view: BeloteView, code: Encoding, taker: int, hands: Ints, outcomes: Ints) -> tuple[Reals, ...]:
    """For each outcome of each world: the viewer's side's lead on the deal's score, 1 if the contract is made, and
    that side's trick points. Near the end of the match, its chance of winning that comes fourth. Outcomes are the
    first leader's side's, as `play_out` gives them.
    """
    rules, takers, by_seat = view.rules, side_of(taker), np.roll(hands, view.first, axis=1)
    taken = outcomes if takers == side_of(view.first) else rules.trick_total - outcomes
    holders = np.full(len(hands), -1) if pair_went_uncalled(view) else pair_holders(code, by_seat)
    pair = np.where(holders < 0, 0, 1 + (holders - taker) % 2)
    declared = _declared(view, code, by_seat) * (-1 if takers else 1)

    # Few of the results differ, so the engine is asked once about each.
    keys, inverse = np.unique((declared * 4 + pair)[:, None] * 256 + taken - SWEPT, return_inverse=True)
    results = [_result(rules, view.held, key % 256 + SWEPT, key >> 8 & 3, key >> 10) for key in keys.tolist()]
    inverse, we_took = inverse.reshape(outcomes.shape), takers == side_of(view.seat)
    lead = np.array([result.scored[0] - result.scored[1] for result, _ in results], np.float64)[inverse]
    made = np.array([is_made for _, is_made in results], np.float64)[inverse]
    tricks = taken.clip(0, rules.trick_total).astype(np.float64)
    found = (lead, made, tricks) if we_took else (-lead, made, rules.trick_total - tricks)
    if not is_near_the_end(view):
        return found
    takers_win = np.array([chance_after(view, takers, result) for result, _ in results])[inverse]
    return (*found, takers_win if we_took else 1 - takers_win)


def _declared(view: BeloteView, code: Encoding, by_seat: Ints) -> Ints:
    """Side 0's declarations less side 1's. Before the contest, level declarations are supposed to cancel."""
    if view.contest or not view.rules.declarations or (view.trump and not view.bids):
        points = view.contest.points if view.contest else (0, 0)
        return np.full(len(by_seat), points[0] - points[1])
    points_by_seat, best = declarable(view.rules, code, by_seat)
    ahead = best[:, ::2].max(axis=1) - best[:, 1::2].max(axis=1)
    side_0, side_1 = points_by_seat[:, ::2].sum(axis=1), points_by_seat[:, 1::2].sum(axis=1)
    declared: Ints = np.select([ahead > 0, ahead < 0], [side_0, -side_1], 0)
    return declared


@lru_cache(maxsize=20_000)
def _result(rules: BeloteRules, held: int, taken: int, pair: int, declared: int) -> tuple[DealResult, bool]:
    """What the deal comes to, and whether the takers made it.

    `pair` is 0 for nobody, 1 for the takers and 2 for the others. `declared` is negative if the others score it.
    """
    tricks = min(max(taken, 0), rules.trick_total)
    declarations = (max(declared, 0), max(-declared, 0))
    sweep = {SWEEP: 0, SWEPT: 1}.get(taken)
    tally = Tally(0, (tricks, rules.trick_total - tricks), declarations, pair - 1 if pair else None, sweep)
    score = score_deal(rules, tally, held)
    with_trick = (0, 1) if sweep is None else (sweep,)
    counted = running_count(tally.tricks, declarations, tally.pair, with_trick)
    return DealResult(score.points, counted), bool(score.made)


def _strength_number(declaration: Declaration) -> int:
    """A number that orders declarations as their `strength` does."""
    points, is_four, rank = declaration.strength
    return (points * 3 + (2 if is_four else 0)) * len(Rank) + rank


@lru_cache(maxsize=32)
def _runs(rules: BeloteRules, trumps: bool) -> Ints:
    """For each holding in one suit, the points of its runs and the standing of the best."""
    trump = Suit.SPADES if trumps else None
    suit = sorted(of_suit(rules.pack, Suit.SPADES), key=lambda card: rules.strength(card, trump))
    found = [declarations_in(rules, tuple(suit[bit] for bit in range(8) if mask >> bit & 1)) for mask in range(256)]
    return np.array([(sum(run.points for run in runs), max(map(_strength_number, runs), default=0)) for runs in found])
