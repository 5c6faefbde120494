"""Enough to take one change back, and to leave alone what other tabs have written since. Stored as it stands here."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from engine.pad.match import Id, StoredRules, Written


@dataclass(frozen=True)
class LineAdded:
    kind: Literal["added"] = "added"


@dataclass(frozen=True)
class LineCorrected:
    old: Written
    kind: Literal["corrected"] = "corrected"


@dataclass(frozen=True)
class LineRemoved:
    old: Written
    index: Annotated[int, Field(ge=0)]
    rules: StoredRules
    """To put back with an only line, since a match that has no lines follows the learner's settings."""
    kind: Literal["removed"] = "removed"


@dataclass(frozen=True)
class MatchPutAside:
    for_a_new_one: bool
    kind: Literal["put aside"] = "put aside"


PadEdit = LineAdded | LineCorrected | LineRemoved | MatchPutAside


@dataclass(frozen=True)
class Undoable:
    tap: Id
    """The tap that made the change. A line that it added has the same id."""
    match: Id
    """The match that was on the pad."""
    edit: Annotated[PadEdit, Field(discriminator="kind")]
