"""The form in which `benchmarks.maxims` is given a piece of advice."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from engine.actions import Action, Play
from engine.board import Totals
from engine.cards import Card

Known = TypeVar("Known")


class Fork(NamedTuple):
    """The actions that follow a maxim, and those of its alternative. It applies where there are some of each."""

    following: Sequence[Action]
    instead: Sequence[Action]


NO_FORK = Fork((), ())


def between(following: Iterable[Card], instead: Iterable[Card]) -> Fork:
    """A card that is named on both sides follows the maxim."""
    followed = {card.face: Play(card) for card in following}
    return Fork([*followed.values()], [Play(card) for card in instead if card.face not in followed])


@dataclass(frozen=True)
class Maxim(Generic[Known]):
    advice: str
    """What to do, and after “not” what it is measured against."""
    fork: Callable[[Known], Fork]


@dataclass(frozen=True)
class ScoreMaxim(Maxim[Known]):
    """Its gain is in the chance of winning the match."""

    short: Totals
    """How far from the target the player's side begins the deal, and how far the other."""
