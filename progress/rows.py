"""Ways to read and write one visitor's rows that work alike on SQLite and PostgreSQL."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from functools import cache
from time import monotonic, sleep
from typing import Any

from sqlalchemy import ColumnElement, Connection, Executable, Select, Table, select, tuple_
from sqlalchemy.dialects import postgresql, sqlite

from progress.database import Database
from progress.tables import is_arriving, is_visible

Row = dict[str, Any]

BATCH_ROWS = 200
BATCH_CHARACTERS = 500_000
_BOOKKEEPING = ("visitor", "import_id", "disposable_since")


def row_of(visitor: str, value: Any) -> Row:
    """A saved value as a row of its table, whose columns are named after its fields."""
    return {"visitor": visitor} | {field.name: getattr(value, field.name) for field in fields(value)}


def characters_in(row: Row) -> int:
    return sum(len(value) for value in row.values() if isinstance(value, str))


def select_values(table: Table, visitor: str, *, arriving_too: bool = False) -> Select[Any]:
    """One visitor's rows, with the columns that make a saved value again."""
    query = select(*(column for column in table.c if column.name not in _BOOKKEEPING)).where(table.c.visitor == visitor)
    return query if arriving_too else query.where(is_visible(table))


def add(connection: Connection, table: Table, row: Row) -> bool:
    """Insert a row unless its key is taken. True if it was new. A row of an unfinished import gives way."""
    return bool(connection.execute(_adding(connection.dialect.name, table), row).all())


def add_all(connection: Connection, table: Table, rows: list[Row]) -> None:
    """Insert those of the rows whose keys are free."""
    if rows:
        connection.execute(_insert(connection.dialect.name, table).on_conflict_do_nothing(), rows)


def put(connection: Connection, table: Table, rows: list[Row]) -> None:
    """Insert rows, replacing any with the same key."""
    if rows:
        connection.execute(_replacing(connection.dialect.name, table), rows)


class Pages:
    """Walks a query a few rows at a time, with no transaction held between them. `order` names unique columns."""

    def __init__(self, query: Select[Any], *order: str) -> None:
        self._order = [query.selected_columns[name] for name in order]
        self._query = query.order_by(*self._order).limit(BATCH_ROWS)
        self._rest = self._query

    def next(self, connection: Connection) -> list[Row]:
        """The rows that follow those already given. None are left if the list is empty."""
        page: list[Row] = []
        characters = 0
        with connection.execute(self._rest) as result:
            names = tuple(result.keys())
            for row in result:
                page.append(dict(zip(names, row, strict=True)))
                if (characters := characters + characters_in(page[-1])) > BATCH_CHARACTERS:
                    break
        if page:
            self._rest = self._query.where(tuple_(*self._order) > tuple(page[-1][key.name] for key in self._order))
        return page

    def rows(self, database: Database) -> Iterator[Row]:
        while page := database.run(self.next):
            yield from page


def delete_gradually(database: Database, table: Table, wanted: ColumnElement[bool]) -> None:
    """Delete some of one visitor's rows, however many, without keeping other writers waiting."""
    _, key = table.primary_key
    pages = Pages(select(key).where(wanted), key.name)
    while page := database.run(pages.next):
        with taking_turns():
            statement = table.delete().where(wanted, key.in_([row[key.name] for row in page]))
            database.run(lambda db: db.execute(statement))  # noqa: B023


@contextmanager
def taking_turns() -> Iterator[None]:
    """Rest after a write for as long as it took. SQLite's writers do not queue: they look now and then for a gap."""
    started = monotonic()
    yield
    sleep(min(monotonic() - started, 0.1))


@cache
def _adding(dialect: str, table: Table) -> Executable:
    if "import_id" in table.c:
        return _replacing(dialect, table, is_arriving(table)).returning(table.c.visitor)
    return _insert(dialect, table).on_conflict_do_nothing().returning(table.c.visitor)


@cache
def _replacing(
    dialect: str, table: Table, where: ColumnElement[bool] | None = None
) -> sqlite.Insert | postgresql.Insert:
    statement = _insert(dialect, table)
    rest = {column.name: statement.excluded[column.name] for column in table.c if not column.primary_key}
    return statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=rest, where=where)


def _insert(dialect: str, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
