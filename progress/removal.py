"""Removes a visitor's data, or what an import that never finished has left."""

from datetime import timedelta

from sqlalchemy import ColumnElement, Connection, select

from progress import tables
from progress.database import Database
from progress.rows import delete_gradually
from progress.tables import EPOCH, imports
from progress.values import now

_LARGE_TABLES = tables.attempts, tables.games, tables.slots
_LONGEST_SILENCE = timedelta(minutes=2)


def erase_visitor(database: Database, visitor: str) -> None:
    def erase_the_rest(db: Connection) -> None:
        for table in tables.metadata.tables.values():
            db.execute(table.delete().filter_by(visitor=visitor))

    _call_off_import(database, visitor, imports.c.visitor == visitor)
    for table in tables.links, tables.mistakes, *_LARGE_TABLES:
        delete_gradually(database, table, table.c.visitor == visitor)
    database.run(erase_the_rest, lock=visitor)


def undo_import(database: Database, visitor: str, import_id: int) -> None:
    """Nothing is removed if the import has finished."""
    this_import = (imports.c.visitor == visitor) & (imports.c.id == import_id)
    if _call_off_import(database, visitor, this_import):
        for table in _LARGE_TABLES:
            delete_gradually(database, table, (table.c.visitor == visitor) & (table.c.import_id == import_id))
        database.run(lambda db: db.execute(imports.delete().where(this_import)))


def undo_dead_imports(database: Database) -> None:
    """Of any visitor: the site may have been stopped in the middle of one."""
    silent = select(imports.c.visitor, imports.c.id).where(imports.c.at < now() - _LONGEST_SILENCE)
    for visitor, import_id in database.run(lambda db: db.execute(silent).all()):
        undo_import(database, visitor, import_id)


def _call_off_import(database: Database, visitor: str, which: ColumnElement[bool]) -> bool:
    """If the import is still running, it finds this at its next write, and stops."""
    return database.run(lambda db: db.execute(imports.update().where(which).values(at=EPOCH)).rowcount > 0, visitor)
