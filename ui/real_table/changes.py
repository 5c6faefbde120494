"""What each tap does to the saved pad. A change is made to the latest copy, so two tabs never undo each other."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from engine.cards import MalformedError
from engine.pad.book import PadBook, book_text, read_book
from engine.pad.match import Pad, Written
from words.pad import OUTCOME_NAMES as OUTCOMES
from engine.rules import Rules
from progress.learner import Learner
from ui.panel import Tap
from ui.real_table.forms import entry_of

_TRIES = 20


@dataclass(frozen=True)
class Change:
    book: PadBook
    told: str
    """A word or two, in plain text, on what was done."""
    undo: "Callable[[PadBook], Change] | None" = None


def slot_of(rules: Rules) -> str:
    return f"pad.{rules.game}"


def opened(text: str, rules: Rules) -> PadBook:
    """The saved pad. It follows the learner's `rules` until its first line is written. Raises MalformedError."""
    book = read_book(text, rules.game) if text else PadBook(Pad("first", rules))
    return book if book.pad.lines else replace(book, pad=replace(book.pad, rules=rules))


def save(learner: Learner, rules: Rules, tap_id: str, change: Callable[[PadBook], Change]) -> Change | None:
    """Make a change and store it. None if this tap has been stored before. Raises MalformedError if it is refused."""
    for _ in range(_TRIES):
        text, revision = learner.load(slot_of(rules))
        book = opened(text, rules)
        if tap_id in book.taps:
            return None
        made = change(book)
        if learner.save(slot_of(rules), book_text(made.book.after_tap(tap_id)), revision):
            return made
    raise MalformedError("Another tab is busy with this pad. Try again.")


def changed(book: PadBook, tap: Tap, rules: Rules) -> Change:
    pad = book.pad
    if tap.verb in ("new", "reopen"):
        other = book.new_match(tap.id, rules) if tap.verb == "new" else book.reopen(tap.object)
        back = (lambda now: Change(now.reopen(pad.id), "Match reopened")) if pad.lines else None
        return Change(other, "New match" if tap.verb == "new" else "Match reopened", back)
    if tap.verb == "names":
        sides, players = [tap.get(f"side{n}") for n in range(2)], [tap.get(f"player{n}") for n in range(4)]
        dealer = int(tap.get("dealer")) if tap.get("dealer") in ("0", "1", "2", "3") else pad.dealer
        return Change(replace(book, pad=pad.named(sides, players, dealer)), "Names saved")
    if tap.verb == "remove":
        index = pad.index(tap.object)
        return _edit(book, pad.remove(tap.object), "Line removed", lambda now: now.insert(index, pad.lines[index]))
    _check_match(book, tap.get("match"))
    line = Written(tap.get("line") or tap.id, entry_of(pad, tap))
    if tap.get("line"):
        old = pad.lines[pad.index(line.id)]
        return _edit(book, pad.correct(line), "Line corrected", lambda now: now.insert(now.index(old.id), old))
    longer = pad.add(line)
    return _edit(book, longer, OUTCOMES[longer.rows[-1].outcome], lambda now: now.remove(line.id))


def _edit(book: PadBook, pad: Pad, told: str, back: Callable[[Pad], Pad]) -> Change:
    def undo(now: PadBook) -> Change:
        _check_match(now, pad.id)
        return Change(replace(now, pad=replace(back(now.pad), rules=pad.rules)), "Undone")

    return Change(replace(book, pad=pad), told, undo)


def _check_match(book: PadBook, id: str) -> None:
    if book.pad.id != id:
        raise MalformedError("Another tab has changed to a different match. Check the totals, and try again.")
