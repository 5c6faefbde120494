"""How much of their quota a visitor has used."""

from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, LargeBinary, Select, Table, Text, bindparam, case, cast, func, select

from progress import limits, tables
from progress.database import Database
from progress.engines import IN_MEMORY

# The most that a row adds to an export beside its texts: field names, punctuation, a time.
_FRAMES = {tables.settings: 2, tables.slots: 2, tables.games: 70, tables.steps: 55, tables.attempts: 130}
_SOURCE_AND_AID = len(',"source":"lesson","aided":true')


class Usage(NamedTuple):
    export_bytes: int
    """Never less than the size of the export."""
    settings: int
    steps: int
    themes: int

    def share(self, quota_bytes: int) -> float:
        """Of the limit that is nearest. 1 is full."""
        most = quota_bytes, limits.MOST_SETTINGS, limits.MOST_STEPS, limits.MOST_THEMES
        return max(used / limit for used, limit in zip(self, most, strict=True))


def bytes_allowed(database: Database) -> int:
    return limits.QUOTA_BYTES_IN_MEMORY if database.url == IN_MEMORY else limits.QUOTA_BYTES


def usage(connection: Connection, visitor: str) -> Usage:
    """It reads all of the visitor's rows, with those of an import under way, so ask seldom."""
    totals = _totals(connection.dialect.name)
    *bytes_by_table, settings, steps, themes = connection.execute(totals, {"who": visitor}).one()
    return Usage(int(sum(bytes_by_table)), settings, steps, themes)


@cache
def _totals(dialect: str) -> Select[*tuple[Any, ...]]:
    def total(table: Table, amount: ColumnElement[Any]) -> ColumnElement[Any]:
        return select(func.coalesce(amount, 0)).where(table.c.visitor == bindparam("who")).scalar_subquery()

    sizes = [total(table, func.sum(_row_bytes(dialect, table))) for table in _FRAMES]
    counts = [total(table, func.count()) for table in (tables.settings, tables.steps, tables.mastery)]
    return select(*sizes, *counts)


def _row_bytes(dialect: str, table: Table) -> ColumnElement[Any]:
    def as_json(text: ColumnElement[Any]) -> ColumnElement[Any]:
        if dialect == "sqlite":
            return func.length(cast(func.json_quote(text), LargeBinary))
        return func.coalesce(func.octet_length(cast(func.to_json(text), Text)), len("null"))

    first, *others = (
        as_json(column)
        for column in table.c
        if isinstance(column.type, Text | tables.AnyText) and column.name not in ("visitor", "source")
    )
    if table is tables.attempts:
        first += case((table.c.aided | (table.c.source != "drill"), _SOURCE_AND_AID), else_=0)
    return sum(others, first + _FRAMES[table])
