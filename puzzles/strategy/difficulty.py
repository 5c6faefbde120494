"""How hard a position is, on the scale of the learner's rating."""

from math import log2

from coach.adviser import adviser_for
from coach.values import Figures, same_choice
from engine.match import View
from puzzles.strategy.clarity import distinct_choices
from puzzles.strategy.endings import Ending

LEVEL_RATINGS = {1: 900, 2: 1300, 3: 1700}
"""The middle of each level."""

_EASIEST = 650
_FOR_EACH_BIT = 100
"""For each halving of the chance of being right by guessing."""
_BEGINNER_MISSES, _STEADY_MISSES, _HAS_NO_MOTIVE = 250, 350, 100
_FOR_EACH_TEMPTATION, _MOST_TEMPTATIONS = 50, 3
_NARROW, _WIDE_GAP = 150, 4
"""What a gap of nothing would add, and the gap in margins from which nothing is added."""
_FOR_EACH_ENDING_BIT, _STRONGEST_LEAD_FAILS = 150, 300


def level_of(rating: int) -> int:
    return min(LEVEL_RATINGS, key=lambda level: abs(LEVEL_RATINGS[level] - rating))


def decision_rating(view: View, figures: Figures) -> int:
    """It rises with all that leads a player astray: many choices, rules of thumb that fail, and a narrow gap."""
    adviser, choices = adviser_for(view, figures.signals), distinct_choices(figures)
    wrong = [action for action in choices if not figures.is_near(action)]
    with_motive = [motive.action for motive in adviser.motives()]
    temptations = sum(any(same_choice(action, one) for one in with_motive) for action in wrong)
    gap = min(map(figures.loss, wrong)) / figures.margin
    return _in_tens(
        _EASIEST
        + _FOR_EACH_BIT * log2(len(choices) / (len(choices) - len(wrong)))
        + (0 if figures.is_near(adviser.beginner_action()) else _BEGINNER_MISSES)
        + (0 if figures.is_near(adviser.steady_action()) else _STEADY_MISSES)
        + (0 if any(map(figures.is_near, with_motive)) else _HAS_NO_MOTIVE)
        + _FOR_EACH_TEMPTATION * min(temptations, _MOST_TEMPTATIONS)
        + _NARROW * max(1 - gap / _WIDE_GAP, 0)
    )


def ending_rating(ending: Ending) -> int:
    """It rises with the odds against guessing the whole line, and when the strongest card is the wrong lead."""
    rules, trump = ending.rules, ending.trump
    strongest = max(ending.leads, key=lambda card: (card.suit is trump, rules.strength(card, trump), card))
    return _in_tens(
        _EASIEST
        - _FOR_EACH_ENDING_BIT * log2(ending.chance_by_guessing)
        + (_STRONGEST_LEAD_FAILS if ending.leads[strongest] < ending.goal else 0)
    )


def _in_tens(rating: float) -> int:
    return 10 * round(rating / 10)
