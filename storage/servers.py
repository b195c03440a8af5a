"""A server's settings."""

from typing import Any

from sqlmodel import Session

from storage.models import Server


def get(session: Session, guild_id: int) -> Server:
    return session.get(Server, guild_id) or Server(guild_id=guild_id)


def change(session: Session, guild_id: int, values: dict[str, Any]) -> Server:
    session.add(server := get(session, guild_id).sqlmodel_update(values))
    return server
