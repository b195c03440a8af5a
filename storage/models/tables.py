"""A table with its seats and its log, and a tournament of tables."""

from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import JSON, BigInteger, Index
from sqlmodel import Field, Relationship

from storage.models.base import NEVER_REUSE_IDS, Row, UtcTime, word
from storage.models.servers import Person
from storage.models.words import Pace, Remark, Status


class Occasion(StrEnum):
    """What someone is mentioned for, before a game."""

    INVITATION = "invitation"
    REMATCH = "rematch"
    CALL = "call"  # they have asked to hear of new tables
    REMOVED = "removed"
    DECLINED = "declined"
    READY = "ready"
    CLOSING = "closing"


class Mention(Row, table=True):
    """One that a lobby owes or has made. It is kept while the lobby is open, and for the limits on each hour."""

    __tablename__ = "mentions"
    __table_args__ = (NEVER_REUSE_IDS,)

    id: int = Field(default=None, primary_key=True)
    table_id: int = Field(foreign_key="tables.id", ondelete="CASCADE", index=True)
    occasion: Occasion = Field(sa_type=word(Occasion))
    person_id: int | None = Field(default=None, foreign_key="persons.id", index=True)
    role_id: int | None = Field(default=None, sa_type=BigInteger)
    """Instead of a person."""
    sender_id: int | None = Field(default=None, foreign_key="persons.id", index=True)
    batch: int = 0
    """Those of one occasion and batch share a message. It is 0 while the person is not to be disturbed."""
    at: datetime = Field(sa_type=UtcTime)


class Control(StrEnum):
    """Who makes a seat's moves. In all but the first case it is the computer."""

    PERSON = "person"
    COMPUTER = "computer"
    AUTOPILOT = "autopilot"
    STAND_IN = "stand_in"
    LEFT = "left"


class SeatRow(Row, table=True):
    __tablename__ = "seats"
    __table_args__ = (NEVER_REUSE_IDS,)

    id: int = Field(default=None, primary_key=True)
    table_id: int = Field(default=None, foreign_key="tables.id", ondelete="CASCADE", index=True)
    number: int
    person_id: int | None = Field(default=None, foreign_key="persons.id", index=True)
    control: Control = Field(sa_type=word(Control))
    level: str = "normal"
    """The computer player that moves whenever the person does not."""
    agreed: bool = True
    """False for someone who is invited, or whose seat is kept for a rematch, and who has not answered."""
    pick: str | None = None
    """What its player has picked in the lobby, such as a colour."""
    has_moved: bool = False
    """By a decision, its person's or the computer's."""
    took_over: bool = False
    """Its person has taken it from the computer in mid-game."""
    gave_up: Remark | None = Field(default=None, sa_type=word(Remark))
    gave_up_at: int = 0
    """The number of the log's entry then. Whoever went first comes last."""

    turn: int = 0
    """Counts the times that the game has begun to wait for this seat."""
    decision: str | None = None
    """Names what the game waits for. The seat's clock restarts when it changes."""
    since: datetime | None = Field(default=None, sa_type=UtcTime)
    reminded: bool = False
    warned: bool = False
    """Has been told that their time is running out."""
    has_no_choice: bool = False
    """In a slow game, the one thing that the seat can do is about to be done for it."""
    held: bool = False
    """The clock stands, because the player's call has not been delivered."""
    late: bool = False
    wants_end: bool = False
    """Has agreed to end the game without a result."""
    votes: dict[str, str] = Field(default_factory=dict, sa_type=JSON)
    """What the other seats, by number, want done about this seat being late."""
    count_at: datetime | None = Field(default=None, sa_type=UtcTime)
    """When those votes are counted, if no choice has a majority by then."""
    told: list[list[int]] = Field(default_factory=list, sa_type=JSON)
    """The seats that have been mentioned for that vote, message by message."""
    welcomes: bool = False
    """Has agreed to the onlooker who asks for a seat."""

    person: Person | None = Relationship(sa_relationship_kwargs={"lazy": "joined"})


