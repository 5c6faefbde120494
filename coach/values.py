"""What each action of a decision is worth, in one form for all three games, and when a gap means something."""

from dataclasses import dataclass, replace
from math import hypot
from typing import NamedTuple

from coach.events import Event
from coach.signals import USUAL_SIGNALS, Signals
from engine.actions import Action, Play, Take
from engine.board import Board, Phase
from engine.cards import Suit

BIG_CARD = 10
"""The points from which a card is worth looking after."""
_CARD_MARGIN, _CALL_MARGIN = 10, 20
MATCH_MARGIN = 0.06
"""The margin for the chance of winning the match."""
_STANDARD_ERRORS = 3
"""How many a gap must clear, on top of the margin, before it is beyond doubt."""


class ActionValue(NamedTuple):
    """What an action is worth to the side of the seat that is to act."""

    action: Action
    points: float
    """More is better. From an expert, it is the expected score of the whole deal: ours, less theirs."""
    error: float = 0
    """The standard error of its gap to the highest `points`, from the same sampled deals. It is 0 if exact."""
    made: float | None = None
    """The chance that the takers, whichever side they are, make their contract. None for a pass, and in Bezique."""
    trick_points: float = 0
    """What our side can expect to take in tricks. Only the expert at Belote and bela gives it."""
    outlook: tuple[tuple[Event, float], ...] = ()
    """How often each event came about in the sampled deals. It is empty if the search did not look."""
    match: float | None = None
    """The chance that our side wins the match. None while its end is too far off to change any choice."""
    match_error: float = 0
    """The standard error of its gap to the highest `match`."""

    def chance_of(self, event: Event) -> float | None:
        return next((chance for one, chance in self.outlook if one == event), None)


@dataclass(frozen=True)
class Figures:
    """The values of all the actions of one decision."""

    values: tuple[ActionValue, ...]
    """The action to advise comes first. Among near equals, it need not have the most points."""
    margin: float
    """The smallest loss that is worth a learner's attention."""
    signals: Signals = USUAL_SIGNALS
    """What the search took a discard to mean."""

    @property
    def best(self) -> ActionValue:
        return self.values[0]

    @property
    def chances(self) -> dict[Suit, float]:
        """The chance of making the contract in each suit that may be named. Empty after the bidding."""
        return {one.action.suit: one.made or 0.0 for one in self.values if isinstance(one.action, Take)}

    def of(self, action: Action) -> ActionValue:
        """The highest value among the actions that are the `same_choice`."""
        return max((one for one in self.values if same_choice(one.action, action)), key=lambda one: one.points)

    def loss(self, action: Action) -> float:
        """What a choice loses against the advised one. It is never negative."""
        return max(self.best.points - self.of(action).points, 0)

    def match_loss(self, action: Action) -> float:
        """By how much a choice lowers the chance of winning the match. It is never negative."""
        return max((self.best.match or 0) - (self.of(action).match or 0), 0)

    def is_near(self, action: Action) -> bool:
        """Whether it is as good as the best, for all that the figures can tell."""
        return self.loss(action) <= max(self.margin / 3, 2 * self._noise(action)) and not self.risks_match(action)

    def risks_match(self, action: Action) -> bool:
        """Whether it makes winning the match less likely than the advised choice does, whatever it scores."""
        return self.match_loss(action) > max(MATCH_MARGIN / 3, 2 * self._match_noise(action))

    def risks_only_match(self, action: Action) -> bool:
        """Whether nothing but the match score speaks against it."""
        return self.risks_match(action) and self.loss(action) < self.margin / 3

    def is_worse(self, action: Action, margins: float = 1) -> bool:
        """Whether it loses at least so many margins, beyond any doubt from sampling."""
        loses_points = self.loss(action) - _STANDARD_ERRORS * self._noise(action) >= margins * self.margin
        sure_match_loss = self.match_loss(action) - _STANDARD_ERRORS * self._match_noise(action)
        return loses_points or sure_match_loss >= margins * MATCH_MARGIN

    def advising(self, value: ActionValue) -> "Figures":
        """The same figures, with this one of them first."""
        return replace(self, values=(value, *(one for one in self.values if one is not value)))

    def for_the_match(self) -> "Figures":
        """The same figures, advising the action that is likeliest to win the match if the advised one risks it."""
        likeliest = self.advising(max(self.values, key=lambda one: one.match or 0))
        return likeliest if likeliest.risks_match(self.best.action) else self

    def preferring(self, taught: Action) -> "Figures":
        """The same figures, advising the taught action if it is as good as any for all that they can tell."""
        value, most = self.of(taught), max(one.points for one in self.values)
        is_as_good = most - value.points <= self.margin / 3 and not self.risks_match(taught)
        exactly = next((one for one in self.values if one.action == taught), value)
        return self.advising(exactly) if is_as_good else self

    def _match_noise(self, action: Action) -> float:
        return hypot(self.best.match_error, self.of(action).match_error)

    def _noise(self, action: Action) -> float:
        return hypot(self.best.error, self.of(action).error)


def same_choice(one: Action, other: Action) -> bool:
    """A card is one choice, whichever twin it is and whether or not it calls the pair."""
    return one.card.face == other.card.face if isinstance(one, Play) and isinstance(other, Play) else one == other


def margin_for(board: Board) -> float:
    return _CALL_MARGIN if board.phase is Phase.BID else _CARD_MARGIN


def lead_so_far(board: Board, side: int) -> int:
    """What a side has scored in this deal, less what the other has."""
    return board.gained[side] - board.gained[1 - side]
