"""The value of each card, which is a mixture of two estimates, and the choice among the cards.

The exact search never errs, but credits everybody with seeing all the hands. Simulated play keeps the hands hidden,
but is only as good as the policy network.
"""

from numpy.random import Generator

from coach.belote.discards import signal_value
from coach.belote.expert.averaging import Trials, averaged
from coach.belote.expert.determinization import column_of, likely_worlds
from coach.belote.expert.outlooks import outlooks
from coach.belote.expert.scores import scores
from coach.belote.knowledge import knowledge
from coach.signals import Signals
from coach.solver.belote_search import search_worlds
from coach.solver.encoding import Encoding
from coach.solver.native import Ints
from coach.solver.playout import SWEPT, play_out
from coach.values import ActionValue
from engine.actions import Action, Play
from engine.belote.view import BeloteView
from engine.cards import Card, Rank
from engine.tricks import side_of

_WORLDS_TRIED, _PLAYOUTS, _NODES_SEARCHED, _WORLDS_SEARCHED = 16_000, 12_000, 5_000_000, 1200
_SEARCH_SHARE, _FEW_WORLDS = 0.5, 30
"""The exact search's weight in the mixture, and the number of searched worlds at which that weight is halved."""
_TRICK_POINT = 0.3
"""What a trick point is worth beyond its effect on the score, so that a lost cause is still played properly."""
_NEAR_CARD, _NEAR_GIFT = 0.5, 1.5
"""Gaps in expected score that are too small to overrule a natural action."""
_NEAR_GAMBLE = 8.0
"""With `beat_plain` partner must go over if able, which tempts the search to stake a ten on it. It must clearly pay."""


def weigh_cards(view: BeloteView, rng: Generator, budget: float, signals: Signals) -> tuple[ActionValue, ...]:
    assert view.trump and view.taker is not None
    code = Encoding(view.rules, view.trump)
    legal = sorted(view.position.legal, key=code.bit.__getitem__)
    plays, cards = code.bits(view.plays), code.bits(legal)
    # In the first trick the search could finish only a handful of worlds, so its work goes to simulated play.
    playouts = budget * _PLAYOUTS * (1 if view.tricks else 3)
    worlds = likely_worlds(view, code, rng, int(budget * _WORLDS_TRIED) + 32, int(playouts / len(legal)) + 16, signals)
    played = play_out(worlds.hands, code.rules, column_of(view, view.taker), plays, cards)
    trials = [Trials(1.0, *scores(view, code, view.taker, worlds.hands, played.outcomes))]
    if view.tricks:
        hands = worlds.hands[: int(budget * _WORLDS_SEARCHED) + 8]
        solved = with_sweeps(view, search_worlds(hands, code.rules, plays, cards, int(budget * _NODES_SEARCHED)))
        share = _SEARCH_SHARE * len(solved) / (len(solved) + _FEW_WORLDS)
        searched = Trials(share, *scores(view, code, view.taker, hands[: len(solved)], solved))
        trials = [trials[0]._replace(share=1 - share), searched]
    actions: list[Action] = [Play(card, view.can_call(card)) for card in legal]
    outlook_of = dict(zip(actions, outlooks(view, code, worlds.weights, played), strict=True))
    return tuple(one._replace(outlook=outlook_of[one.action]) for one in averaged(actions, worlds.weights, *trials))


def with_sweeps(view: BeloteView, solved: Ints) -> Ints:
    """The search counts only points, so all of them are taken for a sweep while one is still possible.

    The outcomes are then as `play_out` gives them.
    """
    winners = {side_of(column_of(view, trick.winner)) for trick in view.tricks}
    if winners <= {0}:
        solved[solved == view.rules.trick_total] += 1
    if winners <= {1}:
        solved[solved == 0] = SWEPT
    return solved


def pick_card(view: BeloteView, values: tuple[ActionValue, ...], natural: Action, signals: Signals) -> ActionValue:
    """The best card or, among near equals, the natural or the lowest. An ace or a ten is given away only if it pays.

    The simulated partner reads no signal, so what a discard says is added to its value here.
    """
    rules, trump = view.rules, view.trump
    by_card = {one.action.card: one for one in values if isinstance(one.action, Play)}
    known = knowledge(view, signals)
    merit = {
        card: one.points + _TRICK_POINT * one.trick_points + signal_value(known, card) for card, one in by_card.items()
    }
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
