"""Tournaments with a name and a time, leagues and game nights; titles; leaderboards in channels."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

ADDED: dict[str, dict[str, tuple[sa.types.TypeEngine[Any], str | None]]] = {
    "servers": {"podium_channel_id": (sa.BigInteger(), None), "podium_locale": (sa.String(), None)},
    "tables": {"begin_by": (sa.DateTime(), None)},
    "tournaments": {
        "name": (sa.String(), ""),
        "games": (sa.JSON(), "[]"),
        "roll": (sa.String(), "{}"),
        "repeat": (sa.String(16), None),
        **dict.fromkeys(("closed_because", "zone"), (sa.String(), None)),
        **dict.fromkeys(("places", "span"), (sa.Integer(), None)),
        **dict.fromkeys(("starts_at", "delayed_until", "first_at", "started_at", "due_at"), (sa.DateTime(), None)),
    },
}
"""Each column's type, and its default unless it may be null."""

INDEXED = (
    ("tables", "tournament_id"),
    ("results", "guild_id", "game", "at"),
    ("titles", "person_id"),
    ("boards", "guild_id"),
)


def _required(kind: sa.types.TypeEngine[Any], *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def upgrade() -> None:
    for table, columns in ADDED.items():
        for name, (kind, default) in columns.items():
            op.add_column(table, sa.Column(name, kind, nullable=default is None, server_default=default))
    op.create_table(
        "titles",
        *_required(sa.Integer(), "id", "person_id", "place"),
        *_required(sa.BigInteger(), "guild_id"),
        *_required(sa.String(), "game", "name"),
        *_required(sa.String(16), "honour"),
        *_required(sa.DateTime(), "at"),
        sa.ForeignKeyConstraint(["person_id"], ["persons.id"], name=op.f("fk_titles_person_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_titles")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "boards",
        *_required(sa.Integer(), "id", "revision", "published"),
        *_required(sa.BigInteger(), "guild_id", "channel_id"),
        *_required(sa.String(), "locale", "game", "period"),
        *_required(sa.Boolean(), "is_live"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_boards")),
        sqlite_autoincrement=True,
    )
    for table, *names in INDEXED:
        op.create_index(op.f("_".join(("ix", table, *names))), table, names)
    closing = "SELECT due FROM deadlines WHERE kind = 'tournament' AND owner_id = tournaments.id"
    op.execute(f"UPDATE tournaments SET due_at = ({closing}) WHERE status = 'lobby'")
    op.execute("DELETE FROM rankings WHERE period != ''")  # these are now worked out from the results
    forgotten = "SELECT id FROM persons WHERE user_id IS NULL AND name = ''"
    op.execute(f"UPDATE results SET rating = NULL WHERE person_id IN ({forgotten})")
