"""The score pad, as one tab is using it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Self

from activities import slots
from activities.activity import Tap
from activities.address import Address, Route, address
from activities.pad.changes import CHANGING_VERBS, PadChange, change_label, changed, undone
from activities.pad.following import FollowersLink
from activities.pad.forms import OfferError
from activities.pad.saving import book_in, discard_if_unreadable, latest_change, save_change
from activities.pad.scene import FormRefusal, PadFile, PadScene, UnreadablePadScene, pad_scene
from activities.visitor import Visitor
from engine.cards import MalformedError
from engine.pad.book import PadBook
from engine.pad.entries import Extra
from engine.pad.match import Pad
from engine.rules import Game, Rules
from progress import values
from words.message import Message

_MOST_ACCEPTED = 20
_FOCUS_AFTER = {"new": "entry", "reopen": "entry", "agree": "entry", "share": "link"}


@dataclass(frozen=True)
class ScorePad:
    """It holds no copy of the pad, which other tabs write to as well. Each tap and each scene reads the latest."""

    visitor: Visitor = field(compare=False, repr=False)
    game: Game
    page_url: str = ""
    """The page's whole address, as the keeper's browser has it."""
    correcting: str = ""
    """The id of the line whose correction is open. It is ignored if the pad has no such line."""
    last_tap: str = ""
    """The id of this tab's last change. The saved pad knows how to undo it."""
    reply: Message | None = None
    refusal: FormRefusal | None = None
    focus: str = ""
    accepted: tuple[str, ...] = ()
    """The latest taps that wrote a new line from a filled-in form. After a gap in the line several arrive at once."""

    @property
    def address(self) -> Address:
        return address(Route.TABLE, game=self.game, tool="pad", at=f"{self.correcting}.{self.last_tap}".rstrip("."))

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
        now = values.now()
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
            case "undo" if change := tap.object or self.last_tap:
                return self._after_saving(tap, lambda book: undone(book, change, now))
            case "share" | "withdraw":
                after = self._after_saving(tap, self._shared if tap.verb == "share" else self._withdrawn)
                return replace(after, correcting=self.correcting, last_tap=self.last_tap)
            case verb if verb in CHANGING_VERBS:
                return self._after_saving(tap, lambda book: changed(book, tap, self.visitor.rules(self.game), now))
        return self

    def scene(self) -> PadScene | UnreadablePadScene:
        text, rules, voice = self._saved_text(), self.visitor.rules(self.game), self.visitor.voice_for(self.game)
        try:
            book = book_in(text, rules)
        except MalformedError as error:
            saved = PadFile(f"{self.game}-pad.json", "application/json", text.encode())
            return UnreadablePadScene(voice.deck, error.message, saved)
        change, token = book.change_by(self.last_tap), self.visitor.learner.published(slots.score_pad(self.game))
        return replace(
            pad_scene(book, rules, voice, values.now(), self.correcting),
            link=FollowersLink.to(token, self.page_url) if token else None,
            last_change=change_label(book, change) if change else self.reply,
            undo=f"undo {change.tap}" if change else "",
            refusal=self.refusal,
            focus=self.focus,
            accepted=" ".join(self.accepted),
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

    def _shared(self, book: PadBook) -> PadChange:
        if self.visitor.learner.publish(slots.score_pad(self.game)) is None:
            raise MalformedError(Message("This pad is not being saved, so other phones cannot follow it."))
        return PadChange(book)

    def _withdrawn(self, book: PadBook) -> PadChange:
        self.visitor.learner.withdraw(slots.score_pad(self.game))
        return PadChange(book, Message("Link withdrawn"))

    def _after_saving(self, tap: Tap, change: Callable[[PadBook], PadChange]) -> Self:
        try:
            made = save_change(self.visitor, self.game, tap.id, change)
        except MalformedError as error:
            offer = (error.action, error.label) if isinstance(error, OfferError) else None
            refusal = FormRefusal(tap.get("form") or tap.verb, error.message, offer)
            return replace(self, refusal=refusal, focus="refusal")
        wrote_new_line = tap.verb == "write" and not tap.get("line")
        is_mark = tap.object.startswith("mark ")
        leads_to_the_count = wrote_new_line and is_mark and tap.object.endswith(Extra.LAST_TRICK)
        return replace(
            self,
            correcting="",
            last_tap="" if tap.verb == "undo" else tap.id,
            reply=made.label if made else None,
            refusal=None,
            focus="entry" if leads_to_the_count else _FOCUS_AFTER.get(tap.verb, ""),
            accepted=(*self.accepted, tap.id)[-_MOST_ACCEPTED:] if wrote_new_line and not is_mark else self.accepted,
        )


def open_pad(address: Address, visitor: Visitor, page_url: str = "") -> ScorePad:
    """Raises MalformedError for an unknown game.

    The address may be from before a change whose answer was lost. So its Undo holds only if no change has followed.
    """
    game = visitor.game_at(address)
    correcting, _, last_tap = address.at.partition(".")
    is_undoable = last_tap and last_tap == latest_change(visitor, game)
    return ScorePad(visitor, game, page_url, correcting, last_tap if is_undoable else "")
