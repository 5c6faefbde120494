"""Add read-only links, imports that arrive unseen, disposable slots, and answers given in lessons and in play."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Text, false

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "links",
        Column("visitor", Text, primary_key=True),
        Column("slot", Text, primary_key=True),
        Column("token", Text, nullable=False),
    )
    op.create_index("links_by_token", "links", ["token"], unique=True)
    op.create_table(
        "imports",
        Column("visitor", Text, primary_key=True),
        Column("id", BigInteger, nullable=False),
        Column("at", BigInteger, nullable=False),
    )
    for table in "slots", "games", "attempts":
        op.add_column(table, Column("import_id", BigInteger))
    # A history is now read page by page, which must not sort again all the rows that share a time.
    for table in "games", "attempts":
        op.drop_index(f"{table}_by_time", table)
        op.create_index(f"{table}_by_time", table, ["visitor", "at", "id"])
    op.add_column("slots", Column("disposable_since", BigInteger))
    op.add_column("attempts", Column("source", Text, nullable=False, server_default="drill"))
    op.add_column("attempts", Column("aided", Boolean, nullable=False, server_default=false()))
    op.create_index("attempts_by_theme", "attempts", ["visitor", "game", "theme"])
    op.add_column("mastery", Column("missed_in", Text))
    op.execute("UPDATE mastery SET missed_in = 'drill' WHERE substr(recent, length(recent)) = '0'")
