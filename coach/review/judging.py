"""What can be said of one decision: its figures, its motive and its faults. Strategy puzzles ask this too."""

from collections.abc import Sequence
from typing import Protocol

from coach.advice import Level, advice_from, choose, motives
from coach.adviser import adviser_for
from coach.contrast import contrast
from coach.experts import weigh
from coach.ideas import IdeaId
from coach.reasoning import MATCH_SCORE
from coach.review.belote import BeloteCritic
from coach.review.bezique import BeziqueCritic
from coach.signals import USUAL_SIGNALS, Signals
from coach.values import ActionValue, Figures, same_choice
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


def idea_against(view: View, figures: Figures, action: Action) -> IdeaId:
    """That which tells the advised action from this one, or ""."""
    if isinstance(action, Play) and not figures.risks_match(action):
        found = contrast(view, figures, action)
        return found.idea if found else ""
    return MATCH_SCORE if figures.risks_match(action) else advice_from(view, figures).idea


def motive_id(view: View, action: Action) -> str | None:
    """The first rule of thumb that speaks for this choice, if any does."""
    return next((motive.id for motive in motives(view) if same_choice(motive.action, action)), None)


def has_plain_fault(view: View, figures: Figures, action: Action) -> bool:
    """Whether its loss against the advised action can be put into words. That of a call always can."""
    return not isinstance(action, Play) or contrast(view, figures, action) is not None
