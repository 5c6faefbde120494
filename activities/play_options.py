"""What lies under the card table on /play: the level, the pace, and a record to paste."""

from dataclasses import dataclass, field, replace
from typing import Self

from activities import settings
from activities.activity import Tap
from activities.address import Address, Route
from activities.match.sharing import keep_pasted_record
from activities.settings import Pace
from activities.visitor import Visitor
from coach.advice import Level
from engine.cards import MalformedError
from words.message import Message, in_context
from words.voice import Deck

_LEVELS = {
    Level.BEGINNER: in_context("level of the bots", "Beginner"),
    Level.STEADY: in_context("level of the bots", "Steady"),
    Level.EXPERT: in_context("level of the bots", "Expert"),
}
_PACES = {
    Pace.RELAXED: in_context("pace", "Relaxed"),
    Pace.NORMAL: in_context("pace", "Normal"),
    Pace.QUICK: in_context("pace", "Quick"),
}


@dataclass(frozen=True)
class PlayOptionsScene:
    level: Level
    pace: Pace
    can_share: bool
    record: str
    refusal: Message | None
    focus: str
    accepted: str
    deck = Deck.STANDARD
    levels = _LEVELS
    paces = _PACES


@dataclass(frozen=True)
class PlayOptions:
    visitor: Visitor = field(compare=False, repr=False)
    level: Level
    pace: Pace
    can_share: bool
    record: str
    """The name of the record on the table, or "". A new one finds the fold shut and the box empty."""
    pasted: Address | None = None
    """Of the record that has just been pasted, for the page to go to."""
    refusal: Message | None = None
    accepted: str = ""

    @property
    def address(self) -> Address:
        """It never changes, since the browser's address is the match's."""
        return Address(Route.PLAY)

    @property
    def position(self) -> str:
        return f"{self.level} {self.pace} {self.can_share} {self.record} {self.pasted and self.pasted.href}"

    def tapped(self, tap: Tap) -> Self:
        if tap.action == "open":
            return self._with_record(tap)
        if tap.action == "change" and tap.get("level") in _LEVELS:
            self.visitor.set(settings.LEVEL, level := Level(tap.get("level")))
            return replace(self, level=level, refusal=None)
        if tap.action == "change" and tap.get("pace") in _PACES:
            self.visitor.set(settings.PACE, pace := Pace(tap.get("pace")))
            return replace(self, pace=pace, refusal=None)
        return self

    def scene(self) -> PlayOptionsScene:
        focus = "refusal" if self.refusal else ""
        return PlayOptionsScene(self.level, self.pace, self.can_share, self.record, self.refusal, focus, self.accepted)

    def _with_record(self, tap: Tap) -> Self:
        try:
            pasted = keep_pasted_record(tap.get("record"), self.visitor)
        except MalformedError as error:
            return replace(self, refusal=error.message)
        return replace(self, pasted=pasted, refusal=None, accepted=tap.id)


def open_play_options(match: Address, visitor: Visitor, can_share: bool) -> PlayOptions:
    return PlayOptions(visitor, visitor.get(settings.LEVEL), visitor.get(settings.PACE), can_share, match.record or "")
