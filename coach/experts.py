"""The way in to both experts. Importing this module loads neither."""

from functools import partial

from coach.searcher import Searcher
from coach.signals import USUAL_SIGNALS, Signals
from coach.values import Figures, margin_for
from engine.actions import Action
from engine.belote.view import BeloteView
from engine.board import Phase
from engine.match import View


def needs_search(view: View) -> bool:
    """Whether the expert has a call or a real choice of card to make. It does all else at once, as steady would."""
    has_choice_of_card = view.phase is Phase.PLAY and len({card.face for card in view.position.legal}) > 1
    return has_choice_of_card or view.phase is Phase.BID


def consult(
    view: View, natural: Action, seed: int, searcher: Searcher, signals: Signals = USUAL_SIGNALS
) -> Figures | None:
    """As `weigh`, but None if there is nothing to search, or if the searcher is not ready or has no room."""
    if not needs_search(view):
        return None
    if not searcher.ready():
        searcher.warm_up()
        return None
    return searcher.run(partial(weigh, view, natural, seed, signals=signals))


def weigh(view: View, natural: Action, seed: int, budget: float, signals: Signals = USUAL_SIGNALS) -> Figures:
    """The figures for a call or a card of the seat to act. It loads the solver if that is not yet loaded.

    `natural` is the action of the rules of thumb, which is advised unless the search beats it.
    """
    if isinstance(view, BeloteView):
        from coach.belote import expert as belote

        values = belote.weigh(view, seed, budget)
        advised = belote.pick(view, values, natural)
    else:
        from coach.bezique import expert as bezique

        values = bezique.weigh(view, seed, budget)
        advised = bezique.pick(view, values, natural)
    return Figures(values, margin_for(view), signals).advising(advised).for_the_match()
