"""Deals of random legal play, so that no change to a bot moves them, and the faults that the coach finds in them."""

from itertools import permutations
from random import Random

from coach.adviser import adviser_for
from coach.signals import Signals
from engine.board import Phase
from engine.layout import shuffled
from engine.match import start_deal
from engine.rules import OPTIONS, rules_for, with_distant_end

from .belote_case import BeloteCase
from .case import Case

_PAIRS_A_TURN = 6


def cases_in(game, seed):
    """The seed also chooses the house rules, and what a signal means."""
    rng = Random(f"{game} {seed}")
    options = {name: rng.choice(values) for name, values in OPTIONS[game].items() if isinstance(values, tuple)}
    rules, signals = with_distant_end(rules_for(game, options=options)), rng.choice([*Signals])
    deal = start_deal(rules, shuffled(rules, rng.randrange(rules.players), rng))
    while not deal.over:
        view = deal.view(deal.turn)
        if view.phase is Phase.PLAY:
            yield from _cases_at(deal, adviser_for(view, signals), rng)
        deal = deal.apply(rng.choice(view.actions()))


def _cases_at(deal, adviser, rng):
    case = BeloteCase if deal.rules.partnerships else Case
    pairs = [*permutations({card.face: card for card in deal.view(deal.turn).position.legal}.values(), 2)]
    for card, better in rng.sample(pairs, min(len(pairs), _PAIRS_A_TURN)):
        for fault in adviser.faults(card, better):
            yield case(deal, fault.cause or fault, card, better)
