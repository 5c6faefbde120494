"""Whether a decision makes a fair puzzle: its answer is beyond doubt, and a beginner can be told why."""

from coach.review.judging import has_plain_fault, motive_id
from coach.values import Figures
from engine.actions import Action, Pass, Play
from engine.match import View

_POOR_ODDS, _GOOD_ODDS = 0.6, 0.72
_CLEARLY_WRONG = 0.8
"""In margins."""


def distinct_choices(figures: Figures) -> list[Action]:
    """The actions, the advised one first, with only one for a card and its twin."""
    actions = (one.action for one in figures.values)
    return [*{action.card.face if isinstance(action, Play) else action: action for action in actions}.values()]


def is_clear(figures: Figures) -> bool:
    """Whether one call or at most two cards are right, at least as many are wrong, and none lies between."""
    choices = distinct_choices(figures)
    right = sum(map(figures.is_near, choices))
    wrong = sum(figures.is_worse(action, _CLEARLY_WRONG) for action in choices)
    most_right = 2 if isinstance(figures.best.action, Play) else 1
    return right + wrong == len(choices) and right <= min(wrong, most_right)


def is_reasoned(view: View, figures: Figures) -> bool:
    """Whether the odds speak for the right call, or a rule of thumb for the right cards and for no wrong one."""
    best, actions = figures.best.action, [one.action for one in figures.values]
    if not isinstance(best, Play):
        chance = max(figures.chances.values())
        if best == Pass():
            return chance <= _POOR_ODDS
        return chance >= _GOOD_ODDS or Pass() not in actions
    motive, wrong = motive_id(view, best), [action for action in actions if not figures.is_near(action)]
    right = (action for action in actions if isinstance(action, Play) and action not in wrong)
    return (
        motive is not None
        and all(action.card.suit is best.card.suit or motive_id(view, action) == motive for action in right)
        and all(motive_id(view, action) != motive for action in wrong)
        and has_plain_fault(view, figures, min(wrong, key=figures.loss))
    )
