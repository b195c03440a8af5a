"""Servers save house rules, hosts' choices are remembered, tournaments have rules, seats a pick and results a team."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "rule_sets",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("game", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("options", sa.JSON(), nullable=False),
        sa.Column("is_default", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_rule_sets")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_rule_sets_guild_id"), "rule_sets", ["guild_id"])
    op.add_column("persons", sa.Column("last_rules", sa.JSON(), nullable=False, server_default="{}"))
    op.add_column("tournaments", sa.Column("options", sa.JSON(), nullable=False, server_default="{}"))
    op.add_column("seats", sa.Column("pick", sa.String(), nullable=True))
    op.add_column("results", sa.Column("team", sa.Integer(), nullable=True))
