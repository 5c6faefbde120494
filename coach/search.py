"""The way in to the experts. It loads the solver only when one is consulted, and never makes a caller wait for that."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from coach.solver import warmup
from engine.actions import Action, Play, Take
from engine.belote.view import BeloteView
from engine.board import Phase
from engine.cards import Suit
from engine.match import View

_running: set[int] = set()


@dataclass(frozen=True)
class ExpertChoice:
    action: Action
    leads: dict[Action, float]
    """For each action, how far ahead of the other side it leaves the seat's, on average."""
    chances: dict[Suit, float] = field(default_factory=dict)
    """In the bidding, the chance of making the contract in each suit."""


def consult(view: View, natural: Action, seed: int) -> ExpertChoice | None:
    """The expert's verdict. None if there is nothing to search, or if the solver is still getting ready.

    A caller that would rather wait calls `warmup.load()` first. Searches that overlap share one budget.
    """
    open_choice = view.phase is Phase.PLAY and len({card.face for card in view.position.legal}) > 1
    if not open_choice and view.phase is not Phase.BID:
        return None
    if not warmup.ready():
        warmup.warm_up()
        return None
    with share_of_budget() as budget:
        if isinstance(view, BeloteView):
            from coach.belote import expert as belote

            estimates = belote.weigh(view, seed, budget)
            chances = {one.action.suit: one.made or 0.0 for one in estimates if isinstance(one.action, Take)}
            leads = {one.action: one.score for one in estimates}
            return ExpertChoice(belote.pick(view, estimates, natural).action, leads, chances)

        from coach.bezique import expert as bezique

        assert isinstance(natural, Play)
        figures = bezique.weigh(view, seed, budget)
        return ExpertChoice(
            Play(bezique.pick(view, figures, natural.card).card), {Play(f.card): f.gain for f in figures}
        )


@contextmanager
def share_of_budget() -> Iterator[float]:
    """The budget for a search that runs inside this block: less, the more searches are running."""
    _running.add(thread := threading.get_ident())
    try:
        yield 1 / len(_running)
    finally:
        _running.discard(thread)
