"""Alembic's entry. `progress.database` hands it a connection that already holds the migration lock."""

from alembic import context

from progress.tables import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
