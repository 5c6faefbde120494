from coach.advice import Level, choose
from coach.experts import weigh
from coach.values import Figures
from engine.match import View


def figures_for(view: View, seed: int, budget: float) -> Figures:
    """The figures for a call or a card of the seat to act. It loads the solver if that is not yet loaded."""
    return weigh(view, choose(view, Level.STEADY, seed), seed, budget)
