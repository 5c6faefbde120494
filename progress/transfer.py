"""Adds an export file to a visitor's data: all or nothing, and yet with no long transaction.

Rows are written a few at a time, marked with the import's id, and nobody sees them while the table `imports` lists it.
One short transaction then takes it off that list, and makes the changes that are few.
"""

import io
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import IO, TypeVar

from sqlalchemy import ColumnElement, Connection, Table, func, select

from progress import history, limits, quota, slots, tables
from progress.archive import ArchiveReader, BadArchiveError, Saved, given_twice
from progress.database import Database
from progress.merging import combined_setting, gives_way
from progress.rows import (
    BATCH_CHARACTERS,
    BATCH_ROWS,
    Pages,
    Row,
    add,
    add_all,
    characters_in,
    put,
    row_of,
    select_values,
    taking_turns,
)
from progress.tables import EPOCH, imports
from progress.values import Attempt, FinishedGame, SavedSetting, SavedSlot, Slot, Step, first_revision, now
from words.message import Message

T = TypeVar("T")
OnProgress = Callable[[float], None]

INTERRUPTED = Message("The import was interrupted. Keep the file, and try again.")

_READING_SHARE = 0.6
_COMPARED_CHARACTERS = 5_000_000
_LEAST_CHARGE = 10_000
_OVER_QUOTA = Message(
    "With this file you would have more than one visitor may keep: {megabytes} MB, "
    "{settings:grouped} settings, {steps:grouped} lesson steps and {themes:grouped} themes.",
    settings=limits.MOST_SETTINGS,
    steps=limits.MOST_STEPS,
    themes=limits.MOST_THEMES,
)


@dataclass(frozen=True)
class Merged:
    """How many things of each sort an import added, and how many of the visitor's own it kept over the file's."""

    settings: int
    slots: int
    games: int
    steps: int
    attempts: int
    kept_settings: int
    kept_slots: int
    was_partial: bool = False
    """The file was made during an outage."""


