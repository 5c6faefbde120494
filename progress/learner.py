"""One visitor's saved data: the only door to storage that pages use."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from sqlalchemy import Connection, bindparam, select

from progress import archive, history, tables, transfer
from progress.database import Database, Row, add, put
from progress.history import row_of, select_values
from progress.problems import Problem, StorageError
from progress.schedule import Mastery
from progress.tables import attempts, games, settings, slots, steps
from progress.values import Attempt, FinishedGame, Slot, Step, now

T = TypeVar("T")
log = logging.getLogger("atout")

# These run on every page or every card, so they are built once.
_SETTINGS = select(settings.c.key, settings.c.value).where(settings.c.visitor == bindparam("who"))
_THE_SLOT = (slots.c.visitor == bindparam("who")) & (slots.c.slot == bindparam("name"))
_LOAD = select(slots.c.text, slots.c.revision).where(_THE_SLOT)
_SAVE = slots.update().where(_THE_SLOT, slots.c.revision == bindparam("expected"))

_RESCUED_ROWS = 500
_importing = threading.Lock()  # A large file takes several times its size in memory, so imports take turns.


class Learner:
    """Reads and writes one visitor's rows and no others. Every write is committed when it returns.

    Nothing here raises because storage failed. The learner then moves into memory, taking along what can still be
    read and what it had already seen, and `problem` says why. `Learner()` is in memory from the start.

    >>> learner = Learner()
    >>> revision = learner.save("pad.bela", "first line", learner.load("pad.bela").revision)
    >>> learner.save("pad.bela", "from a stale tab", 0) is None
    True
    >>> learner.load("pad.bela") == ("first line", revision)
    True
    """

    def __init__(self, database: Database | None = None, visitor: str = "", problem: Problem | None = None) -> None:
        self.problem = problem
        self._visitor = visitor or "guest"
        self._database = database or Database.in_memory()
        self._failed: Database | None = None
        self._seen_settings: dict[str, str] = {}
        self._seen_slots: dict[str, Slot] = {}
        self._seen_steps: set[tuple[str, str]] = set()

    def settings(self) -> dict[str, str]:
        """Every setting, in one query."""
        self._seen_settings = self._run(lambda db: dict(db.execute(_SETTINGS, {"who": self._visitor}).all()))
        return dict(self._seen_settings)

    def set_setting(self, key: str, value: str) -> None:
        self._run(lambda db: put(db, settings, [self._row(key=key, value=value)]))
        self._seen_settings[key] = value

    def load(self, slot: str) -> Slot:
        row = self._run(lambda db: db.execute(_LOAD, {"who": self._visitor, "name": slot}).first())
        self._seen_slots[slot] = Slot(*row) if row else Slot("", 0)
        return self._seen_slots[slot]

    def save(self, slot: str, text: str, expected_revision: int) -> int | None:
        """Replace a slot's text and return its new revision, or return None if another tab got there first.

        A slot's first revision is some large number, and each save adds one. Saving `""` empties it.
        """
        revision = expected_revision + 1 if expected_revision else transfer.first_revision()
        new = {"text": text, "revision": revision}

        def swap(db: Connection) -> bool:
            if not expected_revision:
                return add(db, slots, self._row(slot=slot, **new))
            return (
                db.execute(_SAVE, {"who": self._visitor, "name": slot, "expected": expected_revision} | new).rowcount
                > 0
            )

        if not self._run(swap):
            return None
        self._seen_slots[slot] = Slot(text, revision)
        return revision

    def finish_game(self, id: str, game: str, mode: str, record: str) -> bool:
        """Keep a finished game. False, and no change, if its id is known."""
        row = row_of(self._visitor, FinishedGame(id, game, mode, record, now()))
        return self._run(lambda db: add(db, games, row))

    def finished_games(self, game: str | None = None, mode: str | None = None, limit: int = 20) -> list[FinishedGame]:
        """The latest finished games, newest first."""
        wanted = {column: value for column, value in {"game": game, "mode": mode}.items() if value}
        query = select_values(games, self._visitor).filter_by(**wanted).order_by(games.c.at.desc()).limit(limit)
        return self._run(lambda db: [FinishedGame(**row) for row in db.execute(query).mappings()])

    def finish_step(self, lesson: str, step: str) -> None:
        """Mark a lesson's step as done. Doing it again keeps the first time."""
        row = row_of(self._visitor, Step(lesson, step, now()))
        self._run(lambda db: add(db, steps, row))
        self._seen_steps.add((lesson, step))

    def steps_done(self) -> dict[str, set[str]]:
        """The ids of the steps done, by lesson id. The lesson with the latest new step comes last."""
        query = select(steps.c.lesson, steps.c.step).filter_by(visitor=self._visitor).order_by(steps.c.at)
        rows = self._run(lambda db: [(lesson, step) for lesson, step in db.execute(query)])
        self._seen_steps = set(rows)
        done: dict[str, set[str]] = {}
        for lesson, step in rows:
            done[lesson] = done.pop(lesson, set()) | {step}
        return done

    def record_attempt(self, attempt: Attempt) -> bool:
        """Keep an attempt as the latest, and update its theme's mastery. False, and no change, if its id is known."""
        return self._run(lambda db: history.record(db, self._visitor, attempt), locked=True)

    def attempt(self, id: str) -> Attempt | None:
        query = select_values(attempts, self._visitor).where(attempts.c.id == id)
        row = self._run(lambda db: db.execute(query).mappings().first())
        return Attempt(**row) if row else None

    def mastery(self) -> dict[tuple[str, str], Mastery]:
        """Mastery by (game, theme), for every theme that has been tried. One row each, however long the history."""
        rows = self._run(lambda db: db.execute(select_values(tables.mastery, self._visitor)).mappings().all())
        return {(row["game"], row["theme"]): Mastery(**row) for row in rows}

    def mistakes(self, game: str, limit: int = 20) -> list[Attempt]:
        """The latest wrong answers, newest first, one a puzzle. A later right answer to that `puzzle` removes it."""
        return self._run(lambda db: history.open_mistakes(db, self._visitor, game, limit))

    def export(self) -> bytes:
        """Everything, as the JSON file that `import_file` reads. It does not hold the visitor's id."""
        everything = self._run(lambda db: transfer.collect(db, self._visitor))
        if self._failed:
            with suppress(StorageError):
                everything = self._failed.run(lambda db: transfer.collect(db, self._visitor)) | everything
        return archive.write(everything)

    def import_file(self, data: bytes) -> transfer.Merged:
        """Add all of an export that is not here yet, or raise `BadArchiveError` and change nothing."""
        with _importing:
            incoming = archive.read(data)
            return self._run(lambda db: transfer.merge(db, self._visitor, incoming), locked=True)

    def delete(self) -> bool:
        """Remove everything. False if storage has failed, so that saved data may remain in it."""

        def erase(db: Connection) -> None:
            for table in tables.metadata.tables.values():
                db.execute(table.delete().filter_by(visitor=self._visitor))

        self._run(erase, locked=True)
        self._seen_settings, self._seen_slots, self._seen_steps = {}, {}, set()
        if self._failed:
            with suppress(StorageError):
                self._failed.run(erase, lock=self._visitor)
                return True
        return self.problem in (None, Problem.COOKIES)

    def _row(self, **columns: object) -> Row:
        return {"visitor": self._visitor, **columns}

    def _run(self, work: Callable[[Connection], T], locked: bool = False) -> T:
        lock = self._visitor if locked else None
        try:
            return self._database.run(work, lock)
        except StorageError as error:
            log.warning("A visitor's progress is no longer being saved: %s", error)
            self.problem = error.problem
            self._failed, self._database = self._database, Database.in_memory()
            self._database.run(self._rescue)
            return self._database.run(work, lock)

    def _rescue(self, memory: Connection) -> None:
        """Copy in the latest of what can still be read, then what this tab has seen, so that its game goes on."""

        def copy(db: Connection) -> None:
            for table in tables.metadata.tables.values():
                query = table.select().filter_by(visitor=self._visitor)
                if table in (attempts, games, tables.mistakes):
                    query = query.order_by(table.c.at.desc()).limit(_RESCUED_ROWS)
                put(memory, table, [dict(row) for row in db.execute(query).mappings()])

        if self._failed and self.problem is not Problem.UNREACHABLE:
            with suppress(StorageError):
                self._failed.run(copy)
        put(memory, settings, [self._row(key=key, value=value) for key, value in self._seen_settings.items()])
        seen = [self._row(slot=name, **slot._asdict()) for name, slot in self._seen_slots.items() if slot.revision]
        put(memory, slots, seen)
        for lesson, step in self._seen_steps:
            add(memory, steps, self._row(lesson=lesson, step=step, at=now()))
