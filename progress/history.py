"""Puzzle attempts, and the mastery and open mistakes that follow from them. Writers must hold the visitor's lock."""

import hashlib
from collections.abc import Iterable
from dataclasses import fields, replace
from typing import Any

from sqlalchemy import Connection, Select, Table, func, select

from progress import tables
from progress.database import Row, add, put
from progress.schedule import Mastery, advance
from progress.values import Attempt


def row_of(visitor: str, value: Any) -> Row:
    """A saved value as a row of its table, whose columns are named after its fields."""
    return {"visitor": visitor} | {field.name: getattr(value, field.name) for field in fields(value)}


def select_values(table: Table, visitor: str) -> Select[Any]:
    """One visitor's rows, with the columns that make a saved value again."""
    return select(*(column for column in table.c if column.name != "visitor")).where(table.c.visitor == visitor)


def record(connection: Connection, visitor: str, attempt: Attempt) -> bool:
    """Add an attempt as the visitor's latest. False if its id is known."""
    attempts, mastery, mistakes = tables.attempts, tables.mastery, tables.mistakes
    # Racing tabs and servers' clocks disagree about order. Times must not, or a rebuild would give another mastery.
    latest = connection.scalar(select(func.max(attempts.c.at)).where(attempts.c.visitor == visitor))
    if latest and attempt.at <= latest:
        attempt = replace(attempt, at=latest + tables.TICK)
    if not add(connection, attempts, row_of(visitor, attempt)):
        return False
    theme = select_values(mastery, visitor).where(mastery.c.game == attempt.game, mastery.c.theme == attempt.theme)
    before = connection.execute(theme).mappings().first()
    put(connection, mastery, [row_of(visitor, advance(Mastery(**before) if before else None, attempt))])
    if attempt.correct:
        connection.execute(mistakes.delete().filter_by(visitor=visitor, digest=_digest(attempt)))
    else:
        put(connection, mistakes, [_mistake(visitor, attempt)])
    return True


def rebuild(connection: Connection, visitor: str, every_attempt: Iterable[Attempt]) -> None:
    """Work out mastery and open mistakes afresh from the visitor's whole history."""
    themes: dict[tuple[str, str], Mastery] = {}
    wrong: dict[str, Attempt] = {}
    for attempt in sorted(every_attempt, key=lambda attempt: (attempt.at, attempt.id)):
        theme = attempt.game, attempt.theme
        themes[theme] = advance(themes.get(theme), attempt)
        if attempt.correct:
            wrong.pop(_digest(attempt), None)
        else:
            wrong[_digest(attempt)] = attempt
    put(connection, tables.mastery, [row_of(visitor, mastery) for mastery in themes.values()])
    connection.execute(tables.mistakes.delete().filter_by(visitor=visitor))
    put(connection, tables.mistakes, [_mistake(visitor, attempt) for attempt in wrong.values()])


def open_mistakes(connection: Connection, visitor: str, game: str, limit: int) -> list[Attempt]:
    attempts, mistakes = tables.attempts, tables.mistakes
    latest = select(mistakes.c.attempt).filter_by(visitor=visitor, game=game).order_by(mistakes.c.at.desc())
    # Two queries and no ORDER BY, so that no planner is tempted to walk the whole history by time.
    ids = connection.scalars(latest.limit(limit)).all()
    found = connection.execute(select_values(attempts, visitor).where(attempts.c.id.in_(ids))).mappings()
    return sorted((Attempt(**row) for row in found), key=lambda attempt: attempt.at, reverse=True)


def _digest(attempt: Attempt) -> str:
    return hashlib.sha256(f"{attempt.game}\n{attempt.puzzle}".encode()).hexdigest()[:32]


def _mistake(visitor: str, attempt: Attempt) -> Row:
    return {
        "visitor": visitor,
        "digest": _digest(attempt),
        "attempt": attempt.id,
        "game": attempt.game,
        "at": attempt.at,
    }
