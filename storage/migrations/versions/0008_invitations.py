"""Invitations and calls, quiet hours and days away, and results that say how they came about."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

FLAGS = {
    "persons": ("refuses_all",),
    "seats": ("has_moved", "took_over", "warned", "has_no_choice", "welcomes"),
    "tables": ("by_invitation", "keeps_order", "warned", "plays_on"),
    "results": ("took_over",),
}
LISTS = {"persons": ("hours_changed", "away", "refuses"), "seats": ("told",)}
OPTIONAL: dict[str, dict[str, sa.types.TypeEngine[Any]]] = {
    "persons": {"time_zone": sa.String(), "quiet_from": sa.Integer(), "quiet_until": sa.Integer()},
    "seats": {"gave_up": sa.String(16), "count_at": sa.DateTime()},
    "tables": {
        "seat_limit": sa.Integer(),
        "asker_id": sa.Integer(),
        "asked_seat": sa.Integer(),
        "asked_at": sa.DateTime(),
    },
    "results": {"remark": sa.String(16)},
}

OWN_MOVES = "FROM log WHERE log.table_id = results.owner_id AND log.seat = results.seat AND log.kind = 'moved'"
FROM_THE_LOG = (
    # An open lobby has shown its order, and perhaps its teams.
    "UPDATE tables SET keeps_order = true WHERE status = 'lobby'",
    """UPDATE seats SET has_moved = true WHERE EXISTS (SELECT 1 FROM log WHERE log.table_id = seats.table_id
        AND log.seat = seats.number AND log.kind = 'moved' AND log.actor <> 'automatic')""",
    """UPDATE seats SET gave_up = 'left', gave_up_at = (SELECT coalesce(max(log.number), 0) FROM log
        WHERE log.table_id = seats.table_id AND log.seat = seats.number AND log.kind IN ('left', 'dropped'))
        WHERE control = 'left'""",
    """UPDATE seats SET gave_up = 'dropped' WHERE control = 'left' AND EXISTS (SELECT 1 FROM log
        WHERE log.table_id = seats.table_id AND log.seat = seats.number AND log.kind = 'dropped')""",
    """UPDATE results SET remark = (SELECT gave_up FROM seats
        WHERE seats.table_id = results.owner_id AND seats.number = results.seat) WHERE game <> 'doko'""",
    f"""UPDATE results SET remark = 'carried' WHERE game <> 'doko' AND verdict = 'drawn' AND person_id IS NOT NULL
        AND 2 * (SELECT count(*) {OWN_MOVES} AND log.actor = 'computer') > (SELECT count(*) {OWN_MOVES})""",
    """UPDATE results SET as_played = false WHERE game <> 'doko'
        AND owner_id IN (SELECT owner_id FROM results WHERE remark IS NOT NULL)""",
)


def upgrade() -> None:
    for table, names in FLAGS.items():
        for name in names:
            op.add_column(table, sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false()))
    for table, names in LISTS.items():
        for name in names:
            op.add_column(table, sa.Column(name, sa.JSON(), nullable=False, server_default="[]"))
    for table, columns in OPTIONAL.items():
        for name, kind in columns.items():
            op.add_column(table, sa.Column(name, kind, nullable=True))
    op.add_column("servers", sa.Column("roles", sa.JSON(), nullable=False, server_default="{}"))
    op.add_column("seats", sa.Column("gave_up_at", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("results", sa.Column("as_played", sa.Boolean(), nullable=False, server_default=sa.true()))

    op.create_table(
        "subscriptions",
        sa.Column("person_id", sa.Integer(), nullable=False),
        sa.Column("game", sa.String(), nullable=False),
        sa.Column("until", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(["person_id"], ["persons.id"], name=op.f("fk_subscriptions_person_id")),
        sa.PrimaryKeyConstraint("person_id", "game", name=op.f("pk_subscriptions")),
    )
    op.create_table(
        "mentions",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("table_id", sa.Integer(), nullable=False),
        sa.Column("occasion", sa.String(16), nullable=False),
        sa.Column("person_id", sa.Integer(), nullable=True),
        sa.Column("role_id", sa.BigInteger(), nullable=True),
        sa.Column("sender_id", sa.Integer(), nullable=True),
        sa.Column("batch", sa.Integer(), nullable=False),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], name=op.f("fk_mentions_table_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["person_id"], ["persons.id"], name=op.f("fk_mentions_person_id")),
        sa.ForeignKeyConstraint(["sender_id"], ["persons.id"], name=op.f("fk_mentions_sender_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_mentions")),
        sqlite_autoincrement=True,
    )
    for column in ("table_id", "person_id", "sender_id"):
        op.create_index(op.f(f"ix_mentions_{column}"), "mentions", [column])
    for statement in FROM_THE_LOG:
        op.execute(statement)
