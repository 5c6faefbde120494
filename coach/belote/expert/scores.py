"""What the trick points of many simulated deals come to on the score sheet."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from coach.belote.match_odds import DealResult, chance_after, is_near_the_end
from coach.solver.bits import MOST_POINTS
from coach.solver.encoding import Encoding
from coach.solver.native import Ints, Reals
from coach.solver.playout import SWEPT
from engine.belote.declarations import FOURS, Declaration, declarations_in
from engine.belote.pair import pair_cards, pair_is_lost
from engine.belote.scoring import Tally, running_count, score_deal
from engine.belote.view import BeloteView
from engine.cards import Card, Rank, Suit, of_suit
from engine.rules import BeloteRules
from engine.tricks import side_of

_NOBODY, _TAKERS, _DEFENDERS = -1, 0, 1
_PAIR_CASES = 3
_OUTCOMES = MOST_POINTS + 3
"""Every count of trick points from 0, and a sweep either way."""
_SEATS_FROM_ONE = np.arange(1, 5)
_SUIT_SIZE = len(Rank)
_HOLDINGS = 2**_SUIT_SIZE
"""A hand has a bit for each card, suit after suit from trumps, so a holding in one suit is a number below this."""


class _Ending(NamedTuple):
    """All that the score of a deal depends on, as the takers see it."""

    declared: int
    """Negative if the defenders score it."""
    pair: int
    """The side that has it, or `_NOBODY`."""
    taken: int
    """Trick points, one more for a sweep, or `SWEPT`."""


def pair_holders(code: Encoding, by_seat: Ints) -> Ints:
    """For each row of four hands, the seat that has the pair, or -1."""
    pair = code.mask(pair_cards(code.trump))
    has_pair = (by_seat & pair) == pair
    holders: Ints = has_pair @ _SEATS_FROM_ONE - 1  # At most one seat has it, so the sum is that seat's number.
    return holders


def pair_went_uncalled(view: BeloteView) -> bool:
    """Whether the pair, if anyone had it, is lost. A view with no bidding has no record of calls, so it cannot tell."""
    if not view.trump or not view.bids:
        return False
    return pair_is_lost(view.rules, view.trump, view.plays, len(view.calls))


def declarable(rules: BeloteRules, code: Encoding, hands: Ints) -> tuple[Ints, Ints]:
    """The points that each hand could declare, and a number that orders the hands by their strongest declaration."""
    points, best, free_for_runs = np.zeros_like(hands), np.zeros_like(hands), hands
    for rank, value in FOURS.items():
        four = Declaration(tuple(Card(rank, suit) for suit in Suit), value)
        its_cards = code.mask(four.cards)
        is_held = (hands & its_cards) == its_cards
        points, best = points + value * is_held, np.maximum(best, _strength_number(four) * is_held)
        if not rules.shared_cards:
            free_for_runs = free_for_runs & ~(its_cards * is_held)
    for suit_number in range(len(Suit)):
        holding = _holding(free_for_runs, suit_number)
        run_points, best_run = _runs(rules, trumps=suit_number == 0)
        points, best = points + run_points[holding], np.maximum(best, best_run[holding])
    return points, best


def scores(view: BeloteView, code: Encoding, taker: int, hands: Ints, outcomes: Ints) -> tuple[Reals, ...]:
    """For each outcome of each world: the viewer's side's lead on the deal's score, 1 if the contract is made, and
    that side's trick points. Near the end of the match, its chance of winning that comes fourth. Outcomes are the
    first leader's side's, as `play_out` gives them.
    """
    rules, takers, by_seat = view.rules, side_of(taker), np.roll(hands, view.first, axis=1)
    taken = outcomes if takers == side_of(view.first) else rules.trick_total - outcomes
    holders = np.full(len(hands), _NOBODY) if pair_went_uncalled(view) else pair_holders(code, by_seat)
    pair = np.where(holders == _NOBODY, _NOBODY, (holders - taker) % 2)
    declared = _declared(view, code, by_seat) * (-1 if takers else 1)

    # Few of the endings differ, so the engine is asked once about each.
    numbers, inverse = np.unique(_numbered(declared[:, None], pair[:, None], taken), return_inverse=True)
    results = [_result(rules, view.held, number) for number in numbers.tolist()]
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


def _numbered(declared: Ints, pair: Ints, taken: Ints) -> Ints:
    """Each ending as one number, with its fields as digits, since numpy finds equal numbers far faster than rows."""
    calls = declared * _PAIR_CASES + (pair - _NOBODY)
    return calls * _OUTCOMES + (taken - SWEPT)


def _ending(number: int) -> _Ending:
    """The inverse of `_numbered`."""
    calls, taken_digit = divmod(number, _OUTCOMES)
    declared, pair_digit = divmod(calls, _PAIR_CASES)
    return _Ending(declared, pair_digit + _NOBODY, taken_digit + SWEPT)


@lru_cache(maxsize=20_000)
def _result(rules: BeloteRules, held: int, ending_number: int) -> tuple[DealResult, bool]:
    """What the deal comes to, and whether the takers made it."""
    declared, pair, taken = _ending(ending_number)
    tricks = min(max(taken, 0), rules.trick_total)
    declarations = (max(declared, 0), max(-declared, 0))
    sweep = {rules.trick_total + 1: _TAKERS, SWEPT: _DEFENDERS}.get(taken)
    tally = Tally(_TAKERS, (tricks, rules.trick_total - tricks), declarations, None if pair == _NOBODY else pair, sweep)
    score = score_deal(rules, tally, held)
    with_trick = (_TAKERS, _DEFENDERS) if sweep is None else (sweep,)
    counted = running_count(tally.tricks, declarations, tally.pair, with_trick)
    return DealResult(score.points, counted), bool(score.made)


def _strength_number(declaration: Declaration) -> int:
    """A number that orders declarations as their `strength` does."""
    points, is_four, rank = declaration.strength
    # A four's rank counts down from 0 and a run's counts up, so fours stand two steps higher.
    step = 3 * points + (2 if is_four else 0)
    return step * len(Rank) + rank


def _holding(hands: Ints, suit_number: int) -> Ints:
    """Each hand's cards in one suit."""
    holding: Ints = (hands >> suit_number * _SUIT_SIZE) & (_HOLDINGS - 1)
    return holding


@lru_cache(maxsize=32)
def _runs(rules: BeloteRules, trumps: bool) -> tuple[Ints, Ints]:
    """For each holding in one suit, the points of its runs and the standing of the best."""
    trump = Suit.SPADES if trumps else None
    suit = sorted(of_suit(rules.pack, Suit.SPADES), key=lambda card: rules.strength(card, trump))
    holdings = (tuple(card for bit, card in enumerate(suit) if holding & 2**bit) for holding in range(_HOLDINGS))
    found = [declarations_in(rules, cards) for cards in holdings]
    points = np.array([sum(run.points for run in runs) for runs in found])
    return points, np.array([max(map(_strength_number, runs), default=0) for runs in found])
