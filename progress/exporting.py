"""Writes the export file as a stream: what is stored, with any unsaved work in its place."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pydantic_core import to_json
from sqlalchemy import Table, or_, select

from progress import tables
from progress.account import Account
from progress.archive import FORMAT, VERSION
from progress.changes import FileGame, FinishStep, RecordAttempt, SaveSlot, SetSetting
from progress.database import Database
from progress.rows import Pages, Row, row_of, select_values
from words.message import Message

PARTIAL = Message(
    "The site cannot read its storage just now, so an export is **partial**: it holds only your latest work. "
    "Keep any older file, and export again later."
)

_CHUNK_BYTES = 64_000
_IMPLIED = (("source", "drill"), ("aided", False))
"""What an attempt of version 1 means. It is left unwritten."""
_ORDER = {
    tables.settings: ("key",),
    tables.slots: ("slot",),
    tables.games: ("at", "id"),
    tables.steps: ("at", "lesson", "step"),
    tables.attempts: ("at", "id"),
}

Held = dict[Table, dict[tuple[str, ...], Row | None]]
"""Rows that are in memory, by their keys after the visitor's. None stands for one that has been removed."""


class Export(NamedTuple):
    is_partial: bool
    chunks: Iterator[bytes]
    """Raises StorageError if storage fails half way. What has come by then is refused by an import, as cut off."""


def export(database: Database | None, visitor: str, held: Held) -> Export:
    """With no database the file has only what is `held`, and says that it is partial."""
    return Export(database is None, _in_chunks(_pieces(database, visitor, held)))


def held_rows(account: Account, seen_too: bool) -> Held:
    """The unsaved work, and with `seen_too` the settings and slots that were last read."""
    held: Held = defaultdict(dict)
    with account.lock:
        for name, value in list(account.seen.items()) if seen_too else ():
            match name:
                case "settings":
                    held[tables.settings] |= {(key,): {"key": key, "value": value[key]} for key in value}
                case ("slot", str(slot)):
                    held[tables.slots][slot,] = {"slot": slot, "text": value.text}
    for change in account.backlog.in_order():
        match change:
            case SetSetting(key, value):
                held[tables.settings][key,] = {"key": key, "value": value}
            case SaveSlot(slot, new=new):
                held[tables.slots][slot,] = {"slot": slot, "text": new.text}
            case FileGame(id, game):
                held[tables.games][id,] = row_of(account.visitor, game) if game else None
            case FinishStep(step):
                held[tables.steps][step.lesson, step.step] = row_of(account.visitor, step)
            case RecordAttempt(attempt):
                held[tables.attempts][attempt.id,] = row_of(account.visitor, attempt)
    return held


def _pieces(database: Database | None, visitor: str, held: Held) -> Iterator[bytes]:
    yield to_json({"format": FORMAT, **_header(database, visitor, held)})[:-1]
    for table in _ORDER:
        opening, closing = "{}" if table in (tables.settings, tables.slots) else "[]"
        yield f',"{table.name}":{opening}'.encode()
        for index, row in enumerate(_rows(database, visitor, table, held.get(table, {}))):
            yield b"," + _entry(table, row) if index else _entry(table, row)
        yield closing.encode()
    yield b"}\n"


def _header(database: Database | None, visitor: str, held: Held) -> dict[str, object]:
    """It names the oldest version that can hold the file, so that an older Atout reads all that it can."""
    if not database:
        return {"version": VERSION, "partial": True}
    columns, unsaved = tables.attempts.c, filter(None, held.get(tables.attempts, {}).values())
    newer = select_values(tables.attempts, visitor).where(or_(*(columns[name] != value for name, value in _IMPLIED)))
    is_newer = any(row[name] != value for row in unsaved for name, value in _IMPLIED)
    return {"version": VERSION if is_newer or database.run(lambda db: db.scalar(select(newer.exists()))) else 1}


def _rows(
    database: Database | None, visitor: str, table: Table, held: dict[tuple[str, ...], Row | None]
) -> Iterator[Row]:
    _, *key = table.primary_key
    stored = Pages(select_values(table, visitor), *_ORDER[table]).rows(database) if database else ()
    for row in stored:
        if tuple(row[column.name] for column in key) not in held and row.get("text") != "":
            yield row
    yield from (row for row in held.values() if row and row.get("text") != "")


def _entry(table: Table, row: Row) -> bytes:
    if table is tables.settings:
        return _text(row["key"]) + b":" + _text(row["value"])
    if table is tables.slots:
        return _text(row["slot"]) + b":" + _text(row["text"])
    return to_json({name: value for name, value in row.items() if name != "visitor" and (name, value) not in _IMPLIED})


def _text(text: str) -> bytes:
    return json.dumps(text, ensure_ascii=False).encode(errors="replace")


def _in_chunks(pieces: Iterable[bytes]) -> Iterator[bytes]:
    chunk = bytearray()
    for piece in pieces:
        chunk += piece
        if len(chunk) >= _CHUNK_BYTES:
            yield bytes(chunk)
            chunk.clear()
    yield bytes(chunk)
