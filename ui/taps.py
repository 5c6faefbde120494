"""The server's side of the one tap protocol. ui/static/taps.js is the browser's.

Streamlit keeps only the last thing that a component has sent, and may drop it. So the browser sends all its unanswered
taps together, each with an id, and sends them again after every whole run of the page, until a receipt names them.
"""

import secrets
from dataclasses import dataclass, field
from threading import Lock
from typing import Annotated
from zlib import crc32

from pydantic import BaseModel, Field, ValidationError

from activities.activity import Tap
from ui.adapter.components import sent_by

_MOST_TAPS = 100
_LONGEST_FIELD = 250_000
"""The browser cuts a field to this length. It is above every activity's own limit, so that they refuse it by name."""

_Word = Annotated[str, Field(max_length=200)]


class UnreadableTap(BaseModel):
    """It is answered all the same, so that it does not hold up the taps behind it."""

    id: _Word


class SentTap(BaseModel):
    id: Annotated[str, Field(pattern=r"^[0-9a-f]{1,40}$")]
    at: _Word = ""
    """The `fingerprint` of the position that the browser was showing."""
    action: Annotated[str, Field(max_length=4000)]
    selected: Annotated[tuple[_Word, ...], Field(max_length=64)] = ()
    numbers: Annotated[tuple[Annotated[int, Field(ge=0, le=99_999)] | None, ...], Field(max_length=8)] = ()
    fields: Annotated[dict[str, Annotated[str, Field(max_length=_LONGEST_FIELD)]], Field(max_length=100)] = {}

    @property
    def tap(self) -> Tap:
        return Tap(self.action, self.selected, self.numbers, self.fields, self.id)


class _Envelope(BaseModel):
    to: str
    taps: Annotated[
        list[Annotated[SentTap | UnreadableTap, Field(union_mode="left_to_right")]], Field(max_length=_MOST_TAPS)
    ]


def fingerprint(position: str) -> str:
    """A position may hold what the learner must not see."""
    return f"{crc32(position.encode()):x}"


def _new_name() -> str:
    return secrets.token_hex(4)


@dataclass
class Inbox:
    """What one component of one tab has sent, and what has come of it."""

    name: str = field(default_factory=_new_name)
    """Streamlit hands over the last envelope on every run, even in a new session. Only one sent to this name counts."""
    whole_run: str = ""
    outcomes: dict[str, bool] = field(default_factory=dict)
    """By id, whether each of the latest taps was taken."""
    lock: Lock = field(default_factory=Lock)
    """Streamlit begins a whole run without waiting for the run before it, which may be in the middle of a tap."""

    def rename(self) -> None:
        self.name = _new_name()

    def note_whole_run(self) -> None:
        self.whole_run = _new_name()

    def unanswered(self, key: str) -> list[SentTap | UnreadableTap]:
        """The taps for which the browser was waiting when it last sent any, in order."""
        try:
            envelope = _Envelope.model_validate(sent_by(key))
        except ValidationError:
            return []
        return envelope.taps if envelope.to == self.name else []

    def note(self, id: str, *, taken: bool) -> None:
        self.outcomes[id] = taken
        if len(self.outcomes) > _MOST_TAPS:
            del self.outcomes[next(iter(self.outcomes))]

    def receipt(self, taps: list[SentTap | UnreadableTap], position: str) -> dict[str, object]:
        """What goes with every drawing."""
        taken = {tap.id: self.outcomes.get(tap.id, True) for tap in taps}
        return {"inbox": self.name, "wholeRun": self.whole_run, "at": fingerprint(position), "taken": taken}
