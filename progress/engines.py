"""From the address of a database to its pool of connections."""

import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, QueuePool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.util import LRUCache

from progress.problems import Problem, StorageError
from progress.tables import metadata

IN_MEMORY = "sqlite://"

# Statements commit by themselves, so saving a move is one round trip. `Database.run` opens transactions by hand.
_ENGINE: dict[str, Any] = {"isolation_level": "AUTOCOMMIT", "hide_parameters": True}
_POSTGRES = {"connect_timeout": "3", "tcp_user_timeout": "5000", "client_encoding": "utf8"}
_SHAPE = "ATOUT_DATABASE_URL must look like postgresql://user:password@host/db, with any @ in the password written %40"


def engine_for(address: str, patience: float) -> Engine:
    if address == IN_MEMORY:
        one_connection = {"poolclass": QueuePool, "pool_size": 1, "max_overflow": 0}
        return create_engine(address, connect_args={"check_same_thread": False}, **one_connection, **_ENGINE)
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise StorageError(Problem.ADDRESS, _SHAPE) from None
    if url.get_backend_name() == "sqlite" and url.database:
        return _sqlite(url, Path(url.database), patience)
    # What follows an @ in the password would be taken for the host, be looked up, and be quoted in the driver's error.
    from_the_password = address.partition("://")[2].partition(":")[2]
    if url.get_backend_name() not in ("postgres", "postgresql") or from_the_password.count("@") > 1:
        raise StorageError(Problem.ADDRESS, _SHAPE)
    return _postgres(url, patience)


def private_engine() -> Engine:
    """To a new database in memory, with its tables.

    All of them copy one empty database, and share its dialect and its compiled statements, which are slow to make.
    """
    empty = _empty_database()
    pool = QueuePool(_copy_of_empty_database, pool_size=1, max_overflow=0, dialect=empty.dialect)
    return Engine(pool, empty.dialect, empty.url, hide_parameters=True, execution_options=empty.get_execution_options())


@cache
def _empty_database() -> Engine:
    engine = engine_for(IN_MEMORY, patience=0)
    engine.update_execution_options(compiled_cache=LRUCache(500))
    metadata.create_all(engine, checkfirst=False)
    return engine


def _copy_of_empty_database() -> Any:
    copy = sqlite3.connect(":memory:", check_same_thread=False, isolation_level=None)
    with closing(_empty_database().raw_connection()) as empty:
        empty.backup(copy)
    return copy


def _sqlite(url: URL, file: Path, patience: float) -> Engine:
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    engine = create_engine(url, connect_args={"timeout": patience}, pool_size=8, max_overflow=-1, **_ENGINE)
    # With WAL, a commit at this level survives the death of the process, and does not wait for the disk.
    _on_connecting(engine, "PRAGMA synchronous=NORMAL")
    return engine


def _postgres(url: URL, patience: float) -> Engine:
    try:
        engine = create_engine(url.set(drivername="postgresql+psycopg", query={**_POSTGRES, **url.query}), **_ENGINE)
    except ImportError:
        raise StorageError(Problem.UNREACHABLE, "PostgreSQL needs its driver: pip install '.[postgres]'") from None
    _on_connecting(engine, f"SET lock_timeout = {round(patience * 1000)}")
    return engine


def _on_connecting(engine: Engine, statement: str) -> None:
    event.listen(engine, "connect", lambda connection, _: connection.execute(statement))
