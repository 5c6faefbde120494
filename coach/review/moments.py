"""The turns of a reviewed deal, and those of them that are worth a second look."""

from dataclasses import dataclass, field

from coach.values import Figures
from engine.actions import Action
from engine.match import View
from words.message import Message


@dataclass(frozen=True)
class Turn:
    """One of the learner's moves. `index` is its place among all the moves of the deal."""

    index: int
    view: View = field(compare=False)
    action: Action


@dataclass(frozen=True)
class Moment:
    turn: Turn
    figures: Figures
    mistake: bool
    """Otherwise it was right, but unlucky."""
    story: Message
    """What went wrong. It names a better suit, but leaves a better card to be found."""
