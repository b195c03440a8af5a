"""What is left of finished games."""

from datetime import datetime
from enum import StrEnum

from sqlalchemy import JSON, BigInteger, Index
from sqlmodel import Field

from engine.game import Verdict
from storage.models.base import NEVER_REUSE_IDS, Row, UtcTime, word
from storage.models.words import Remark


class Result(Row, table=True):
    """How one seat did in a finished game, or one player on a finished pad."""

    __tablename__ = "results"
    __table_args__ = (
        Index(None, "person_id", "at", "owner_id"),
        Index(None, "person_id", "game", "alone", "at", "owner_id"),
        Index(None, "guild_id", "game", "at"),
    )

    game: str = Field(primary_key=True)
    owner_id: int = Field(primary_key=True)
    """The table or pad."""
    seat: int = Field(primary_key=True)
    guild_id: int = Field(sa_type=BigInteger)
    place_id: int | None = Field(default=None, sa_type=BigInteger)
    person_id: int | None = Field(default=None, foreign_key="persons.id")
    company: str = ""
    """The ids of all the people in the game, sorted."""
    alone: bool = False
    """One person against the computer."""
    assisted: bool = False
    practice: bool = False
    """It stands in the history, and counts nowhere."""
    took_over: bool = False
    """The seat was the computer's at first, which makes it practice for this person alone."""
    remark: Remark | None = Field(default=None, sa_type=word(Remark))
    as_played: bool = True
    """Whether the game gave this verdict, so that its score and statistics go with it."""
    is_copy: bool = False
    """Of a pad that a table has left. It only adds to the points, since the table's own result tells the rest."""
    evening_id: int | None = None
    """The pads of one evening count as one evening."""
    team: int | None = None
    """The same for partners, and None where all play for themselves."""
    place: int
    verdict: Verdict = Field(sa_type=word(Verdict))
    score: int = Field(sa_type=BigInteger)
    statistics: dict[str, int] = Field(sa_type=JSON)
    rating: float | None = None
    """After this game."""
    at: datetime = Field(sa_type=UtcTime)


class Ranking(Row, table=True):
    """A person's rating in a game, or their points where those count."""

    __tablename__ = "rankings"
    __table_args__ = (Index(None, "guild_id", "game", "period", "score"),)

    person_id: int = Field(foreign_key="persons.id", primary_key=True)
    game: str = Field(primary_key=True)
    period: str = Field(primary_key=True)
    """Empty, for all time. A shorter period is worked out from its results."""
    guild_id: int = Field(sa_type=BigInteger)
    score: float = 0
    games: int = 0
    mu: float
    sigma: float
    last_at: datetime = Field(sa_type=UtcTime)


class Honour(StrEnum):
    """What a title was won in."""

    TOURNAMENT = "tournament"
    LEAGUE = "league"
    SEASON = "season"


class Title(Row, table=True):
    """A championship, or a place on a season's podium."""

    __tablename__ = "titles"
    __table_args__ = (NEVER_REUSE_IDS,)

    id: int = Field(default=None, primary_key=True)
    guild_id: int = Field(sa_type=BigInteger)
    person_id: int = Field(foreign_key="persons.id", index=True)
    game: str
    honour: Honour = Field(sa_type=word(Honour))
    place: int = 1
    name: str = ""
    """A tournament's, if it had one, or the code of a season's period."""
    at: datetime = Field(sa_type=UtcTime)


class BoardRow(Row, table=True):
    """A leaderboard in a channel: one that is kept up to date, or a season's podium."""

    __tablename__ = "boards"
    __table_args__ = (NEVER_REUSE_IDS,)

    id: int = Field(default=None, primary_key=True)
    guild_id: int = Field(sa_type=BigInteger, index=True)
    channel_id: int = Field(sa_type=BigInteger)
    locale: str
    game: str
    period: str
    """A word such as `month`, which moves on with the calendar, or for a podium its period's code."""
    is_live: bool
    revision: int = 1
    published: int = 0
