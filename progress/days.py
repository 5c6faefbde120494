"""The days on which a visitor has done anything: an answer, a lesson's step or a game."""

from datetime import date, timedelta
from functools import cache
from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    CompoundSelect,
    Connection,
    Select,
    Table,
    bindparam,
    select,
    type_coerce,
    union,
)

from progress import tables

_DAY = timedelta(days=1) // tables.TICK
_WHO, _OFFSET = bindparam("who", type_=tables.attempts.c.visitor.type), bindparam("ahead", type_=BigInteger)


def days_practised(connection: Connection, visitor: str, utc_offset: timedelta) -> frozenset[date]:
    """By a clock that is `utc_offset` ahead of UTC. It reads one attempt for each day, however many there are."""
    numbers = connection.scalars(_query(), {"who": visitor, "ahead": utc_offset // tables.TICK})
    return frozenset(tables.EPOCH.date() + timedelta(days=number) for number in numbers if number is not None)


@cache
def _query() -> CompoundSelect[Any]:
    of_steps = select(_day_of(tables.steps)).where(tables.steps.c.visitor == _WHO)
    return union(of_steps, _days_by_index(tables.attempts), _days_by_index(tables.games))


def _days_by_index(table: Table) -> Select[Any]:
    """It leaps from each day's first row to the next day's."""
    earliest = select(_day_of(table)).where(table.c.visitor == _WHO, tables.is_visible(table)).order_by(table.c.at)
    days = select(earliest.limit(1).scalar_subquery().label("day")).cte(f"days_of_{table.name}", recursive=True)
    later = earliest.where(_time_of(table) >= (days.c.day + 1) * _DAY - _OFFSET).limit(1).correlate(days)
    return select(days.union_all(select(later.scalar_subquery()).where(days.c.day.is_not(None))).c.day)


def _day_of(table: Table) -> ColumnElement[int]:
    return (_time_of(table) + _OFFSET) // _DAY


def _time_of(table: Table) -> ColumnElement[int]:
    return type_coerce(table.c.at, BigInteger)
