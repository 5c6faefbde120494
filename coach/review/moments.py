"""The turns of a reviewed deal, and those of them that are worth a second look."""

from dataclasses import dataclass, field
from enum import StrEnum

from coach.ideas import IdeaId
from coach.values import Figures
from engine.actions import Action
from engine.match import View
from words.message import Message


@dataclass(frozen=True)
class Turn:
    """A move. `index` is its place among all the moves of the deal, and `view` is that of the seat which made it."""

    index: int
    view: View = field(compare=False)
    action: Action


class MomentKind(StrEnum):
    MISTAKE = "mistake"
    FIND = "find"
    """A right card where the rules of thumb give a clearly worse one."""
    UNLUCKY = "unlucky"


@dataclass(frozen=True)
class KeyMoment:
    turn: Turn
    kind: MomentKind
    story: Message
    """A mistake's names a better suit, but leaves a better card to be found."""
    figures: Figures | None = None
    """None where there is nothing to try again."""
    cost: float = 0
    idea: IdeaId = ""

    @property
    def mistake(self) -> bool:
        return self.kind is MomentKind.MISTAKE
