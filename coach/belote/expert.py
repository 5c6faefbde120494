"""The expert at Belote and bela. Importing this loads numba: see `coach.solver.warmup`.

It deals the unseen cards many times, favouring the deals that explain the calls and the play so far, and values
each card in two ways. The exact search never errs, but credits everybody with seeing all the hands. Simulated play
keeps the hands hidden, but is only as good as its instinct. The expert goes by a mixture of the two.

A budget of 1 is a fixed amount of work, so the same view, seed and budget always give the same answer.
"""

import numpy as np
from numpy.random import Generator

from coach.belote.expert_bidding import weigh_bids
from coach.belote.expert_figures import Estimate, Trials, estimates
from coach.belote.expert_scores import scores
from coach.belote.worlds import likely_worlds, place
from coach.solver.encoding import Encoding
from coach.solver.playout import SWEEP, SWEPT, play_out
from coach.solver.search import search_worlds
from engine.actions import Action, Play
from engine.belote.view import BeloteView
from engine.board import Phase
from engine.cards import Card, Rank
from engine.tricks import side_of

_WORLDS_TRIED, _PLAYOUTS, _NODES, _WORLDS_SEARCHED = 16_000, 12_000, 5_000_000, 1200
_SEARCH_SHARE, _FEW_WORLDS = 0.5, 30
"""The exact search's share of the say, which is halved when it has had time for only so few worlds."""
_TRICK_POINT = 0.3
"""What a trick point is worth beyond its effect on the score, so that a lost cause is still played properly."""
_NEAR_CARD, _NEAR_GIFT, _NEAR_BID = 0.5, 1.5, 6.0
"""Gaps in expected score that are too small to overrule a natural action."""
_NEAR_GAMBLE = 8.0
"""With `beat_plain` partner must go over if able, which tempts the search to stake a ten on it. It must clearly pay."""
_FAIR_TAKE, _SURE_TAKE = 0.65, 0.7


def weigh(view: BeloteView, seed: int = 0, budget: float = 1.0) -> tuple[Estimate, ...]:
    """The figures for each legal card or call of the seat to act, best first. A card calls the pair if it can.

    Raises MalformedError if no deal fits the view.
    """
    if view.seat != view.turn or view.phase not in (Phase.BID, Phase.PLAY):
        raise ValueError("The expert weighs only a call or a card of the seat to act.")
    rng = np.random.default_rng([seed % 2**64, len(view.bids), len(view.plays)])
    return weigh_bids(view, rng, budget) if view.phase is Phase.BID else _weigh_cards(view, rng, budget)


def choose(view: BeloteView, natural: Action, seed: int = 0, budget: float = 1.0) -> Action:
    """The expert's action. `natural`, what a good player would do by rule of thumb, stands unless it is beaten."""
    if view.phase is Phase.DECLARE or (view.phase is Phase.PLAY and len(view.position.legal) == 1):
        return natural
    return pick(view, weigh(view, seed, budget), natural).action


def pick(view: BeloteView, figures: tuple[Estimate, ...], natural: Action) -> Estimate:
    """What `choose` makes of the figures from `weigh`."""
    return _pick_call(figures, natural) if view.phase is Phase.BID else _pick_card(view, figures, natural)


def _weigh_cards(view: BeloteView, rng: Generator, budget: float) -> tuple[Estimate, ...]:
    assert view.trump and view.taker is not None
    code = Encoding(view.rules, view.trump)
    legal = sorted(view.position.legal, key=code.bit.__getitem__)
    plays, cards = code.bits(view.plays), code.bits(legal)
    # In the first trick the search could finish only a handful of worlds, so its work goes to simulated play.
    playouts = budget * _PLAYOUTS * (1 if view.tricks else 3)
    worlds = likely_worlds(view, code, rng, int(budget * _WORLDS_TRIED) + 32, int(playouts / len(legal)) + 16)
    played = play_out(worlds.hands, code.duties, place(view, view.taker), plays, cards)
    trials = [Trials(1.0, *scores(view, code, view.taker, worlds.hands, played))]
    if view.tricks:
        hands = worlds.hands[: int(budget * _WORLDS_SEARCHED) + 8]
        solved = search_worlds(hands, code.duties, plays, cards, int(budget * _NODES))
        # The search counts only points, so all of them are taken for a sweep while one is still possible.
        winners = {side_of(place(view, trick.winner)) for trick in view.tricks}
        if winners == {0}:
            solved[solved == view.rules.trick_total] = SWEEP
        if winners == {1}:
            solved[solved == 0] = SWEPT
        share = _SEARCH_SHARE * len(solved) / (len(solved) + _FEW_WORLDS)
        searched = Trials(share, *scores(view, code, view.taker, hands[: len(solved)], solved))
        trials = [trials[0]._replace(share=1 - share), searched]
    return estimates([Play(card, view.can_call(card)) for card in legal], worlds.weights, *trials)


def _pick_call(figures: tuple[Estimate, ...], natural: Action) -> Estimate:
    # A partner reads the calls, so the expert sets no trap with a sure contract and takes no long shot out of fear.
    usual = next(one for one in figures if one.action == natural)
    sound = figures
    if any(one.made is None for one in figures):
        may_pass = usual.made is None or usual.made < _SURE_TAKE
        sound = tuple(o for o in figures if o is usual or (may_pass if o.made is None else o.made >= _FAIR_TAKE))
    return usual if sound[0].score - usual.score <= _NEAR_BID else sound[0]


def _pick_card(view: BeloteView, figures: tuple[Estimate, ...], natural: Action) -> Estimate:
    rules, trump = view.rules, view.trump
    by_card = {one.action.card: one for one in figures if isinstance(one.action, Play)}
    merit = {card: one.score + _TRICK_POINT * one.tricks for card, one in by_card.items()}
    best = max(merit, key=merit.__getitem__)
    near = [card for card in merit if merit[best] - merit[card] <= _NEAR_CARD]
    if isinstance(natural, Play) and natural.card in near:
        chosen = natural.card
    else:
        alike = [c for c in near if c.suit is best.suit and rules.points(c, trump) == rules.points(best, trump)]
        chosen = min(alike, key=lambda card: rules.strength(card, trump))
    if _is_gift(view, chosen):
        gap = _NEAR_GAMBLE if rules.beat_plain else _NEAR_GIFT
        cheaper = [c for c in merit if c.rank not in (Rank.ACE, Rank.TEN) and merit[best] - merit[c] <= gap]
        chosen = max(cheaper, key=merit.__getitem__, default=chosen)
    return by_card[chosen]


def _is_gift(view: BeloteView, card: Card) -> bool:
    """Whether an ace or a ten would go to a trick that the other side is winning."""
    winner = view.trick.plus(view.rules, view.trump, view.seat, card).winner
    return card.rank in (Rank.ACE, Rank.TEN) and side_of(winner) != side_of(view.seat)
