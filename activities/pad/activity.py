"""The score pad, as one tab is using it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Self

from activities import slots
from activities.activity import Tap
from activities.address import Address, Route, address
from activities.pad.changes import CHANGING_VERBS, PadChange, Undoable, changed, undone
from activities.pad.saving import book_in, discard_if_unreadable, save_change
from activities.pad.scene import FormRefusal, PadFile, PadScene, UnreadablePadScene, pad_scene
from activities.visitor import Visitor
from engine.cards import MalformedError
from engine.pad.book import PadBook
from engine.pad.match import Pad
from engine.rules import Game, Rules
from words.message import Message


@dataclass(frozen=True)
class ScorePad:
    """It holds no copy of the pad, which other tabs write to as well. Each tap and each scene reads the latest."""

    visitor: Visitor = field(compare=False, repr=False)
    game: Game
    correcting: str = ""
    """The id of the line whose correction is open. It is ignored if the pad has no such line."""
    last_change: Message | None = None
    undoable: Undoable | None = None
    refusal: FormRefusal | None = None
    focus: str = ""
    accepted: str = ""
    """The tap that last wrote a new line."""

    @property
    def address(self) -> Address:
        return address(Route.TABLE, game=self.game, tool="pad", at=self.correcting)

    @property
    def position(self) -> str:
        """It leaves out what is written, so that a tab keeps its Undo whatever other tabs have done."""
        return f"pad {self.game}"

    @property
    def rules(self) -> Rules:
        """Those of the match on the pad, or the learner's own if it cannot be read."""
        pad = self._saved_pad()
        return pad.rules if pad else self.visitor.rules(self.game)

    def tapped(self, tap: Tap) -> Self:
        match tap.verb:
            case "look":
                return replace(self, focus="")
            case "edit" if self._has_line(tap.object):
                return replace(self, correcting=tap.object, refusal=None, focus="correction")
            case "cancel":
                return replace(self, correcting="", refusal=None, focus="")
            case "replace":
                discard_if_unreadable(self.visitor, self.game)
                return replace(self, refusal=None, focus="entry")
            case "undo" if undoable := self.undoable:
                return self._after_saving(tap, lambda book: undone(book, undoable))
            case verb if verb in CHANGING_VERBS:
                return self._after_saving(tap, lambda book: changed(book, tap, self.visitor.rules(self.game)))
        return self

    def scene(self) -> PadScene | UnreadablePadScene:
        text, rules, voice = self._saved_text(), self.visitor.rules(self.game), self.visitor.voice_for(self.game)
        try:
            book = book_in(text, rules)
        except MalformedError as error:
            saved = PadFile(f"{self.game}-pad.json", "application/json", text.encode())
            return UnreadablePadScene(voice.deck, error.message, saved)
        return replace(
            pad_scene(book, rules, voice, self.correcting),
            last_change=self.last_change,
            can_undo=self.undoable is not None,
            refusal=self.refusal,
            focus=self.focus,
            accepted=self.accepted,
        )

    def _saved_text(self) -> str:
        return self.visitor.load(slots.score_pad(self.game)).text

    def _saved_pad(self) -> Pad | None:
        try:
            return book_in(self._saved_text(), self.visitor.rules(self.game)).pad
        except MalformedError:
            return None

    def _has_line(self, id: str) -> bool:
        pad = self._saved_pad()
        return pad is not None and any(line.id == id for line in pad.lines)

    def _after_saving(self, tap: Tap, change: Callable[[PadBook], PadChange]) -> Self:
        try:
            made = save_change(self.visitor, self.game, tap.id, change)
        except MalformedError as error:
            return replace(self, refusal=FormRefusal(tap.get("form") or tap.verb, error.message), focus="refusal")
        wrote_new_line = tap.verb == "write" and not tap.get("line")
        return replace(
            self,
            correcting="",
            last_change=made.label if made else None,
            undoable=made.undoable if made else None,
            refusal=None,
            focus="entry" if tap.verb in ("new", "reopen") else "",
            accepted=tap.id if wrote_new_line else self.accepted,
        )


def open_pad(address: Address, visitor: Visitor) -> ScorePad:
    """Raises MalformedError for an unknown game."""
    return ScorePad(visitor, visitor.game_at(address), correcting=address.at)
