"""Alembic's entry point. `storage.schema` supplies the connection and the transaction."""

from alembic import context

from storage.models import Row

context.configure(
    connection=context.config.attributes["connection"], target_metadata=Row.metadata, render_as_batch=True
)
context.run_migrations()
