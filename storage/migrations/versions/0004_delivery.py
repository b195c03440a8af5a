"""A post remembers what it shows and when it arrived, and a seat's clock can stand until its player is called."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("posts", sa.Column("shown", sa.String(), nullable=True))
    op.add_column("posts", sa.Column("arrived_at", sa.DateTime(), nullable=True))
    op.add_column("seats", sa.Column("held", sa.Boolean(), nullable=False, server_default=sa.false()))
