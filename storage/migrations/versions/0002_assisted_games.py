"""Games that were played with hints are marked."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for table in ("tables", "results"):
        op.add_column(table, sa.Column("assisted", sa.Boolean(), nullable=False, server_default=sa.false()))
