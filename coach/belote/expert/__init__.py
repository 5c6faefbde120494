"""The expert at Belote and bela. Importing this loads numba: see `coach.solver.warmup`.

It works by determinization: it deals the unseen cards many times, favouring the deals that explain the calls and the
play so far, and averages each action's results over them.

A budget of 1 is a fixed amount of work, so the same view, seed and budget always give the same answer.
"""

import numpy as np

from coach.belote.expert.bidding import pick_call, weigh_bids
from coach.belote.expert.cards import pick_card, weigh_cards
from coach.signals import USUAL_SIGNALS, Signals
from coach.values import ActionValue
from engine.actions import Action
from engine.belote.view import BeloteView
from engine.board import Phase


def weigh(
    view: BeloteView, seed: int = 0, budget: float = 1.0, signals: Signals = USUAL_SIGNALS
) -> tuple[ActionValue, ...]:
    """The value of each legal card or call of the seat to act, best first. A card calls the pair if it can.

    Raises MalformedError if no deal fits the view.
    """
    if view.seat != view.turn or view.phase not in (Phase.BID, Phase.PLAY):
        raise ValueError("The expert weighs only a call or a card of the seat to act.")
    rng = np.random.default_rng([seed % 2**64, len(view.bids), len(view.plays)])
    return weigh_bids(view, rng, budget) if view.phase is Phase.BID else weigh_cards(view, rng, budget, signals)


def choose(view: BeloteView, natural: Action, seed: int = 0, budget: float = 1.0) -> Action:
    """The expert's action. `natural`, what a good player would do by rule of thumb, stands unless it is beaten."""
    if view.phase is Phase.DECLARE or (view.phase is Phase.PLAY and len(view.position.legal) == 1):
        return natural
    return pick(view, weigh(view, seed, budget), natural).action


def pick(
    view: BeloteView, values: tuple[ActionValue, ...], natural: Action, signals: Signals = USUAL_SIGNALS
) -> ActionValue:
    """The one of `weigh`'s values that `choose` would take."""
    return pick_call(values, natural) if view.phase is Phase.BID else pick_card(view, values, natural, signals)
