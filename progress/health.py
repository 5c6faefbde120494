"""Whether the database works. Once it has failed, no visitor waits for it until a probe finds it mended."""

import logging
from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Connection

from progress.database import Database
from progress.problems import Problem, StorageError
from progress.tables import metadata
from words.render import speech

T = TypeVar("T")
log = logging.getLogger("atout")

_STILL_READABLE = (Problem.BUSY, Problem.FULL, Problem.READ_ONLY)


class Health:
    def __init__(self, database: Database, on_failure: Callable[[], None]) -> None:
        self.database, self._on_failure = database, on_failure
        self.problem: Problem | None = None
        self.is_readable = True

    def read(self, query: Callable[[Connection], T]) -> T:
        """Raises StorageError, at once if reading is known to fail."""
        if (problem := self.problem) and not self.is_readable:
            raise StorageError(problem, "storage is failing")
        try:
            return self.database.run(query)
        except StorageError as error:
            self.note(error, is_readable=False)
            raise

    def write(self, work: Callable[[Connection], T], lock: str | None = None) -> T:
        """Raises StorageError, at once if writing is known to fail."""
        if problem := self.problem:
            raise StorageError(problem, "storage is failing")
        try:
            return self.database.run(work, lock)
        except StorageError as error:
            self.note(error, is_readable=error.problem in _STILL_READABLE)
            raise

    def probe(self) -> None:
        """Try the database afresh. This may wait for a timeout."""
        is_readable = False
        try:
            if not self.database.is_ready:
                self.database.prepare()
            elif self.problem is not Problem.BUSY:
                self.database.disconnect()
            self.database.run(_read_nothing)
            is_readable = True
            self.database.run(_write_nothing, lock="probe")
        except StorageError as error:
            self.note(error, is_readable)
        else:
            self.problem, self.is_readable = None, True

    def note(self, error: StorageError, is_readable: bool) -> None:
        if error.problem is not self.problem:
            place = self.database.url if self.database.url.startswith("sqlite") else "ATOUT_DATABASE_URL"
            log.error("Progress cannot be saved in %s: %s. %s", place, error, speech(error.problem.cause))
        self.problem, self.is_readable = error.problem, is_readable
        self._on_failure()


def _read_nothing(db: Connection) -> None:
    for table in metadata.tables.values():
        db.execute(table.select().filter_by(visitor="")).all()


def _write_nothing(db: Connection) -> None:
    for table in metadata.tables.values():
        db.execute(table.delete().filter_by(visitor=""))
