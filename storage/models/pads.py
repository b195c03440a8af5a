"""Doppelkopf's score pads, and the club that keeps them."""

from datetime import date, datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import JSON, BigInteger
from sqlmodel import Field, Relationship

from storage.models.base import NEVER_REUSE_IDS, Row, UtcTime, word
from storage.models.servers import Person


class Uncounted(StrEnum):
    """Why a pad does not count for the server's table of points."""

    COMPUTER = "computer"
    PRACTICE = "practice"
    LEFT = "left"
    STOOD_IN = "stood_in"
    HINTS = "hints"
    TWICE = "twice"  # an imported pad that is on the table already


class PadRow(Row, table=True):
    """A Doppelkopf score pad."""

    __tablename__ = "pads"
    __table_args__ = (NEVER_REUSE_IDS,)

    id: int = Field(default=None, primary_key=True)
    guild_id: int = Field(sa_type=BigInteger, index=True)
    channel_id: int = Field(sa_type=BigInteger)
    """Where it was opened."""
    place_id: int | None = Field(default=None, sa_type=BigInteger, index=True)
    """Where its sheet is. None until its thread exists, and again once that is gone."""
    locale: str
    creator_id: int = Field(foreign_key="persons.id")
    table_id: int | None = Field(default=None, index=True, unique=True)
    """The table at which it was played. It is then never shown in public or changed, even if that table is gone."""
    uncounted: Uncounted | None = Field(default=None, sa_type=word(Uncounted))
    sheet_format: int
    sheet: str
    """The pad as JSON, without its rows."""
    rounds: int = 0
    solos: int = 0
    """Both as the sheet counts them, for lists."""
    evening_id: int | None = Field(default=None, index=True)
    sitting: int = 0
    table_number: int = 0
    """Both count from 1 in an evening."""

    page: int = 0
    """Counted from the newest."""
    per_round: bool = False
    graph: bool = False
    reposts: int = 0
    """How often the sheet has been called to the foot of the chat."""

    changes: int = 0
    """The number of the last change."""
    revision: int = 0
    published: int = 0
    opened_at: datetime = Field(sa_type=UtcTime)
    touched_at: datetime = Field(sa_type=UtcTime)
    finished_at: datetime | None = Field(default=None, sa_type=UtcTime)


class PadLine(Row, table=True):
    """One row of a pad, so that writing one costs the same however long the pad is."""

    __tablename__ = "pad_lines"

    pad_id: int = Field(foreign_key="pads.id", ondelete="CASCADE", primary_key=True)
    row_id: int = Field(primary_key=True)
    data: str


class PadPlayer(Row, table=True):
    """Someone who is on a pad, or has been, and may so be named in its notes and changes."""

    __tablename__ = "pad_players"

    pad_id: int = Field(foreign_key="pads.id", ondelete="CASCADE", primary_key=True)
    person_id: int = Field(foreign_key="persons.id", primary_key=True, index=True)
    is_on: bool = True


class PadChange(Row, table=True):
    __tablename__ = "pad_changes"

    pad_id: int = Field(foreign_key="pads.id", ondelete="CASCADE", primary_key=True)
    number: int = Field(primary_key=True)
    kind: str
    subject: str = ""
    """The row's mark on the sheet: a round's number, S or F."""
    row_id: int | None = None
    person_id: int = Field(foreign_key="persons.id")
    undo: str | None = None
    """None if the change cannot be undone, or has been."""
    redo: str | None = None
    """Of an undoing, while it can be taken back."""
    detail: str | None = None
    """What was there before and after, as JSON."""
    at: datetime = Field(sa_type=UtcTime)

    person: Person = Relationship(sa_relationship_kwargs={"lazy": "joined"})


class Upload(Row, table=True):
    """A file that waits, for an hour at most, until its sender confirms the import."""

    __tablename__ = "uploads"
    __table_args__ = (NEVER_REUSE_IDS,)

    id: int = Field(default=None, primary_key=True)
    person_id: int = Field(foreign_key="persons.id")
    data: bytes
    name: str = ""
    answers: dict[str, dict[str, Any]] = Field(default_factory=dict, sa_type=JSON)
    """What its sender has said of each of its sheets."""


class ClubRow(Row, table=True):
    """A server's Doppelkopf club. A server that has set nothing has no row."""

    __tablename__ = "clubs"

    guild_id: int = Field(primary_key=True, sa_type=BigInteger, sa_column_kwargs={"autoincrement": False})
    settings: str | None = None
    """What every pad starts from, as JSON."""
    regulars: list[int] = Field(default_factory=list, sa_type=JSON)
    treasurers: list[int] = Field(default_factory=list, sa_type=JSON)
    """Both are persons."""


class EveningRow(Row, table=True):
    """A Doppelkopf evening at several tables. Each table of each sitting has a pad."""

    __tablename__ = "evenings"
    __table_args__ = (NEVER_REUSE_IDS,)

    id: int = Field(default=None, primary_key=True)
    guild_id: int = Field(sa_type=BigInteger, index=True)
    channel_id: int = Field(sa_type=BigInteger)
    in_threads: bool
    locale: str
    creator_id: int = Field(foreign_key="persons.id")
    name: str = ""
    note: str = ""
    day: date
    sittings: int = 0
    revision: int = 0
    published: int = 0
    finished_at: datetime | None = Field(default=None, sa_type=UtcTime)


class Booking(StrEnum):
    """The kinds of entry in a club's kitty."""

    STAKE = "stake"
    POINTS = "points"
    FINE = "fine"
    DUES = "dues"
    PAYMENT = "payment"
    REFUND = "refund"
    SPENDING = "spending"
    INCOME = "income"
    MERGER = "merger"  # of no amount: a guest's entries have gone to this person


class KittyEntry(Row, table=True):
    """It is never changed or deleted. Another entry corrects it."""

    __tablename__ = "kitty"
    __table_args__ = (NEVER_REUSE_IDS,)

    id: int = Field(default=None, primary_key=True)
    guild_id: int = Field(sa_type=BigInteger, index=True)
    booking: Booking = Field(sa_type=word(Booking))
    person_id: int | None = Field(default=None, foreign_key="persons.id", index=True)
    cents: int = Field(sa_type=BigInteger)
    """Below zero if it takes something back."""
    currency: str
    note: str = ""
    pad_id: int | None = Field(default=None, index=True)
    """Whose points, or whose change, it comes from."""
    evening_id: int | None = Field(default=None, index=True)
    reverses_id: int | None = Field(default=None, index=True, unique=True)
    author_id: int = Field(foreign_key="persons.id")
    at: datetime = Field(sa_type=UtcTime)
