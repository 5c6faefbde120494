"""The saved pad of one game. A change is made to the latest copy, so two tabs never undo each other."""

from collections.abc import Callable
from dataclasses import replace

from activities import slots
from activities.pad.changes import PadChange
from activities.visitor import Visitor
from engine.cards import MalformedError
from engine.pad.book import PadBook, book_text, read_book
from engine.pad.match import Pad
from engine.rules import Game, Rules
from words.message import Message

_MOST_TRIES = 20


def book_in(text: str, rules: Rules) -> PadBook:
    """The pad in a slot's text. Until its first line it follows the learner's `rules`. Raises MalformedError."""
    book = read_book(text, rules.game) if text else PadBook(Pad("first", rules))
    return book if book.pad.lines else replace(book, pad=replace(book.pad, rules=book.next_rules(rules)))


def save_change(visitor: Visitor, game: Game, tap_id: str, change: Callable[[PadBook], PadChange]) -> PadChange | None:
    """Make a change and store it. None if this tap has been stored before. Raises MalformedError if it is refused."""
    slot = slots.score_pad(game)
    for _ in range(_MOST_TRIES):
        text, revision = visitor.load(slot)
        book = book_in(text, visitor.rules(game))
        if tap_id in book.taps:
            return None
        made = change(book)
        if visitor.save(slot, book_text(made.book.after_tap(tap_id)), revision):
            return made
    raise MalformedError(Message("Another tab is busy with this pad. Try again."))


def latest_change(visitor: Visitor, game: Game) -> str:
    """The id of the newest tap that can be undone, or ""."""
    try:
        book = book_in(visitor.load(slots.score_pad(game)).text, visitor.rules(game))
    except MalformedError:
        return ""
    return book.undoable[-1].tap if book.undoable else ""


def discard_if_unreadable(visitor: Visitor, game: Game) -> None:
    """Empty the slot, unless another tab has put a readable pad in it."""
    slot = slots.score_pad(game)
    text, revision = visitor.load(slot)
    try:
        book_in(text, visitor.rules(game))
    except MalformedError:
        visitor.save(slot, "", revision)
