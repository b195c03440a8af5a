"""A server's settings."""

from typing import Any

from sqlmodel import Session, select

from storage.models import Server


def get(session: Session, guild_id: int) -> Server:
    return session.get(Server, guild_id) or Server(guild_id=guild_id)


def change(session: Session, guild_id: int, values: dict[str, Any]) -> Server:
    session.add(server := get(session, guild_id).sqlmodel_update(values))
    return server


def game_channels(session: Session) -> dict[int, list[int]]:
    """By server, the channels that games are kept to."""
    chosen = session.exec(select(Server.guild_id, Server.channel_ids))
    return {guild_id: list(channel_ids) for guild_id, channel_ids in chosen}
