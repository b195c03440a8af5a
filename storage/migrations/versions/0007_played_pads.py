"""A game at a table can leave a pad, whose results repeat the game's for the table of points."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("pads", sa.Column("table_id", sa.Integer(), nullable=True))
    op.add_column("pads", sa.Column("uncounted", sa.String(16), nullable=True))
    op.create_index(op.f("ix_pads_table_id"), "pads", ["table_id"], unique=True)
    op.add_column("results", sa.Column("is_copy", sa.Boolean(), nullable=False, server_default=sa.false()))
