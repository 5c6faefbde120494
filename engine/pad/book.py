"""The saved pad of one game: the match under way, and those before it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from engine.board import Totals
from engine.cards import MalformedError
from engine.pad.evening import matches_won, this_evening
from engine.pad.match import Id, Pad, StoredRules
from engine.pad.undo import LineRemoved, Undoable
from engine.rules import Game, OptionValue, Rules, options_of, with_options
from words.message import Message

VERSION = 2
EARLIER_MATCHES = 10
_MOST_MATCHES_IN_AN_EVENING = 50
_REMEMBERED_TAPS = 200
_REMEMBERED_CHANGES = 20
_DAMAGED = Message("The saved pad is damaged and cannot be read.")


@dataclass(frozen=True)
class Agreement:
    """Options that were chosen on the pad. Each holds for later matches, until the learner's own rules change it."""

    own: StoredRules
    agreed: StoredRules

    def over(self, own: Rules) -> Rules:
        then, agreed = options_of(self.own), options_of(self.agreed)
        return with_options(own, {name: agreed[name] for name, value in options_of(own).items() if value == then[name]})


@dataclass(frozen=True)
class PadBook:
    pad: Pad
    earlier: Annotated[tuple[Pad, ...], Field(max_length=_MOST_MATCHES_IN_AN_EVENING)] = ()
    """Newest first: the last `EARLIER_MATCHES`, and any more that the evening's tally needs."""
    agreement: Agreement | None = None
    undoable: tuple[Undoable, ...] = ()
    taps: tuple[Id, ...] = ()
    """The latest changes, by id, so that one that arrives twice is made once."""
    version: int = VERSION

    def next_rules(self, own: Rules) -> Rules:
        """Those of a match that has not begun, for a learner whose own rules are `own`."""
        return self.agreement.over(own) if self.agreement else own

    def tally(self, now: datetime) -> Totals:
        """How many matches each side has won this evening."""
        return matches_won(this_evening((self.pad, *self.earlier), now))

    def agree(self, own: Rules, options: dict[str, OptionValue]) -> "PadBook":
        """Change options for this match and the next. Raises MalformedError if a line would score differently."""
        pad = self.pad.under(with_options(self.pad.rules, options))
        return replace(self, pad=pad, agreement=Agreement(own, with_options(self.next_rules(own), options)))

    def new_match(self, id: str, own: Rules, now: datetime) -> "PadBook":
        """Put the match aside, and begin another with the same names and the next dealer."""
        rules = self.next_rules(own)
        return self._opened(replace(self.pad, id=id, rules=rules, lines=(), first_dealer=self.pad.dealer), now)

    def reopen(self, id: str, now: datetime) -> "PadBook":
        """Go back to an earlier match, and put the present one aside."""
        for pad in (self.pad, *self.earlier):
            if pad.id == id:
                return self._opened(pad, now)
        raise MalformedError(Message("That match is no longer on the pad."))

    def after_tap(self, id: str) -> "PadBook":
        return replace(self, taps=(*self.taps, id)[-_REMEMBERED_TAPS:])

    def remembering(self, change: Undoable) -> "PadBook":
        return replace(self, undoable=(*self.undoable, change)[-_REMEMBERED_CHANGES:])

    def forgetting(self, change: Undoable) -> "PadBook":
        return replace(self, undoable=tuple(other for other in self.undoable if other != change))

    def change_by(self, tap: str) -> Undoable | None:
        """What a tap did, if that can still be undone."""
        return next((change for change in self.undoable if change.tap == tap), None)

    def _opened(self, pad: Pad, now: datetime) -> "PadBook":
        earlier = [old for old in (self.pad, *self.earlier) if old.lines and old.id != pad.id]
        tonight = this_evening((pad, *earlier), now)
        kept = (*earlier[:EARLIER_MATCHES], *(old for old in earlier[EARLIER_MATCHES:] if old in tonight))
        return replace(self, pad=pad, earlier=kept[:_MOST_MATCHES_IN_AN_EVENING])


class _Stamp(BaseModel):
    version: int


_BOOK = TypeAdapter(PadBook)


def book_text(book: PadBook) -> str:
    return _BOOK.dump_json(book).decode()


def read_book(text: str, game: Game | None = None) -> PadBook:
    """The inverse of `book_text`. Raises MalformedError if the text is damaged, newer, or not of this game.

    Version 2 only adds to version 1, so one reader serves both.
    """
    try:
        if _Stamp.model_validate_json(text).version > VERSION:
            raise MalformedError(Message("This pad was saved by a newer version of Atout. Update Atout to open it."))
        book = _BOOK.validate_json(text, strict=True)
    except ValidationError:
        raise MalformedError(_DAMAGED) from None
    repeats_a_line = any(len({line.id for line in pad.lines}) < len(pad.lines) for pad in (book.pad, *book.earlier))
    if repeats_a_line or any(rules.game is not (game or book.pad.rules.game) for rules in _rules_in(book)):
        raise MalformedError(_DAMAGED)
    return replace(book, version=VERSION)


def _rules_in(book: PadBook) -> Iterator[Rules]:
    yield from (pad.rules for pad in (book.pad, *book.earlier))
    yield from (change.edit.rules for change in book.undoable if isinstance(change.edit, LineRemoved))
    if book.agreement:
        yield from (book.agreement.own, book.agreement.agreed)
