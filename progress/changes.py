"""Every write that a learner makes, as a value, so that one which fails can be held and made later."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from sqlalchemy import Connection, select

from progress import history, slots, tables
from progress.merging import combined_setting, gives_way
from progress.rows import add, put, row_of
from progress.values import Attempt, FinishedGame, Slot, Step


class Change(ABC):
    needs_lock: ClassVar[bool] = False
    counts_towards_quota: ClassVar[bool] = True

    @property
    @abstractmethod
    def subject(self) -> str:
        """Of the changes of one class, only the last with each subject need be held."""

    @property
    def weight(self) -> int:
        """About the bytes that it takes."""
        return len(repr(self).encode())

    @abstractmethod
    def apply(self, db: Connection, visitor: str) -> bool:
        """Make the change now. False if it is refused, as a stale save is."""

    def apply_late(self, db: Connection, visitor: str) -> None:
        """Make it after an outage, in which another copy of the site may have saved. It is safe to repeat."""
        self.apply(db, visitor)

    def after(self, earlier: Self) -> Self:
        """One change that stands for an earlier one with this subject, and then this."""
        return self


@dataclass(frozen=True)
class SetSetting(Change):
    key: str
    value: str
    replaces: frozenset[str] | None
    """The values that the visitor meant to replace, or None if they could not see what was stored."""

    @property
    def subject(self) -> str:
        return self.key

    def apply(self, db: Connection, visitor: str) -> bool:
        put(db, tables.settings, [{"visitor": visitor, "key": self.key, "value": self.value}])
        return True

    def apply_late(self, db: Connection, visitor: str) -> None:
        stored = db.scalar(select(tables.settings.c.value).filter_by(visitor=visitor, key=self.key))
        is_unchanged = stored is None or stored in (self.replaces or ())
        value = self.value if is_unchanged else combined_setting(self.key, stored, self.value)
        if value is None:
            value, other = (self.value, stored) if self.replaces is None else (stored, self.value)
            if self.key.startswith("rules."):
                SetSetting(self.key.replace("rules", "replaced", 1), other, None).apply(db, visitor)
        replace(self, value=value).apply(db, visitor)

    def after(self, earlier: Self) -> Self:
        return replace(self, replaces=earlier.replaces and earlier.replaces | {earlier.value})


@dataclass(frozen=True)
class SaveSlot(Change):
    slot: str
    expected: int
    new: Slot
    disposable: bool
    passed: frozenset[int] = frozenset()
    """Hashes of the texts that this one goes on from. A write that seemed to fail may have stored one of them."""

    @property
    def subject(self) -> str:
        return self.slot

    def apply(self, db: Connection, visitor: str) -> bool:
        return slots.swap(db, visitor, self.slot, self.expected, self.new, self.disposable)

    def apply_late(self, db: Connection, visitor: str) -> None:
        # Saving a move takes no lock, so the slot may change between reading and writing it.
        while not self._reconcile(db, visitor, slots.load(db, visitor, self.slot)):
            pass

    def after(self, earlier: Self) -> Self:
        return replace(self, expected=earlier.expected, passed=earlier.passed | {hash(earlier.new.text)})

    def _reconcile(self, db: Connection, visitor: str, stored: Slot) -> bool:
        mine, theirs = self.new.text, stored.text
        if stored == self.new:
            return True
        # Both versions have counted their revisions from one start, and no tab may take one for the other.
        fresh = max(self.new.revision, stored.revision) + 1
        is_unchanged = stored.revision == self.expected or hash(theirs) in self.passed
        if is_unchanged or theirs == mine or (not self.disposable and gives_way(self.slot, theirs, mine)):
            revision = self.new.revision if self.new.revision > stored.revision else fresh
            disposable = self.disposable and is_unchanged
            return slots.swap(db, visitor, self.slot, stored.revision, Slot(mine, revision), disposable)
        if not (self.disposable or gives_way(self.slot, mine, theirs)):
            slots.set_aside(db, visitor, self.slot, self.new)
        return slots.swap(db, visitor, self.slot, stored.revision, Slot(theirs, fresh))


@dataclass(frozen=True)
class KeepSlot(Change):
    slot: str

    @property
    def subject(self) -> str:
        return self.slot

    def apply(self, db: Connection, visitor: str) -> bool:
        slots.keep(db, visitor, self.slot)
        return True


@dataclass(frozen=True)
class SetLink(Change):
    counts_towards_quota = False

    slot: str
    token: str | None
    """None withdraws the link."""

    @property
    def subject(self) -> str:
        return self.slot

    def apply(self, db: Connection, visitor: str) -> bool:
        if self.token:
            put(db, tables.links, [{"visitor": visitor, "slot": self.slot, "token": self.token}])
        else:
            db.execute(tables.links.delete().filter_by(visitor=visitor, slot=self.slot))
        return True


@dataclass(frozen=True)
class FileGame(Change):
    id: str
    game: FinishedGame | None
    """None removes the game."""

    @property
    def subject(self) -> str:
        return self.id

    def apply(self, db: Connection, visitor: str) -> bool:
        if self.game is None:
            db.execute(tables.games.delete().filter_by(visitor=visitor, id=self.id))
        else:
            put(db, tables.games, [row_of(visitor, self.game)])
        return True


@dataclass(frozen=True)
class FinishStep(Change):
    step: Step

    @property
    def subject(self) -> str:
        return f"{self.step.lesson}\n{self.step.step}"

    def apply(self, db: Connection, visitor: str) -> bool:
        return add(db, tables.steps, row_of(visitor, self.step))

    def after(self, earlier: Self) -> Self:
        return earlier


@dataclass(frozen=True)
class RecordAttempt(Change):
    needs_lock = True

    attempt: Attempt

    @property
    def subject(self) -> str:
        return self.attempt.id

    def apply(self, db: Connection, visitor: str) -> bool:
        return history.record(db, visitor, self.attempt)
