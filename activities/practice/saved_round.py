"""A round as it is stored. Version 2 added `played`; a version 1 text is read as it stands."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Annotated, Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from activities.exercise.tries import MOST_ANSWERS
from engine.cards import MalformedError
from puzzles.puzzle import Puzzle, parse_puzzle

VERSION: Literal[2] = 2
MOST_RESULTS = 12


class PuzzleResult(BaseModel):
    """How the first try at a puzzle went."""

    model_config = ConfigDict(frozen=True)

    puzzle: str
    right: bool
    misconception: str | None = None


class SavedRound(BaseModel):
    model_config = ConfigDict(frozen=True)

    version: Literal[1, 2] = VERSION
    id: Annotated[str, Field(pattern=r"^[a-z0-9-]{1,40}$")]
    occasion: str
    """What the round was dealt for: the rules, and the day or the link. If that changes, a new round begins."""
    count: Annotated[int, Field(ge=0, lt=10**6)] = 0
    """How many puzzles came before the present one."""
    results: Annotated[tuple[PuzzleResult, ...], Field(max_length=MOST_RESULTS)] = ()
    """Of the latest of them."""
    puzzle: str | None = None
    """None once the round is over."""
    dealt: AwareDatetime
    """When the present puzzle was dealt, or the round ended."""
    answers: Annotated[tuple[str, ...], Field(max_length=MOST_ANSWERS)] = ()
    shown: bool = False
    played: str = ""
    """The learner's cards in the try at an ending that is on the table."""


def readable_puzzles(texts: Iterable[str]) -> Iterator[Puzzle]:
    """Stored puzzles can come from an edited import, so any that cannot be read are left out."""
    for text in texts:
        with suppress(MalformedError):
            yield parse_puzzle(text)
