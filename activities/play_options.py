"""What lies under the card table on /play: the level, the pace, and a record to paste."""

from dataclasses import dataclass, field, replace
from typing import Self

from activities import settings
from activities.activity import Tap
from activities.address import Address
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
    pasted_href: str
    """Where the browser is to go, or ""."""
    refusal: Message | None
    focus: str
    accepted: str
    deck = Deck.STANDARD
    levels = _LEVELS
    paces = _PACES


@dataclass(frozen=True)
class PlayOptions:
    visitor: Visitor = field(compare=False, repr=False)
    address: Address
    """The match's. No tap changes it."""
    level: Level
    pace: Pace
    can_share: bool
    pasted_href: str = ""
    """The browser follows it once it has heard the answer, so an answer that is lost leaves both where they were."""
    refusal: Message | None = None
    accepted: str = ""

    @property
    def position(self) -> str:
        return f"{self.address.changed(at=None).href} {self.level} {self.pace}"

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
        return PlayOptionsScene(
            self.level, self.pace, self.can_share, self.pasted_href, self.refusal, focus, self.accepted
        )

    def _with_record(self, tap: Tap) -> Self:
        try:
            pasted = keep_pasted_record(tap.get("record"), self.visitor)
        except MalformedError as error:
            return replace(self, refusal=error.message)
        return replace(self, pasted_href=pasted.href, refusal=None, accepted=tap.id)


def open_play_options(match: Address, visitor: Visitor, can_share: bool) -> PlayOptions:
    return PlayOptions(visitor, match, visitor.get(settings.LEVEL), visitor.get(settings.PACE), can_share)
