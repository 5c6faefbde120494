"""The tables as they are today. Changing one needs a migration, and a new `REVISION`."""

from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Dialect,
    Double,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
)

REVISION = "0001"
VERSION_TABLE = "atout_version"

TICK = timedelta(microseconds=1)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


class UtcDateTime(TypeDecorator[datetime]):
    """Microseconds since 1970, which both databases keep and sort alike."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> int | None:
        return None if value is None else (value - _EPOCH) // TICK

    def process_result_value(self, value: int | None, dialect: Dialect) -> datetime | None:
        return None if value is None else _EPOCH + value * TICK


class AnyText(TypeDecorator[str]):
    """Text that a visitor may have typed. PostgreSQL refuses NUL, and both drivers refuse half a surrogate pair."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and value.encode(errors="replace").decode().replace("\0", "?")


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
slots = _table("slots", ["slot"], text=AnyText, revision=BigInteger)
games = _table("games", ["id"], game=Text, mode=Text, record=AnyText, at=UtcDateTime)
steps = _table("steps", ["lesson", "step"], at=UtcDateTime)
attempts = _table(
    "attempts",
    ["id"],
    Column("misconception", Text),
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
    attempts=Integer,
    correct=Integer,
    recent=Results,
    last=UtcDateTime,
    due=UtcDateTime,
    state=Integer,
)
mistakes = _table("mistakes", ["digest"], attempt=Text, game=Text, at=UtcDateTime)

Index("games_by_time", games.c.visitor, games.c.at)
Index("attempts_by_time", attempts.c.visitor, attempts.c.at)
Index("mistakes_by_time", mistakes.c.visitor, mistakes.c.game, mistakes.c.at)
