"""A server's settings."""

from typing import Any

from sqlmodel import Session, col, update

from storage.models import PadRow, Server, TableRow, TournamentRow
from storage.tables import OPEN


def get(session: Session, guild_id: int) -> Server:
    return session.get(Server, guild_id) or Server(guild_id=guild_id)


def change(session: Session, guild_id: int, values: dict[str, Any]) -> Server:
    session.add(server := get(session, guild_id).sqlmodel_update(values))
    return server


def translate_all_open(session: Session, guild_id: int, locale: str) -> None:
    """Each is marked as changed, so that it is shown anew."""
    for rows, is_open in (
        (TableRow, col(TableRow.status).in_(OPEN)),
        (TournamentRow, col(TournamentRow.status).in_(OPEN)),
        (PadRow, col(PadRow.finished_at).is_(None)),
    ):
        query = update(rows).filter_by(guild_id=guild_id).where(is_open, col(rows.locale) != locale)
        session.exec(query.values(locale=locale, revision=rows.revision + 1))
