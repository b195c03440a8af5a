"""Tables can be for practice or a lesson, and take the shortcut for everyone. A table's audio is its own message."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    for table, column in (
        ("tables", "practice"),
        ("tables", "is_lesson"),
        ("tables", "shortcut_for_all"),
        ("results", "practice"),
    ):
        op.add_column(table, sa.Column(column, sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("tables", sa.Column("learnt", sa.JSON(), nullable=False, server_default="[]"))
    # Recordings that were posted by themselves stay in their chats, and are no longer looked after.
    op.execute("DELETE FROM posts WHERE kind = 'sound'")
