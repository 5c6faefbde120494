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
    """Whether there is a call, a real choice of card or something to meld. The expert does all else as steady would."""
    if view.phase is Phase.PLAY:
        return len({card.face for card in view.position.legal}) > 1
    return view.phase is Phase.BID or (view.phase is Phase.MELD and len(view.actions()) > 1)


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
    """The figures for a call, a card or a meld of the seat to act. It loads the solver if that is not yet loaded.

    `natural` is the action of the rules of thumb, which is advised unless the search beats it.
    """
    if isinstance(view, BeloteView):
        from coach.belote import expert as belote

        values = belote.weigh(view, seed, budget, signals)
        advised = belote.pick(view, values, natural, signals)
    else:
        from coach.bezique import expert as bezique

        values = bezique.weigh(view, seed, budget)
        advised = bezique.pick(view, values, natural)
    return Figures(values, margin_for(view), signals).advising(advised).for_the_match()
