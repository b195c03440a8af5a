"""What the bot notes for its own work."""

from datetime import datetime

from sqlalchemy import BigInteger
from sqlmodel import Field

from storage.models.base import Row, UtcTime


class Deadline(Row, table=True):
    """The next time at which something, such as a table, must be woken."""

    __tablename__ = "deadlines"

    kind: str = Field(primary_key=True)
    owner_id: int = Field(primary_key=True, sa_type=BigInteger)
    guild_id: int = Field(sa_type=BigInteger)
    due: datetime = Field(sa_type=UtcTime, index=True)


class Post(Row, table=True):
    """A public message that the bot keeps current, such as a table's board."""

    __tablename__ = "posts"

    kind: str = Field(primary_key=True)
    owner_id: int = Field(primary_key=True)
    role: str = Field(primary_key=True)
    edition: str = ""
    """A post of another edition is replaced instead of edited."""
    channel_id: int = Field(sa_type=BigInteger)
    message_id: int = Field(sa_type=BigInteger, index=True)
    """0 from just before it is sent until it is known to have arrived."""
    shown: str | None = None
    """A digest of what it shows, if that is known. While it is being sent, of its text alone."""
    arrived_at: datetime | None = Field(default=None, sa_type=UtcTime)


class Fact(Row, table=True):
    """Something that the bot remembers about itself between runs."""

    __tablename__ = "facts"

    key: str = Field(primary_key=True)
    value: str
