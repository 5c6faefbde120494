"""A position's entry in the bank: its figures, and what today's coach makes of them."""

from coach.review.judging import figures_for
from coach.solver.exact import solve
from coach.values import ActionValue, Figures, margin_for
from engine.actions import Play
from engine.rules import Rules
from puzzles.strategy.bank import BankedPosition
from puzzles.strategy.clarity import fair_advice
from puzzles.strategy.difficulty import decision_rating, ending_rating
from puzzles.strategy.endings import Ending
from puzzles.strategy.figures_text import read_values, write_values
from puzzles.strategy.kinds import decision_from

_BUDGET, _SEED = 0.4, 2
"""The scout's samples had another seed, so a position that only looked clear by luck is found out."""


def searched(rules: Rules, text: str) -> BankedPosition:
    """Raises MalformedError if these rules would not have allowed the position."""
    if text.startswith(f"{Ending.word} "):
        ending = Ending.from_text(rules, text)
        leads = solve(rules, ending.trump, ending.hands)
        values = tuple(ActionValue(Play(card), points) for card, points in leads.items())
    else:
        values = figures_for(decision_from(rules, text).view, _SEED, _BUDGET).values
    return tagged(rules, BankedPosition(text, write_values(values)))


def tagged(rules: Rules, position: BankedPosition) -> BankedPosition:
    """With its idea and its rating, or retired if it makes no fair puzzle. It needs no search."""
    retired = BankedPosition(position.text, position.figures)
    if position.word == Ending.word:
        ending = Ending.from_text(rules, position.text)
        return retired._replace(rating=ending_rating(ending)) if ending.is_sharp else retired
    view = decision_from(rules, position.text).view
    figures = Figures(read_values(position.figures), margin_for(view))
    if not (advice := fair_advice(view, figures)):
        return retired
    return retired._replace(idea=advice.idea, reason=advice.reason, rating=decision_rating(view, figures))
