"""The saved pad of one game: the match under way, and those before it."""

from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from engine.cards import MalformedError
from engine.pad.match import Id, Pad
from engine.rules import Game, Rules
from words.message import Message

VERSION = 1
EARLIER_MATCHES = 10
_REMEMBERED_TAPS = 50
_DAMAGED = Message("The saved pad is damaged and cannot be read.")


@dataclass(frozen=True)
class PadBook:
    pad: Pad
    earlier: Annotated[tuple[Pad, ...], Field(max_length=EARLIER_MATCHES)] = ()
    """Newest first."""
    taps: tuple[Id, ...] = ()
    """The latest changes, by id, so that one that arrives twice is made once."""
    version: int = VERSION

    def new_match(self, id: str, rules: Rules) -> "PadBook":
        """Put the match aside, and begin another with the same names and the next dealer."""
        return self._opened(replace(self.pad, id=id, rules=rules, lines=(), first_dealer=self.pad.dealer))

    def reopen(self, id: str) -> "PadBook":
        """Go back to an earlier match, and put the present one aside."""
        for pad in (self.pad, *self.earlier):
            if pad.id == id:
                return self._opened(pad)
        raise MalformedError(Message("That match is no longer on the pad."))

    def after_tap(self, id: str) -> "PadBook":
        return replace(self, taps=(*self.taps, id)[-_REMEMBERED_TAPS:])

    def _opened(self, pad: Pad) -> "PadBook":
        earlier = tuple(old for old in (self.pad, *self.earlier) if old.lines and old.id != pad.id)
        return replace(self, pad=pad, earlier=earlier[:EARLIER_MATCHES])


class _Stamp(BaseModel):
    version: int


_BOOK = TypeAdapter(PadBook)


def book_text(book: PadBook) -> str:
    return _BOOK.dump_json(book).decode()


def read_book(text: str, game: Game) -> PadBook:
    """The inverse of `book_text`. Raises MalformedError if the text is damaged, newer, or not of this game."""
    try:
        if _Stamp.model_validate_json(text).version > VERSION:
            raise MalformedError(Message("This pad was saved by a newer version of Atout. Update Atout to open it."))
        book = _BOOK.validate_json(text, strict=True)
    except ValidationError:
        raise MalformedError(_DAMAGED) from None
    for pad in (book.pad, *book.earlier):
        if pad.rules.game is not game or len({line.id for line in pad.lines}) < len(pad.lines):
            raise MalformedError(_DAMAGED)
    return book
