"""Alembic runs on the connection that `reservo.db.migrate` opens."""

from alembic import context

from reservo.db.schema import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    render_as_batch=True,
)
context.run_migrations()