class TableRow(Row, table=True):
    __tablename__ = "tables"
    __table_args__ = (Index(None, "guild_id", "status"), NEVER_REUSE_IDS)

    id: int = Field(default=None, primary_key=True)
    guild_id: int = Field(sa_type=BigInteger)
    channel_id: int = Field(sa_type=BigInteger)
    """Where the lobby is."""
    place_id: int | None = Field(default=None, sa_type=BigInteger, index=True)
    """Where the game is played. None until its thread exists."""
    locale: str
    game: str
    name: str
    status: Status = Field(default=Status.LOBBY, sa_type=word(Status))
    closed_because: str | None = None
    pace: Pace = Field(sa_type=word(Pace))
    options: dict[str, Any] = Field(sa_type=JSON)
    """One that is missing has its default."""
    host_id: int = Field(foreign_key="persons.id")
    follows_id: int | None = Field(default=None, foreign_key="tables.id", ondelete="SET NULL", index=True)
    tournament_id: int | None = Field(default=None, foreign_key="tournaments.id", index=True)
    begin_by: datetime | None = Field(default=None, sa_type=UtcTime)
    """In a league: nobody runs out of time for their first move before then."""
    starts_when_agreed: bool = False
    by_invitation: bool = False
    seat_limit: int | None = None
    """None is as many as the rules allow."""
    keeps_order: bool = False
    """Otherwise the seats are drawn at the deal."""
    warned: bool = False
    """The host has been told that the lobby is about to close."""
    plays_on: bool = False
    """Those who could take the win have chosen to play on."""
    asker_id: int | None = None
    """The person who has asked for a computer's seat."""
    asked_seat: int | None = None
    """None once they have their answer."""
    asked_at: datetime | None = Field(default=None, sa_type=UtcTime)
    assisted: bool = False
    """Its player has had a hint."""
    practice: bool = False
    """Everyone has hints, and the result counts for nothing."""
    is_lesson: bool = False
    learnt: list[str] = Field(default_factory=list, sa_type=JSON)
    """The ideas of its lesson that its player has met."""
    shortcut_for_all: bool = False

    seed: str | None = None
    previous: str | None = None
    """The outcome that this game followed."""
    rules_version: int | None = None
    state_format: int | None = None
    state: str | None = None

    entries: int = 0
    """The number of the last log entry."""
    revision: int = 0
    published: int = 0
    """The last revision that reached Discord."""
    opened_at: datetime = Field(sa_type=UtcTime)
    touched_at: datetime = Field(sa_type=UtcTime)
    """When a person last did something here."""
    started_at: datetime | None = Field(default=None, sa_type=UtcTime)
    ended_at: datetime | None = Field(default=None, sa_type=UtcTime)

    seats: list[SeatRow] = Relationship(
        cascade_delete=True, sa_relationship_kwargs={"lazy": "joined", "order_by": "SeatRow.number"}
    )


class Actor(StrEnum):
    PERSON = "person"
    COMPUTER = "computer"
    AUTOMATIC = "automatic"


class LogEntry(Row, table=True):
    """A move, or something else that happened at a table. The key refuses a second writer of a number."""

    __tablename__ = "log"

    table_id: int = Field(foreign_key="tables.id", ondelete="CASCADE", primary_key=True)
    number: int = Field(primary_key=True)
    kind: str
    seat: int | None = None
    person_id: int | None = Field(default=None, foreign_key="persons.id")
    actor: Actor = Field(sa_type=word(Actor))
    action: str = ""
    events: str = "[]"
    at: datetime = Field(sa_type=UtcTime)


class Repeat(StrEnum):
    WEEKLY = "weekly"
    MONTHLY = "monthly"  # on the same weekday, such as the second Friday
    MONTHLY_BY_DATE = "monthly_by_date"


class TournamentRow(Row, table=True):
    """A tournament, a league or a game night. Each date of one that repeats has a row of its own."""

    __tablename__ = "tournaments"
    __table_args__ = (NEVER_REUSE_IDS,)

    id: int = Field(default=None, primary_key=True)
    guild_id: int = Field(sa_type=BigInteger, index=True)
    channel_id: int = Field(sa_type=BigInteger)
    in_threads: bool
    """Otherwise its tables are played in the channel, one after another."""
    locale: str
    name: str = ""
    game: str
    """Empty for a game night."""
    games: list[str] = Field(default_factory=list, sa_type=JSON)
    """Those that a game night offers. Empty means all."""
    options: dict[str, Any] = Field(default_factory=dict, sa_type=JSON)
    pace: Pace = Field(sa_type=word(Pace))
    host_id: int = Field(default=None, foreign_key="persons.id")
    status: Status = Field(default=Status.LOBBY, sa_type=word(Status))
    closed_because: str | None = None
    plan: str
    roll: str = "{}"
    """Who waits, has checked in and has been told what, as `storage.tournaments.Roll`."""
    places: int | None = None
    """None is as many as its system takes."""
    span: int | None = None
    """The days for a league's round, or the hours of a game night. None is the usual."""

    starts_at: datetime | None = Field(default=None, sa_type=UtcTime)
    """None if its host starts it."""
    delayed_until: datetime | None = Field(default=None, sa_type=UtcTime)
    """Because the bot was away."""
    zone: str | None = None
    repeat: Repeat | None = Field(default=None, sa_type=word(Repeat))
    """It passes to the next date's row when that is made."""
    first_at: datetime | None = Field(default=None, sa_type=UtcTime)
    """The date from whose day and time in that zone the later ones follow."""
    started_at: datetime | None = Field(default=None, sa_type=UtcTime)
    due_at: datetime | None = Field(default=None, sa_type=UtcTime)
    """When a sign-up without a start time closes, a league's round is due, or a game night opens no more tables."""
    revision: int = 0
    published: int = 0
