"""Attempts, and the mastery and open mistakes that follow from them. Writers must hold the visitor's lock."""

import hashlib
from collections import defaultdict
from dataclasses import replace

from sqlalchemy import Connection, func, select

from progress import tables
from progress.rows import Row, add, put, row_of, select_values
from progress.schedule import Mastery, advance
from progress.values import Attempt

_MOST_RECOUNTED_MISTAKES = 1_000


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
    if after := advance(Mastery(**before) if before else None, attempt):
        put(connection, mastery, [row_of(visitor, after)])
    if attempt.source != "drill":
        return True
    if attempt.correct:
        connection.execute(mistakes.delete().filter_by(visitor=visitor, digest=_digest(attempt)))
    else:
        put(connection, mistakes, [_mistake(visitor, attempt)])
    return True


class Recount:
    """Works out mastery and open mistakes afresh, from a whole history that is given to it in order of time."""

    def __init__(self, visitor: str) -> None:
        self.visitor = visitor
        self.themes: dict[tuple[str, str], Mastery] = {}
        self._mistakes: defaultdict[str, dict[str, Row]] = defaultdict(dict)

    def count(self, attempt: Attempt) -> None:
        theme, mistakes, digest = (attempt.game, attempt.theme), self._mistakes[attempt.game], _digest(attempt)
        if after := advance(self.themes.get(theme), attempt):
            self.themes[theme] = after
        if attempt.source != "drill":
            return
        mistakes.pop(digest, None)
        if not attempt.correct:
            mistakes[digest] = _mistake(self.visitor, attempt)
        if len(mistakes) > _MOST_RECOUNTED_MISTAKES:
            del mistakes[next(iter(mistakes))]

    def store(self, connection: Connection) -> None:
        put(connection, tables.mastery, [row_of(self.visitor, mastery) for mastery in self.themes.values()])
        connection.execute(tables.mistakes.delete().filter_by(visitor=self.visitor))
        put(connection, tables.mistakes, [row for game in self._mistakes.values() for row in game.values()])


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
