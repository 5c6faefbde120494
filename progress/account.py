"""All that this process holds for one visitor, whichever tabs come and go: what they last saw, and what is unsaved."""

import logging
import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Any, Protocol, TypeVar

from cachetools import LRUCache
from sqlalchemy import Connection

from progress import limits, quota
from progress.backlog import Backlog
from progress.changes import Change
from progress.health import Health
from progress.problems import Problem, StorageError
from progress.rows import taking_turns

T = TypeVar("T")
log = logging.getLogger("atout")

SPARES = "spares"
"""The name under which the slots that have two versions are remembered. Catching up may add to them."""

_CHANGES_AT_ONCE = 25
_BYTES_BETWEEN_MEASUREMENTS = 2_000_000
_SECONDS_BETWEEN_MEASUREMENTS_WHEN_FULL = 600


class Ledger(Protocol):
    """What keeps accounts alive between tabs, within the memory that all of them share."""

    def remember(self, account: "Account") -> None: ...

    def admit(self, account: "Account", growth: int) -> bool:
        """Whether there is room for more unsaved work. If so, the account is kept until that has been written."""


class Account:
    def __init__(self, visitor: str, health: Health, ledger: Ledger) -> None:
        self.visitor, self._health, self._ledger = visitor, health, ledger
        self.lock = threading.RLock()
        self.backlog = Backlog()
        self.seen: LRUCache[Hashable, Any] = LRUCache(limits.REMEMBERED_BYTES_EACH, getsizeof=_weight)
        self.has_dropped_work = False
        """In the latest outage."""
        self._failure: Problem | None = None
        self._catching_up = threading.Lock()
        self._room = 0
        self._full_until = 0.0

    @property
    def problem(self) -> Problem | None:
        problem = self._health.problem or (self._failure if self.backlog else None)
        return Problem.OVERFLOW if problem and self.has_dropped_work else problem

    def read(self, name: Hashable, query: Callable[[Connection], T], blank: T) -> T:
        """What storage holds. If it cannot be read, what was last seen under this name, or else `blank`."""
        try:
            value = self._health.read(query)
        except StorageError:
            return self.recall(name, blank)
        self.note(name, value)
        return value

    def recall(self, name: Hashable, blank: T) -> T:
        with self.lock:
            value: T = self.seen.get(name, blank)
            return value

    def note(self, name: Hashable, value: object) -> None:
        with self.lock:
            if name in self.seen and self.seen[name] == value:
                return
            self.seen.pop(name, None)
            with suppress(ValueError):  # It is larger than the whole cache.
                self.seen[name] = value
            self._ledger.remember(self)

    def write(self, change: Change, is_acceptable: Callable[[], bool] = lambda: True) -> bool:
        """Make a change, or hold it if storage fails. Then `is_acceptable` stands in for the database's verdict."""
        with self.lock:
            jumps_the_queue = self._failure is Problem.QUOTA and not change.counts_towards_quota
            if not self.backlog or (jumps_the_queue and not self.backlog.find(type(change), change.subject)):
                try:
                    self._take_room([change])
                    lock = self.visitor if change.needs_lock else None
                    is_made = self._health.write(lambda db: change.apply(db, self.visitor), lock)
                except StorageError as error:
                    self._failure = error.problem
                else:
                    self.has_dropped_work = self.has_dropped_work and bool(self.backlog)
                    return is_made
            if not is_acceptable():
                return False
            growth = self.backlog.growth(change)
            if self.backlog.weight + growth <= limits.UNSAVED_BYTES_EACH and self._ledger.admit(self, growth):
                self.backlog.hold(change)
            else:
                self.has_dropped_work = True
            return True

    def catch_up(self) -> None:
        """Write the backlog, as far as storage lets it. No tap waits for this, and a failure troubles nobody else."""
        with self._catching_up:
            while changes := self.backlog.in_order()[:_CHANGES_AT_ONCE]:
                try:
                    self._take_room(changes)
                    with taking_turns():
                        self._health.database.run(partial(self._apply_late, changes), lock=self.visitor)
                except StorageError as error:
                    if error.problem is not self._failure:
                        log.warning("A visitor's unsaved progress is still held: %s", error)
                    self._failure = error.problem
                    return
                with self.lock:
                    for change in changes:
                        self.backlog.release(change)
                    self.seen.pop(SPARES, None)

    def start_afresh(self, erase: Callable[[], None]) -> None:
        """Drop the unsaved work too, if `erase` succeeds, and let none of it be written meanwhile."""
        with self._catching_up, self.lock:
            erase()
            self.backlog, self.has_dropped_work = Backlog(), False
            self.forget()

    def forget(self) -> None:
        """Storage has been changed wholesale."""
        with self.lock:
            self.seen.clear()
            self._room, self._full_until = 0, 0.0

    def _apply_late(self, changes: list[Change], db: Connection) -> None:
        for change in changes:
            change.apply_late(db, self.visitor)

    def _take_room(self, changes: list[Change]) -> None:
        """Raises StorageError if the quota is full. It is measured only when the room last found may have gone."""
        weight = sum(change.weight for change in changes if change.counts_towards_quota)
        if weight and self._room <= 0:
            if monotonic() >= self._full_until:
                used = self._health.read(lambda db: quota.usage(db, self.visitor))
                allowed = quota.bytes_allowed(self._health.database)
                self._room = min(allowed - used.export_bytes, _BYTES_BETWEEN_MEASUREMENTS)
                if used.share(allowed) >= 1:
                    self._room, self._full_until = 0, monotonic() + _SECONDS_BETWEEN_MEASUREMENTS_WHEN_FULL
            if self._room <= 0:
                raise StorageError(Problem.QUOTA, "the visitor's quota is full")
        self._room -= weight


def _weight(value: object) -> int:
    return 200 + len(repr(value))
