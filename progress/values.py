"""The things that are saved. They check themselves, so whatever can be stored can be exported and imported again."""

from dataclasses import field
from datetime import UTC, datetime
from time import time_ns
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, AwareDatetime, ConfigDict, Field, StrictBool
from pydantic.dataclasses import dataclass

from engine.cards import MalformedError
from words.message import Message

CLOSED = ConfigDict(extra="forbid")


def now() -> datetime:
    return datetime.now(UTC)


def first_revision() -> int:
    """Revisions start at the clock's milliseconds, so a slot that is deleted and made again never repeats one."""
    return time_ns() // 1_000_000


def _in_utc(time: datetime) -> datetime:
    if not 2000 <= time.year < 2200:
        raise MalformedError(Message("The year {year} is out of range.", year=time.year))
    return time.astimezone(UTC)


Name = Annotated[str, Field(min_length=1, max_length=200, pattern=r"^[^\x00-\x1f]*$")]
Document = Annotated[str, Field(max_length=1_000_000)]
Time = Annotated[AwareDatetime, AfterValidator(_in_utc)]
Source = Literal["drill", "lesson", "play"]
"""Where an answer was given. A rehearsal is play."""


class Slot(NamedTuple):
    """A document and the revision to quote when replacing it. A slot that was never saved is `Slot("", 0)`."""

    text: str
    revision: int


class SavedSetting(NamedTuple):
    key: str
    value: str


class SavedSlot(NamedTuple):
    slot: str
    text: str


@dataclass(frozen=True, slots=True, config=CLOSED)
class FinishedGame:
    id: Name
    game: Name
    mode: Name
    record: Document
    at: Time


@dataclass(frozen=True, slots=True, config=CLOSED)
class Step:
    """A step of a lesson that the learner has done."""

    lesson: Name
    step: Name
    at: Time


@dataclass(frozen=True, slots=True, config=CLOSED)
class Attempt:
    """One graded answer. `puzzle` holds its cards and rules, so that it outlives the generator that made it."""

    id: Name
    game: Name
    kind: Name
    theme: Name
    puzzle: Document
    answer: Document
    correct: StrictBool
    misconception: Name | None = None
    at: Time = field(default_factory=now)
    source: Source = "drill"
    aided: StrictBool = False
    """The learner had met these cards before, or was given help. It cannot raise mastery."""
