"""The tables as they are today. Changing one needs a migration, and a new `REVISION`."""

from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Dialect,
    Double,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    false,
    select,
    true,
)

REVISION = "0002"
VERSION_TABLE = "atout_version"

TICK = timedelta(microseconds=1)
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class UtcDateTime(TypeDecorator[datetime]):
    """Microseconds since 1970, which both databases keep and sort alike."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> int | None:
        return None if value is None else (value - EPOCH) // TICK

    def process_result_value(self, value: int | None, dialect: Dialect) -> datetime | None:
        return None if value is None else EPOCH + value * TICK


def storable(text: str) -> str:
    """PostgreSQL refuses NUL, and both drivers refuse half a surrogate pair."""
    return text.encode(errors="replace").decode().replace("\0", "?")


class AnyText(TypeDecorator[str]):
    """Text that a visitor may have typed."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and storable(value)


class Results(TypeDecorator[tuple[bool, ...]]):
    """A run of right and wrong answers, as `1101`."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: tuple[bool, ...] | None, dialect: Dialect) -> str:
        return "".join("1" if right else "0" for right in value or ())

    def process_result_value(self, value: str | None, dialect: Dialect) -> tuple[bool, ...]:
        return tuple(digit == "1" for digit in value or "")


metadata = MetaData()


def _table(name: str, keys: list[str], *optional: Column[Any], **required: Any) -> Table:
    return Table(
        name,
        metadata,
        *(Column(key, Text, primary_key=True) for key in ["visitor", *keys]),
        *(Column(column, kind, nullable=False) for column, kind in required.items()),
        *optional,
    )


settings = _table("settings", ["key"], value=AnyText)
slots = _table(
    "slots",
    ["slot"],
    Column("import_id", BigInteger),
    Column("disposable_since", UtcDateTime),
    text=AnyText,
    revision=BigInteger,
)
links = _table("links", ["slot"], token=Text)
games = _table("games", ["id"], Column("import_id", BigInteger), game=Text, mode=Text, record=AnyText, at=UtcDateTime)
steps = _table("steps", ["lesson", "step"], at=UtcDateTime)
attempts = _table(
    "attempts",
    ["id"],
    Column("misconception", Text),
    Column("import_id", BigInteger),
    Column("source", Text, nullable=False, server_default="drill"),
    Column("aided", Boolean, nullable=False, server_default=false()),
    game=Text,
    kind=Text,
    theme=Text,
    puzzle=AnyText,
    answer=AnyText,
    correct=Boolean,
    at=UtcDateTime,
)

# These two follow from `attempts`. They are kept so that no page has to read a whole history.
mastery = _table(
    "mastery",
    ["game", "theme"],
    Column("misconception", Text),
    Column("step", Integer),
    Column("stability", Double),
    Column("difficulty", Double),
    Column("missed_in", Text),
    attempts=Integer,
    correct=Integer,
    recent=Results,
    last=UtcDateTime,
    due=UtcDateTime,
    state=Integer,
)
mistakes = _table("mistakes", ["digest"], attempt=Text, game=Text, at=UtcDateTime)

# An import's rows are written a few at a time, and are not seen while it is listed here. `at` is its last sign of life.
imports = _table("imports", [], id=BigInteger, at=UtcDateTime)

Index("links_by_token", links.c.token, unique=True)
Index("games_by_time", games.c.visitor, games.c.at, games.c.id)
Index("attempts_by_time", attempts.c.visitor, attempts.c.at, attempts.c.id)
Index("attempts_by_theme", attempts.c.visitor, attempts.c.game, attempts.c.theme)
Index("mistakes_by_time", mistakes.c.visitor, mistakes.c.game, mistakes.c.at)


def is_arriving(table: Table) -> ColumnElement[bool]:
    """The row belongs to an import that has not finished."""
    return table.c.import_id.in_(select(imports.c.id))


def is_visible(table: Table) -> ColumnElement[bool]:
    return table.c.import_id.is_(None) | ~is_arriving(table) if "import_id" in table.c else true()
