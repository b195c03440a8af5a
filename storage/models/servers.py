"""A server's settings, and its people."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, BigInteger, UniqueConstraint
from sqlmodel import Field

from storage.models.base import NEVER_REUSE_IDS, Row, UtcTime, word
from storage.models.words import Pace


class Server(Row, table=True):
    """What a server's managers have set. A server where they have set nothing has no row."""

    __tablename__ = "servers"

    guild_id: int = Field(primary_key=True, sa_type=BigInteger, sa_column_kwargs={"autoincrement": False})
    language: str | None = None
    """None follows Discord."""
    channel_ids: list[int] = Field(default_factory=list, sa_type=JSON)
    """Where tables may be opened. Empty means anywhere."""
    pace: Pace = Field(default=Pace.LIVE, sa_type=word(Pace))
    roles: dict[str, int] = Field(default_factory=dict, sa_type=JSON)
    """By game, the role that is mentioned when a table opens."""
    seasons: list[list[int]] = Field(default_factory=list, sa_type=JSON)
    """Each change of their rhythm, oldest first, as `storage.seasons` reads it."""
    podium_channel_id: int | None = Field(default=None, sa_type=BigInteger)
    podium_locale: str | None = None
    """Discord's language for the server, when that channel was set."""


class RuleSet(Row, table=True):
    """House rules that a server's managers have saved."""

    __tablename__ = "rule_sets"
    __table_args__ = (NEVER_REUSE_IDS,)

    id: int = Field(default=None, primary_key=True)
    guild_id: int = Field(sa_type=BigInteger, index=True)
    game: str
    name: str
    options: dict[str, Any] = Field(sa_type=JSON)
    is_default: bool = False


class Person(Row, table=True):
    """Someone on one server. User ids and names are stored nowhere else."""

    __tablename__ = "persons"
    __table_args__ = (UniqueConstraint("guild_id", "user_id"), NEVER_REUSE_IDS)

    id: int = Field(default=None, primary_key=True)
    guild_id: int = Field(sa_type=BigInteger)
    user_id: int | None = Field(default=None, sa_type=BigInteger, index=True)
    """None for a guest, and for someone who has been forgotten, whose names are empty too."""
    name: str
    username: str = ""
    shortcuts: list[str] = Field(default_factory=list, sa_type=JSON)
    """The games in which this person lets the table play steps that hold no choice."""
    last_rules: dict[str, dict[str, Any]] = Field(default_factory=dict, sa_type=JSON)
    """For each game, the options that this person last chose as a host."""

    time_zone: str | None = None
    quiet_from: int | None = None
    quiet_until: int | None = None
    """Both are hours of the day in that zone."""
    hours_changed: list[str] = Field(default_factory=list, sa_type=JSON)
    """When the zone or the quiet hours were changed in the last week, as ISO times."""
    away: list[list[str]] = Field(default_factory=list, sa_type=JSON)
    """The beginning and end of each time away in the last year, as ISO times."""
    refuses_all: bool = False
    refuses: list[int] = Field(default_factory=list, sa_type=JSON)
    """The persons from whom this one takes no invitations."""
    is_not: list[int] = Field(default_factory=list, sa_type=JSON)
    """The guests of their name of whom this member has said that they are someone else."""


class Subscription(Row, table=True):
    """Someone's wish to be mentioned when a table of a game opens."""

    __tablename__ = "subscriptions"

    person_id: int = Field(foreign_key="persons.id", primary_key=True)
    game: str = Field(primary_key=True)
    until: datetime | None = Field(default=None, sa_type=UtcTime)
    """None is for good."""
