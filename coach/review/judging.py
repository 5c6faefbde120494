"""What can be said of one decision: its figures, its motive and its faults. Strategy puzzles ask this too."""

from collections.abc import Sequence
from typing import Protocol

from coach.advice import Level, choose
from coach.adviser import adviser_for
from coach.contrast import contrast
from coach.experts import weigh
from coach.review.belote import BeloteCritic
from coach.review.bezique import BeziqueCritic
from coach.signals import USUAL_SIGNALS, Signals
from coach.values import ActionValue, Figures
from engine.actions import Action, Play
from engine.belote.view import BeloteView
from engine.match import Deal, View
from words.message import Message


class Critic(Protocol):
    """The part of judging one decision that differs between the families."""

    def bad_luck(self, chosen: ActionValue, afterwards: Sequence[Deal]) -> Message | None:
        """What went wrong against the odds, if anything did. `afterwards` is every later state of the deal."""


def critic_for(view: View) -> Critic:
    return BeloteCritic(view) if isinstance(view, BeloteView) else BeziqueCritic(view)


def natural_action(view: View, signals: Signals = USUAL_SIGNALS) -> Action:
    """What the rules of thumb would do, which is what the course teaches."""
    return choose(view, Level.STEADY, 0, signals=signals)


def figures_for(view: View, seed: int, budget: float, signals: Signals = USUAL_SIGNALS) -> Figures:
    """The figures for the seat to act, advising what a hint would. It loads the solver if that is not yet loaded."""
    figures = weigh(view, natural_action(view, signals), seed, budget, signals)
    return figures.preferring(adviser_for(view, signals).steady_action(figures.chances))


def has_plain_fault(view: View, figures: Figures, action: Action) -> bool:
    """Whether its loss against the advised action can be put into words. That of a call always can."""
    return not isinstance(action, Play) or contrast(view, figures, action) is not None
