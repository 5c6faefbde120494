"""What can be said of one decision: its figures, its motive and its faults. Strategy puzzles ask this too."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from coach.advice import Level, choose, motives
from coach.experts import weigh
from coach.review.belote import BeloteCritic
from coach.review.bezique import BeziqueCritic
from coach.review.faults import Contrast, Fault, worded
from coach.values import ActionValue, Figures, same_choice
from engine.actions import Action, Play
from engine.belote.view import BeloteView
from engine.cards import Card
from engine.match import Deal, View
from words.message import Message


class Critic(Protocol):
    """The part of judging one decision that differs between the families."""

    def faults(self, card: Card, better: Card) -> Iterator[Fault]:
        """All that is wrong with `card` beside `better`, the most telling first."""

    def bad_luck(self, chosen: ActionValue, afterwards: Sequence[Deal]) -> Message | None:
        """What went wrong against the odds, if anything did. `afterwards` is every later state of the deal."""


def critic_for(view: View) -> Critic:
    return BeloteCritic(view) if isinstance(view, BeloteView) else BeziqueCritic(view)


def natural_action(view: View) -> Action:
    """What the rules of thumb would do, which is what the course teaches."""
    return choose(view, Level.STEADY, 0)


def figures_for(view: View, seed: int, budget: float) -> Figures:
    """The figures for a call or a card of the seat to act. It loads the solver if that is not yet loaded."""
    return weigh(view, natural_action(view), seed, budget)


def motive_id(view: View, action: Action) -> str | None:
    """The first rule of thumb that speaks for this choice, if any does."""
    return next((motive.id for motive in motives(view) if same_choice(motive.action, action)), None)


def contrast(view: View, action: Action, better: Action) -> Contrast | None:
    """None unless both are cards, and a plain fault separates them."""
    if not isinstance(action, Play) or not isinstance(better, Play):
        return None
    fault = next(critic_for(view).faults(action.card, better.card), None)
    return worded(fault, view, action.card, better.card) if fault else None


def has_plain_fault(view: View, figures: Figures, action: Action) -> bool:
    """Whether its loss against the advised action can be put into words. That of a call always can."""
    return not isinstance(action, Play) or contrast(view, action, figures.best.action) is not None
