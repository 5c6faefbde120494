"""Moves a visitor's data between the database and an archive."""

from dataclasses import dataclass
from time import time_ns

from sqlalchemy import Connection

from engine.cards import MalformedError
from engine.record import read_record, write_record
from progress import history, tables
from progress.archive import RECORD_SLOTS, Archive
from progress.database import add, put
from progress.history import row_of, select_values
from progress.values import Attempt, FinishedGame, Step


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


def first_revision() -> int:
    """Revisions start at the clock's milliseconds, so a slot that is deleted and made again never repeats one."""
    return time_ns() // 1_000_000


def collect(connection: Connection, visitor: str) -> Archive:
    """All of the visitor's data, in an order that is the same on both databases."""
    settings, slots, games, steps, attempts = (
        connection.execute(select_values(table, visitor)).mappings().all()
        for table in (tables.settings, tables.slots, tables.games, tables.steps, tables.attempts)
    )
    return Archive(
        dict(sorted((row["key"], row["value"]) for row in settings)),
        dict(sorted((row["slot"], row["text"]) for row in slots if row["text"])),
        sorted((FinishedGame(**row) for row in games), key=lambda game: (game.at, game.id)),
        sorted((Step(**row) for row in steps), key=lambda step: (step.at, step.lesson, step.step)),
        sorted((Attempt(**row) for row in attempts), key=lambda attempt: (attempt.at, attempt.id)),
    )


def merge(connection: Connection, visitor: str, archive: Archive) -> Merged:
    """Add what the visitor does not have, and lose nothing that they have. Hold the visitor's lock."""
    mine = collect(connection, visitor)
    both = archive | mine
    game_ids = {game.id for game in mine.games}
    step_ids = {(step.lesson, step.step) for step in mine.steps}
    attempt_ids = {attempt.id for attempt in mine.attempts}
    games = [row_of(visitor, game) for game in both.games if game.id not in game_ids]
    steps = [row_of(visitor, step) for step in both.steps if (step.lesson, step.step) not in step_ids]
    attempts = [row_of(visitor, attempt) for attempt in both.attempts if attempt.id not in attempt_ids]
    put(connection, tables.games, games)
    put(connection, tables.steps, steps)
    put(connection, tables.attempts, attempts)
    if attempts:
        history.rebuild(connection, visitor, both.attempts)
    offered = {slot: text for slot, text in archive.slots.items() if text and text != mine.slots.get(slot)}
    filled = sum(_fill(connection, visitor, slot, text, mine.slots.get(slot, "")) for slot, text in offered.items())
    return Merged(
        settings=sum(
            add(connection, tables.settings, {"visitor": visitor, "key": key, "value": value})
            for key, value in archive.settings.items()
        ),
        slots=filled,
        games=len(games),
        steps=len(steps),
        attempts=len(attempts),
        kept_settings=sum(both.settings[key] != value for key, value in archive.settings.items()),
        kept_slots=len(offered) - filled,
    )


def _fill(connection: Connection, visitor: str, slot: str, text: str, mine: str) -> bool:
    slots = tables.slots
    if add(connection, slots, {"visitor": visitor, "slot": slot, "text": text, "revision": first_revision()}):
        return True
    if mine and not (slot.startswith(RECORD_SLOTS) and _gives_way(mine, text)):
        return False
    # Saving a move takes no lock, so the slot may have changed since it was read.
    unchanged = slots.update().filter_by(visitor=visitor, slot=slot, text=mine)
    return bool(connection.execute(unchanged.values(text=text, revision=slots.c.revision + 1)).rowcount)


def _gives_way(mine: str, theirs: str) -> bool:
    """Nothing is lost by replacing a game that the learner has not begun, or one that the other record goes on with."""
    try:
        match = read_record(mine)
    except MalformedError:
        return False
    if len(match.deals) == 1 and match.undo(seat=0) is match:
        return True
    so_far = write_record(match).split()[:-1]
    return theirs.split()[: len(so_far)] == so_far
