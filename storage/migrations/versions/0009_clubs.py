"""Doppelkopf clubs with evenings and a kitty. A pad's rows and players move out of its JSON."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

ADDED: dict[str, dict[str, tuple[sa.types.TypeEngine[Any], str | None]]] = {
    "servers": {"seasons": (sa.JSON(), "[]")},
    "persons": {"is_not": (sa.JSON(), "[]")},
    "results": {"evening_id": (sa.Integer(), None)},
    "pads": {
        "evening_id": (sa.Integer(), None),
        **dict.fromkeys(("rounds", "solos", "sitting", "table_number", "reposts"), (sa.Integer(), "0")),
    },
    "pad_changes": {"redo": (sa.String(), None), "detail": (sa.String(), None)},
    "uploads": {"name": (sa.String(), ""), "answers": (sa.JSON(), "{}")},
}
"""Each column's type, and its default unless it may be null."""


def _required(name: str, kind: sa.types.TypeEngine[Any]) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _refers(table: str, column: str, to: str, **how: Any) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [f"{to}.id"], name=op.f(f"fk_{table}_{column}"), **how)


def _create_tables() -> None:
    op.create_table(
        "pad_lines",
        *(_required(name, sa.Integer()) for name in ("pad_id", "row_id")),
        _required("data", sa.String()),
        _refers("pad_lines", "pad_id", "pads", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("pad_id", "row_id", name=op.f("pk_pad_lines")),
    )
    op.create_table(
        "pad_players",
        *(_required(name, sa.Integer()) for name in ("pad_id", "person_id")),
        _required("is_on", sa.Boolean()),
        _refers("pad_players", "pad_id", "pads", ondelete="CASCADE"),
        _refers("pad_players", "person_id", "persons"),
        sa.PrimaryKeyConstraint("pad_id", "person_id", name=op.f("pk_pad_players")),
    )
    op.create_table(
        "clubs",
        sa.Column("guild_id", sa.BigInteger(), nullable=False, autoincrement=False),
        sa.Column("settings", sa.String()),
        *(_required(name, sa.JSON()) for name in ("regulars", "treasurers")),
        sa.PrimaryKeyConstraint("guild_id", name=op.f("pk_clubs")),
    )
    op.create_table(
        "evenings",
        *(_required(name, sa.Integer()) for name in ("id", "creator_id", "sittings", "revision", "published")),
        *(_required(name, sa.BigInteger()) for name in ("guild_id", "channel_id")),
        *(_required(name, sa.String()) for name in ("locale", "name", "note")),
        _required("in_threads", sa.Boolean()),
        _required("day", sa.Date()),
        sa.Column("finished_at", sa.DateTime()),
        _refers("evenings", "creator_id", "persons"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_evenings")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "kitty",
        *(_required(name, sa.Integer()) for name in ("id", "author_id")),
        *(_required(name, sa.BigInteger()) for name in ("guild_id", "cents")),
        *(_required(name, sa.String()) for name in ("currency", "note")),
        *(sa.Column(name, sa.Integer()) for name in ("person_id", "pad_id", "evening_id", "reverses_id")),
        _required("booking", sa.String(16)),
        _required("at", sa.DateTime()),
        *(_refers("kitty", column, "persons") for column in ("person_id", "author_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_kitty")),
        sqlite_autoincrement=True,
    )
    indexed = {
        "pads": ("evening_id",),
        "pad_players": ("person_id",),
        "evenings": ("guild_id",),
        "kitty": ("guild_id", "person_id", "pad_id", "evening_id", "reverses_id"),
    }
    for table, columns in indexed.items():
        for column in columns:
            op.create_index(op.f(f"ix_{table}_{column}"), table, [column], unique=column == "reverses_id")


def _split(connection: sa.Connection, pad_id: int, known: set[int]) -> None:
    def run(statement: str, *rows: dict[str, Any]) -> None:
        if rows:
            connection.execute(sa.text(statement), [{"pad": pad_id, **row} for row in rows])

    def texts(query: str) -> list[str]:
        return list(connection.scalars(sa.text(query), {"pad": pad_id}))

    try:
        pad = json.loads(*texts("SELECT sheet FROM pads WHERE id = :pad"))
        rows = pad.pop("rows")
        lines = [{"id": row["id"], "data": json.dumps(row, ensure_ascii=False)} for row in rows]
        scored = [row.get("players") or [player for player, _ in row["amounts"]] for row in rows]
        on = {pad["persons"][player] for players in (pad["seating"], *scored) for player in players}
        earlier = map(json.loads, texts("SELECT undo FROM pad_changes WHERE pad_id = :pad AND undo IS NOT NULL"))
        ever = {person for each in (pad, *(undo["before"] for undo in earlier)) for person in each["persons"]}
    except (ValueError, LookupError, TypeError, AttributeError):
        return  # a damaged pad stays as it is, and suspended
    solos = [row["solo"] for row in rows if "solo" in row]
    head = {"sheet": json.dumps(pad, ensure_ascii=False), "rounds": solos.count(False), "solos": solos.count(True)}
    run("UPDATE pads SET sheet = :sheet, sheet_format = 2, rounds = :rounds, solos = :solos WHERE id = :pad", head)
    run("INSERT INTO pad_lines (pad_id, row_id, data) VALUES (:pad, :id, :data)", *lines)
    players = ({"person": person, "is_on": person in on} for person in sorted(ever & known))
    run("INSERT INTO pad_players (pad_id, person_id, is_on) VALUES (:pad, :person, :is_on)", *players)


def upgrade() -> None:
    for table, columns in ADDED.items():
        for name, (kind, default) in columns.items():
            op.add_column(table, sa.Column(name, kind, nullable=default is None, server_default=default))
    _create_tables()
    connection = op.get_bind()
    known = set(connection.scalars(sa.text("SELECT id FROM persons")))
    for pad_id in connection.scalars(sa.text("SELECT id FROM pads WHERE sheet_format = 1")).all():
        _split(connection, pad_id, known)
