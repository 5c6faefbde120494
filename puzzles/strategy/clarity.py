"""Whether a decision makes a fair puzzle: its answer is beyond doubt, and the coach can name the idea behind it."""

from coach.advice import Advice, advice_from
from coach.reasoning import MATCH_SCORE
from coach.values import Figures
from engine.actions import Action, Draw, Pass, Play, cards_of
from engine.board import Phase
from engine.match import View

_TEMPTING_ODDS, _POOR_ODDS, _GOOD_ODDS = 0.4, 0.6, 0.72
_WRONG, _CLEARLY_WRONG = 0.34, 0.5
"""In margins."""
_MOST_RIGHT_CARDS = 3


def distinct_choices(figures: Figures) -> list[Action]:
    """The actions, the advised one first, with only one for a card and its twin."""
    actions = (one.action for one in figures.values)
    return [*{action.card.face if isinstance(action, Play) else action: action for action in actions}.values()]


def is_clear(figures: Figures) -> bool:
    """Whether a few choices are right, as many or more are wrong, and none lies between. One call at most is right."""
    choices = distinct_choices(figures)
    right = sum(map(figures.is_near, choices))
    wrong = sum(figures.is_worse(action, _WRONG) for action in choices)
    most_right = _MOST_RIGHT_CARDS if isinstance(figures.best.action, Play) else 1
    return right + wrong == len(choices) and right <= min(wrong, most_right)


def fair_advice(view: View, figures: Figures) -> Advice | None:
    """The coach's advice, if the decision is clear and an idea tells the answer from a choice that loses much."""
    if not is_clear(figures) or (view.phase is Phase.MELD and not _has_ways_to_score(view)):
        return None
    advice = advice_from(view, figures)
    if not advice.idea or not advice.rather_than or not figures.is_worse(advice.rather_than, _CLEARLY_WRONG):
        return None
    return advice if not figures.chances or advice.idea == MATCH_SCORE or _odds_agree(figures) else None


def _has_ways_to_score(view: View) -> bool:
    """Whether there are two besides drawing, and no two of them look alike."""
    looks = [tuple(card.face for card in cards_of(action)) for action in view.actions() if action != Draw()]
    return len(set(looks)) == len(looks) > 1


def _odds_agree(figures: Figures) -> bool:
    """Whether the chance of the contract speaks for the right call. A pass is a puzzle only with cards that tempt."""
    chance = max(figures.chances.values())
    if figures.best.action == Pass():
        return _TEMPTING_ODDS <= chance <= _POOR_ODDS
    return chance >= _GOOD_ODDS or all(one.action != Pass() for one in figures.values)
