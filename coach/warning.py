"""A word before a blunder, while the learner can still think again."""

from functools import partial

from coach.experts import needs_search
from coach.order import order_of
from coach.review.judging import figures_for, has_plain_fault, natural_action
from coach.review.wording import criticism
from coach.searcher import Searcher
from coach.signals import USUAL_SIGNALS, Signals
from coach.values import same_choice
from engine.actions import Action, Play
from engine.board import Phase
from engine.match import View
from words.message import Message

_BUDGET = 0.4
_WITH_A_FAULT, _ON_FIGURES_ALONE = 1.5, 3
"""How many margins a blunder loses, beyond any doubt from sampling."""


def blunder_warning(view: View, action: Action, searcher: Searcher, signals: Signals = USUAL_SIGNALS) -> Message | None:
    """The danger of a legal call or card, if it is a clear blunder. It does not name the best one.

    A move never waits for this, so it is None while the searcher is not ready or is busy.
    """
    if view.phase is Phase.MELD or not needs_search(view) or _is_as_taught(view, action, natural_action(view, signals)):
        return None
    if not searcher.ready():
        searcher.warm_up()
        return None
    figures = None if searcher.busy() else searcher.run(partial(figures_for, view, 0, signals=signals), _BUDGET)
    if not figures:
        return None
    margins = _WITH_A_FAULT if has_plain_fault(view, figures, action) else _ON_FIGURES_ALONE
    return criticism(view, figures, action) if figures.is_worse(action, margins) else None


def _is_as_taught(view: View, action: Action, natural: Action) -> bool:
    """Whether it is the choice of the rules of thumb, or a card that nothing in another hand tells from theirs."""
    if same_choice(action, natural):
        return True
    if not isinstance(action, Play) or not isinstance(natural, Play) or view.trump is None or view.stock:
        return False
    order, card, taught = order_of(view.rules, view.trump), action.card, natural.card
    between = (order.above[card] ^ order.above[taught]).difference(view.hand, *(one.cards for one in view.tricks))
    return card.suit is taught.suit and order.points[card] == order.points[taught] and not between
