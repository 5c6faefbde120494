"""Opens SQLite or PostgreSQL and migrates it. All that differs between the two is in this file."""

import errno
import os
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import sleep
from typing import Any, TypeVar

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, QueuePool, Table, create_engine, event, inspect, make_url, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError, SQLAlchemyError

from progress.problems import Problem, StorageError
from progress.tables import REVISION, VERSION_TABLE, metadata

T = TypeVar("T")
Row = dict[str, Any]

# Statements commit by themselves, so saving a move is one round trip. `Database.run` opens transactions by hand.
_ENGINE: dict[str, Any] = {"isolation_level": "AUTOCOMMIT", "hide_parameters": True}
_POSTGRES = {"connect_timeout": "3", "tcp_user_timeout": "10000"}
_PROBLEMS: dict[int | str, Problem] = {
    sqlite3.SQLITE_FULL: Problem.FULL,
    sqlite3.SQLITE_READONLY: Problem.READ_ONLY,
    sqlite3.SQLITE_CORRUPT: Problem.DAMAGED,
    sqlite3.SQLITE_NOTADB: Problem.DAMAGED,
    sqlite3.SQLITE_ERROR: Problem.DAMAGED,  # A table or column is missing.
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
    """A pool of connections, shared by every visitor and thread. Every failure is a `StorageError`."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._damage: str | None = None

    @classmethod
    def open(cls, url: str) -> "Database":
        """Connect, and create or migrate the tables. A damaged or newer database is refused without a write."""
        with _explained():
            database = cls(_engine(url))
        try:
            if database.run(_check) != REVISION:
                database.run(_migrate, lock="migrations")
            database.run(_use_wal)
        except StorageError:
            database.close()
            raise
        return database

    @classmethod
    def in_memory(cls) -> "Database":
        """An empty private database that lasts as long as this object."""
        one_connection = {"poolclass": QueuePool, "pool_size": 1, "max_overflow": 0}
        engine = create_engine("sqlite://", connect_args={"check_same_thread": False}, **one_connection, **_ENGINE)
        metadata.create_all(engine, checkfirst=False)
        return cls(engine)

    def run(self, work: Callable[[Connection], T], lock: str | None = None) -> T:
        """Call `work` with a connection, and once more if that had been dropped, so `work` must be safe to repeat.

        With a `lock` it is one transaction, and waits for any other with that lock, in this process or another.
        Once any call has met damage, the database is not touched again.
        """
        if self._damage:
            raise StorageError(Problem.DAMAGED, self._damage)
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
                self._damage = str(error)
            raise

    def _run(self, work: Callable[[Connection], T], lock: str | None) -> T:
        with self.engine.begin() as connection:
            if lock and connection.dialect.name == "sqlite":
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            elif lock:
                connection.exec_driver_sql("BEGIN")
                connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": zlib.crc32(lock.encode())})
            return work(connection)

    def close(self) -> None:
        self.engine.dispose()


def add(connection: Connection, table: Table, row: Row) -> bool:
    """Insert a row unless its key is taken. True if it was new."""
    statement = _insert(connection, table).on_conflict_do_nothing().returning(table.c.visitor)
    return bool(connection.execute(statement, row).all())


def put(connection: Connection, table: Table, rows: list[Row]) -> None:
    """Insert rows, replacing any with the same key."""
    if rows:
        statement = _insert(connection, table)
        rest = {column.name: statement.excluded[column.name] for column in table.c if not column.primary_key}
        connection.execute(statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=rest), rows)


def _insert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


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


def _engine(address: str) -> Engine:
    unusable = StorageError(Problem.UNREACHABLE, "ATOUT_DATABASE_URL must look like postgresql://user:password@host/db")
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise unusable from None
    if url.get_backend_name() == "sqlite" and url.database:
        Path(url.database).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        engine = create_engine(url, connect_args={"timeout": 30}, pool_size=8, max_overflow=-1, **_ENGINE)
        # With WAL, a commit at this level survives the death of the process, and does not wait for the disk.
        event.listen(engine, "connect", lambda connection, _: connection.execute("PRAGMA synchronous=NORMAL"))
        return engine
    if url.get_backend_name() not in ("postgres", "postgresql"):
        raise unusable
    try:
        return create_engine(url.set(drivername="postgresql+psycopg", query={**_POSTGRES, **url.query}), **_ENGINE)
    except ImportError:
        raise StorageError(Problem.UNREACHABLE, "PostgreSQL needs its driver: pip install '.[postgres]'") from None


def _check(connection: Connection) -> str | None:
    """The revision of a sound database, or None if it is new."""
    if connection.dialect.name == "sqlite":
        verdict = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
        if verdict != "ok":
            raise StorageError(Problem.DAMAGED, verdict)
    tables = set(inspect(connection).get_table_names())
    revision: str | None = None
    if VERSION_TABLE in tables:
        revision = connection.exec_driver_sql(f"SELECT version_num FROM {VERSION_TABLE}").scalar()
    if revision is None and tables & metadata.tables.keys():
        raise StorageError(Problem.DAMAGED, f"it has tables with Atout's names, but no revision in {VERSION_TABLE}")
    if revision and revision > REVISION:
        raise StorageError(Problem.NEWER, f"it is at revision {revision}, and this Atout knows up to {REVISION}")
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
