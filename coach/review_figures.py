"""The experts' figures for one decision, in one form for all three games, and when a gap in them means something."""

from dataclasses import dataclass
from math import hypot
from typing import NamedTuple

from coach.advice import Level, choose
from engine.actions import Action, Play
from engine.belote.view import BeloteView
from engine.board import Phase
from engine.match import View

_CARD_MARGIN, _CALL_MARGIN = 10, 20
_SURE = 3
"""How many standard errors a gap must clear, on top of the margin."""


class Option(NamedTuple):
    action: Action
    lead: float
    """The expected score of the whole deal: that of the seat's side, less the other's."""
    error: float = 0
    """The standard error of its gap to the highest `lead`."""
    made: float | None = None
    """The chance that the takers make their contract."""


@dataclass(frozen=True)
class Figures:
    options: tuple[Option, ...]
    """The action to advise comes first."""
    margin: float
    """The smallest loss that is worth a learner's attention."""

    @property
    def best(self) -> Option:
        return self.options[0]

    def of(self, action: Action) -> Option:
        """A card is one choice, whichever twin it is and whether or not it calls the pair."""
        return max((one for one in self.options if alike(one.action, action)), key=lambda one: one.lead)

    def loss(self, action: Action) -> float:
        return max(self.best.lead - self.of(action).lead, 0)

    def is_near(self, action: Action) -> bool:
        """Whether it is as good as the best, for all that the figures can tell."""
        return self.loss(action) <= max(self.margin / 3, 2 * self._noise(action))

    def is_worse(self, action: Action, margins: float = 1) -> bool:
        """Whether it loses at least so many margins, beyond any doubt from sampling."""
        return self.loss(action) - _SURE * self._noise(action) >= margins * self.margin

    def _noise(self, action: Action) -> float:
        return hypot(self.best.error, self.of(action).error)


def alike(one: Action, other: Action) -> bool:
    return one.card.face == other.card.face if isinstance(one, Play) and isinstance(other, Play) else one == other


def margin_for(view: View) -> float:
    return _CALL_MARGIN if view.phase is Phase.BID else _CARD_MARGIN


def weigh(view: View, seed: int, budget: float) -> Figures:
    """The figures for a call or a card of the seat to act. It loads the solver: see `coach.solver.warmup`."""
    natural = choose(view, Level.STEADY, seed)
    if isinstance(view, BeloteView):
        from coach.belote import expert as belote

        estimates = belote.weigh(view, seed, budget)
        options = [Option(one.action, one.score, one.error, one.made) for one in estimates]
        advised = belote.pick(view, estimates, natural).action
    else:
        from coach.bezique import expert as bezique

        assert isinstance(natural, Play)
        figures, lead = bezique.weigh(view, seed, budget), lead_so_far(view, view.seat)
        options = [Option(Play(one.card), lead + one.gain, one.error) for one in figures]
        advised = Play(bezique.pick(view, figures, natural.card).card)
    return Figures(tuple(sorted(options, key=lambda one: one.action != advised)), margin_for(view))


def lead_so_far(view: View, side: int) -> int:
    """What a side has scored in this deal, less what the other has."""
    return view.totals[side] - view.before[side] - view.totals[1 - side] + view.before[1 - side]
