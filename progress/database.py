"""Opens SQLite or PostgreSQL, checks it and migrates it."""

import errno
import os
import sqlite3
import threading
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from time import sleep
from typing import TypeVar

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, inspect, text
from sqlalchemy.exc import DBAPIError, OperationalError, SQLAlchemyError

from progress.engines import IN_MEMORY, engine_for, private_engine
from progress.problems import Problem, StorageError
from progress.tables import REVISION, VERSION_TABLE, metadata

T = TypeVar("T")

_PROBLEMS: dict[int | str, Problem] = {
    sqlite3.SQLITE_BUSY: Problem.BUSY,
    sqlite3.SQLITE_FULL: Problem.FULL,
    sqlite3.SQLITE_READONLY: Problem.READ_ONLY,
    sqlite3.SQLITE_CORRUPT: Problem.DAMAGED,
    sqlite3.SQLITE_NOTADB: Problem.DAMAGED,
    sqlite3.SQLITE_ERROR: Problem.DAMAGED,  # A table or column is missing.
    "55P03": Problem.BUSY,
    "53100": Problem.FULL,
    "25006": Problem.READ_ONLY,
    "42501": Problem.READ_ONLY,
    "42P01": Problem.DAMAGED,
    "42703": Problem.DAMAGED,
    "XX001": Problem.DAMAGED,
    "XX002": Problem.DAMAGED,
}
_FOLDER_PROBLEMS: dict[int | None, Problem] = {
    errno.EACCES: Problem.READ_ONLY,
    errno.EROFS: Problem.READ_ONLY,
    errno.ENOSPC: Problem.FULL,
}


def configured_url() -> str:
    """`ATOUT_DATABASE_URL`, or else a SQLite file in `ATOUT_DATA_DIR` or the user's data folder."""
    if url := os.environ.get("ATOUT_DATABASE_URL", "").strip():
        return url
    folder = Path(os.environ.get("ATOUT_DATA_DIR") or user_data_path("atout", appauthor=False)).expanduser()
    return URL.create("sqlite", database=str(folder.absolute() / "atout.sqlite3")).render_as_string()


class Database:
    """A pool of connections, shared by every visitor and thread. Every failure is a `StorageError`.

    `patience` is how many seconds a statement waits for a lock. Nothing is touched before `prepare`.
    """

    def __init__(self, url: str, patience: float = 30) -> None:
        self.url, self.patience = url, patience
        self.is_ready = False
        """It has been checked, and no damage has been met since."""
        self.closed = threading.Event()

    @classmethod
    def open(cls, url: str, patience: float = 30) -> "Database":
        database = cls(url, patience)
        database.prepare()
        return database

    @classmethod
    def in_memory(cls) -> "Database":
        """An empty private database that lasts as long as this object."""
        database = cls(IN_MEMORY)
        database.engine, database.is_ready = private_engine(), True
        return database

    @cached_property
    def engine(self) -> Engine:
        return engine_for(self.url, self.patience)

    def prepare(self) -> None:
        """Connect, and create or migrate the tables. A damaged or newer database is refused without a write."""
        try:
            with _explained():
                if self._run(_check, None) != REVISION:
                    self._run(_migrate, "migrations")
                self._run(_use_wal, None)
        except StorageError:
            self.disconnect()
            raise
        self.is_ready = True

    def run(self, work: Callable[[Connection], T], lock: str | None = None) -> T:
        """Call `work` with a connection, and once more if that had been dropped, so `work` must be safe to repeat.

        With a `lock` it is one transaction, and waits for any other with that lock, in this process or another.
        Once any call has met damage, the database is not touched until `prepare` has found it sound.
        """
        if not self.is_ready:
            raise StorageError(Problem.DAMAGED, "it has not been found sound")
        try:
            with _explained():
                try:
                    return self._run(work, lock)
                except DBAPIError as error:
                    if not error.connection_invalidated:
                        raise
                    return self._run(work, lock)
        except StorageError as error:
            if error.problem is Problem.DAMAGED:
                self.is_ready = False
            raise

    def _run(self, work: Callable[[Connection], T], lock: str | None) -> T:
        with self.engine.begin() as connection:
            if lock and connection.dialect.name == "sqlite":
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            elif lock:
                connection.exec_driver_sql("BEGIN")
                connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": zlib.crc32(lock.encode())})
            return work(connection)

    def disconnect(self) -> None:
        """Drop the idle connections. One that was made to a read-only or a replaced file would never see the change."""
        if "engine" in vars(self) and self.url != IN_MEMORY:
            self.engine.dispose()

    def close(self) -> None:
        self.closed.set()
        self.disconnect()


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        code = getattr(error.orig, "sqlstate", None) or getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
        raise StorageError(_PROBLEMS.get(code, Problem.UNREACHABLE), str(error.orig)) from error
    except OSError as error:
        raise StorageError(_FOLDER_PROBLEMS.get(error.errno, Problem.UNREACHABLE), str(error)) from error
    except SQLAlchemyError as error:
        raise StorageError(Problem.UNREACHABLE, str(error)) from error


def _check(connection: Connection) -> str | None:
    """The revision of a sound database, or None if it is new."""
    if connection.dialect.name == "sqlite":
        verdict = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
        if verdict != "ok":
            raise StorageError(Problem.DAMAGED, verdict)
    elif (encoding := connection.exec_driver_sql("SHOW server_encoding").scalar_one()) != "UTF8":
        raise StorageError(Problem.ENCODING, f"its encoding is {encoding}; create it with ENCODING 'UTF8'")
    tables = set(inspect(connection).get_table_names())
    revision: str | None = None
    if VERSION_TABLE in tables:
        revision = connection.exec_driver_sql(f"SELECT version_num FROM {VERSION_TABLE}").scalar()
    if revision is None and tables & metadata.tables.keys():
        raise StorageError(Problem.DAMAGED, f"it has tables with Atout's names, but no revision in {VERSION_TABLE}")
    if revision and revision > REVISION:
        raise StorageError(Problem.NEWER, f"it is at revision {revision}, and this Atout knows up to {REVISION}")
    if revision == REVISION and (missing := metadata.tables.keys() - tables):
        raise StorageError(Problem.DAMAGED, f"it lacks the table {min(missing)}")
    return revision


def _migrate(connection: Connection) -> None:
    # Alembic is slow to load, and an ordinary start does not need it.
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    try:
        command.upgrade(config, REVISION)
    except CommandError as error:
        raise StorageError(Problem.DAMAGED, str(error)) from error


def _use_wal(connection: Connection) -> None:
    if connection.dialect.name != "sqlite":
        return
    # This pragma ignores the busy timeout, so it fails at once while another copy is starting. It is only for speed.
    for _ in range(20):
        try:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            return
        except OperationalError:
            sleep(0.05)