class Transfer:
    """One import. If `run` raises, call `removal.undo_import`."""

    def __init__(self, database: Database, visitor: str, import_id: int, on_progress: OnProgress) -> None:
        self._database, self._visitor, self._id, self._on_progress = database, visitor, import_id, on_progress
        self._settings: dict[str, str] = {}
        self._steps: dict[tuple[str, str], Step] = {}
        self._batch: dict[Table, list[Row]] = {tables.slots: [], tables.games: [], tables.attempts: []}
        self._batch_characters = self._settings_characters = 0
        self._replacements: dict[str, tuple[int, str]] = {}
        """The revision that gives way, and the file's text, by slot."""
        self._comparing_allowance = _COMPARED_CHARACTERS
        self._kept_slots = 0
        self._recount = history.Recount(visitor)
        self._history = Pages(select_values(tables.attempts, visitor, arriving_too=True), "at", "id")

    def run(self, file: IO[bytes]) -> Merged:
        size = file.seek(0, io.SEEK_END)
        if not self._database.run(lambda db: add(db, imports, {"visitor": self._visitor, "id": self._id, "at": now()})):
            raise BadArchiveError(Message("Another import of yours is under way. Try again when it has finished."))
        reader = ArchiveReader(file)
        for saved in reader:
            self._take(saved)
            if sum(map(len, self._batch.values())) >= BATCH_ROWS or self._batch_characters > BATCH_CHARACTERS:
                self._write_batch()
                self._on_progress(_READING_SHARE * file.tell() / size)
        self._write_batch()
        added = Counter({table: self._count(table, table.c.import_id == self._id) for table in self._batch})
        if added[tables.attempts]:
            self._recount_history()
        self._check_quota()
        return self._write(partial(self._finish, added, reader.is_partial))

    def _take(self, saved: Saved) -> None:
        match saved:
            case SavedSetting(key, value):
                if self._settings.setdefault(key, value) != value:
                    raise given_twice("settings", key)
                self._settings_characters += len(value)
            case Step():
                self._steps.setdefault((saved.lesson, saved.step), saved)
            case SavedSlot(slot, text) if text:
                self._queue(tables.slots, {"slot": slot, "text": text, "revision": first_revision()})
            case FinishedGame():
                self._queue(tables.games, row_of(self._visitor, saved))
            case Attempt():
                self._queue(tables.attempts, row_of(self._visitor, saved))
        if self._settings_characters > BATCH_CHARACTERS:
            raise BadArchiveError(Message("This is not an Atout export: its settings are far too long."))
        self._check(quota.Usage(0, len(self._settings), len(self._steps), 0))

    def _queue(self, table: Table, row: Row) -> None:
        self._batch[table].append(row | {"visitor": self._visitor, "import_id": self._id})
        self._batch_characters += characters_in(row)

    def _write_batch(self) -> None:
        def write(db: Connection) -> None:
            for table, rows in self._batch.items():
                add_all(db, table, rows)

        with taking_turns():
            self._write(write)
        if offered := self._batch[tables.slots]:
            self._compare_slots(offered)
        self._batch, self._batch_characters = {table: [] for table in self._batch}, 0

    def _compare_slots(self, offered: list[Row]) -> None:
        """Decide about those of the file's slots that were taken already."""
        columns = tables.slots.c
        query = select(columns.slot, columns.text, columns.revision, columns.import_id).filter_by(visitor=self._visitor)
        here = Pages(query.where(columns.slot.in_([row["slot"] for row in offered])), "slot")
        for mine in here.rows(self._database):
            slot = mine["slot"]
            for text in {tables.storable(row["text"]) for row in offered if row["slot"] == slot} - {mine["text"]}:
                if mine["import_id"] == self._id:
                    raise given_twice("slots", slot)
                self._comparing_allowance -= max(len(text) + len(mine["text"]), _LEAST_CHARGE)
                if self._comparing_allowance > 0 and gives_way(slot, mine["text"], text):
                    self._replacements[slot] = mine["revision"], text
                else:
                    self._kept_slots += 1

    def _recount_history(self) -> None:
        total, done = self._count(tables.attempts), 0
        while done < total and (page := self._database.run(self._history.next)):
            for row in page:
                self._recount.count(Attempt(**row))
            self._check(quota.Usage(0, 0, 0, len(self._recount.themes)))
            done += len(page)
            self._write(lambda _: None)
            self._on_progress(_READING_SHARE + (1 - _READING_SHARE) * min(done / total, 1))

    def _check_quota(self) -> None:
        used = self._database.run(lambda db: quota.usage(db, self._visitor))
        waiting = self._settings_characters + sum(len(text) for _, text in self._replacements.values())
        self._check(used._replace(export_bytes=used.export_bytes + waiting))

    def _finish(self, added: Counter[Table], was_partial: bool, db: Connection) -> Merged:
        if added[tables.attempts]:
            while answered_meanwhile := self._history.next(db):
                for row in answered_meanwhile:
                    self._recount.count(Attempt(**row))
            self._recount.store(db)
        replaced = sum(
            slots.swap(db, self._visitor, slot, revision, Slot(text, revision + 1))
            for slot, (revision, text) in self._replacements.items()
        )
        settings, kept_settings = self._merge_settings(db)
        steps = self._merge_steps(db)
        db.execute(imports.delete().filter_by(visitor=self._visitor))
        return Merged(
            settings=settings,
            slots=added[tables.slots] + replaced,
            games=added[tables.games],
            steps=steps,
            attempts=added[tables.attempts],
            kept_settings=kept_settings,
            kept_slots=self._kept_slots + len(self._replacements) - replaced,
            was_partial=was_partial,
        )

    def _merge_settings(self, db: Connection) -> tuple[int, int]:
        """How many the file changed, and how many preferences were kept as they are here."""
        mine = {row.key: row.value for row in db.execute(select_values(tables.settings, self._visitor))}
        self._check(quota.Usage(0, len(mine | self._settings), 0, 0))
        merged = {key: combined_setting(key, mine.get(key, value), value) for key, value in self._settings.items()}
        changed = {key: value for key, value in merged.items() if value not in (None, mine.get(key))}
        put(db, tables.settings, [{"visitor": self._visitor, "key": key, "value": changed[key]} for key in changed])
        return len(changed), sum(value is None for value in merged.values())

    def _merge_steps(self, db: Connection) -> int:
        mine = {(row.lesson, row.step) for row in db.execute(select_values(tables.steps, self._visitor))}
        new = [row_of(self._visitor, step) for key, step in self._steps.items() if key not in mine]
        self._check(quota.Usage(0, 0, len(mine) + len(new), 0))
        add_all(db, tables.steps, new)
        return len(new)

    def _count(self, table: Table, *wanted: ColumnElement[bool]) -> int:
        query = select(func.count()).where(table.c.visitor == self._visitor, *wanted)
        return self._database.run(lambda db: db.execute(query).scalar_one())

    def _write(self, work: Callable[[Connection], T]) -> T:
        """One transaction, which is also a sign of life."""
        alive = imports.update().filter_by(visitor=self._visitor, id=self._id).where(imports.c.at > EPOCH)

        def unless_called_off(db: Connection) -> T:
            if not db.execute(alive.values(at=now())).rowcount:
                raise BadArchiveError(INTERRUPTED)
            return work(db)

        return self._database.run(unless_called_off, lock=self._visitor)

    def _check(self, usage: quota.Usage) -> None:
        allowed = quota.bytes_allowed(self._database)
        if usage.share(allowed) > limits.IMPORT_MARGIN:
            raise BadArchiveError(_OVER_QUOTA.filled(megabytes=allowed // 1_000_000))
