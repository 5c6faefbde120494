"""Slots in the database: one document each, replaced by compare-and-swap."""

from sqlalchemy import Connection, bindparam, select

from progress.limits import MOST_DISPOSABLE_SLOTS
from progress.rows import add
from progress.tables import is_visible, slots
from progress.values import Slot, first_revision, now

EMPTY = Slot("", 0)
_SPARE = "spare"

# These run on every card, so they are built once.
_THE_SLOT = (slots.c.visitor == bindparam("who")) & (slots.c.slot == bindparam("name")) & is_visible(slots)
_LOAD = select(slots.c.text, slots.c.revision).where(_THE_SLOT)
_SWAP = slots.update().where(_THE_SLOT, slots.c.revision == bindparam("expected"))


def load(connection: Connection, visitor: str, slot: str) -> Slot:
    row = connection.execute(_LOAD, {"who": visitor, "name": slot}).first()
    return Slot(*row) if row else EMPTY


def swap(connection: Connection, visitor: str, slot: str, expected: int, new: Slot, disposable: bool = False) -> bool:
    """Replace a slot if it is still at the `expected` revision."""
    columns = {"text": new.text, "revision": new.revision, "disposable_since": now() if disposable else None}
    if expected:
        return connection.execute(_SWAP, {"who": visitor, "name": slot, "expected": expected} | columns).rowcount > 0
    is_new = add(connection, slots, {"visitor": visitor, "slot": slot} | columns)
    if disposable:
        _prune(connection, visitor)
    return is_new


def keep(connection: Connection, visitor: str, slot: str) -> None:
    connection.execute(slots.update().filter_by(visitor=visitor, slot=slot).values(disposable_since=None))


def set_aside(connection: Connection, visitor: str, slot: str, version: Slot) -> None:
    """Keep a second version of a slot, as a spare, until the visitor has chosen between them."""
    swap(connection, visitor, f"{_SPARE}.{version.revision}.{slot}", 0, version)


def spares(connection: Connection, visitor: str) -> dict[str, str]:
    """The name of the oldest spare of each slot that has one."""
    query = select(slots.c.slot).filter_by(visitor=visitor).where(slots.c.slot.like(f"{_SPARE}.%.%"), is_visible(slots))
    names = connection.scalars(query.order_by(slots.c.slot).limit(20)).all()
    return {name.split(".", 2)[2]: name for name in reversed(names)}


def switch_to_spares(connection: Connection, visitor: str) -> None:
    """Each spare changes places with its slot, so doing it twice changes nothing. Hold the visitor's lock."""
    for slot, name in spares(connection, visitor).items():
        present, spare = load(connection, visitor, slot), load(connection, visitor, name)
        if swap(connection, visitor, slot, present.revision, Slot(spare.text, next_revision(present.revision))):
            swap(connection, visitor, name, spare.revision, Slot(present.text, spare.revision + 1))


def discard_spares(connection: Connection, visitor: str) -> None:
    names = list(spares(connection, visitor).values())
    connection.execute(slots.delete().filter_by(visitor=visitor).where(slots.c.slot.in_(names)))


def next_revision(revision: int) -> int:
    return revision + 1 if revision else first_revision()


def _prune(connection: Connection, visitor: str) -> None:
    is_disposable = (slots.c.visitor == visitor) & slots.c.disposable_since.is_not(None)
    newest = select(slots.c.slot).where(is_disposable).order_by(slots.c.disposable_since.desc())
    if old := connection.scalars(newest.offset(MOST_DISPOSABLE_SLOTS)).all():
        connection.execute(slots.delete().where(is_disposable, slots.c.slot.in_(old)))
