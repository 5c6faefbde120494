"""Create the first tables."""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, Text

revision = "0001"
down_revision = None


def _create(name: str, keys: list[str], **columns: Any) -> None:
    optional = {"misconception", "step", "stability", "difficulty"}
    op.create_table(
        name,
        *(Column(key, Text, primary_key=True) for key in ["visitor", *keys]),
        *(Column(column, kind, nullable=column in optional) for column, kind in columns.items()),
    )


def upgrade() -> None:
    _create("settings", ["key"], value=Text)
    _create("slots", ["slot"], text=Text, revision=BigInteger)
    _create("games", ["id"], game=Text, mode=Text, record=Text, at=BigInteger)
    _create("steps", ["lesson", "step"], at=BigInteger)
    _create(
        "attempts",
        ["id"],
        game=Text,
        kind=Text,
        theme=Text,
        puzzle=Text,
        answer=Text,
        correct=Boolean,
        misconception=Text,
        at=BigInteger,
    )
    _create(
        "mastery",
        ["game", "theme"],
        attempts=Integer,
        correct=Integer,
        recent=Text,
        misconception=Text,
        last=BigInteger,
        due=BigInteger,
        state=Integer,
        step=Integer,
        stability=Double,
        difficulty=Double,
    )
    _create("mistakes", ["digest"], attempt=Text, game=Text, at=BigInteger)
    op.create_index("games_by_time", "games", ["visitor", "at"])
    op.create_index("attempts_by_time", "attempts", ["visitor", "at"])
    op.create_index("mistakes_by_time", "mistakes", ["visitor", "game", "at"])
