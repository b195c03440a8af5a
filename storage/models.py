"""The database's tables. A change here needs a migration; a test compares the two."""

from datetime import UTC, date, datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import JSON, BigInteger, DateTime, Dialect, Enum, Index, MetaData, TypeDecorator, UniqueConstraint
from sqlmodel import Field, Relationship, SQLModel

from engine.game import Verdict

# SQLite can drop or alter a constraint only if it has a name.
NAMES = {
    "pk": "pk_%(table_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    "ix": "ix_%(table_name)s_%(column_0_N_name)s",
}

# Without this SQLite reuses a deleted row's id, and an old button would reach a new table.
NEVER_REUSE_IDS = {"sqlite_autoincrement": True}


class Row(SQLModel):
    metadata = MetaData(naming_convention=NAMES)

    # SQLModel's own would tell Pydantic of each change too, which nothing here asks and which doubles its cost.
    __setattr__ = object.__setattr__  # type: ignore[assignment]


class UtcTime(TypeDecorator[datetime]):
    """Stored without a zone, because SQLite has none, and always handed back in UTC."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def word(choices: type[StrEnum]) -> Any:
    """A column that holds an enum's value as plain text, so that a new value needs no migration."""
    return Enum(choices, native_enum=False, length=16, values_callable=lambda members: [m.value for m in members])


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    CLOSED = "closed"  # before its game was played out


class Pace(StrEnum):
    """Fastest first."""

    FAST = "fast"
    LIVE = "live"
    CALM = "calm"
    SAME_DAY = "same_day"
    RELAXED = "relaxed"
    LEISURELY = "leisurely"
    NO_CLOCK = "no_clock"

    @property
    def is_slow(self) -> bool:
        """Whether people come and go between their moves, rather than stay at the table."""
        return self not in (Pace.FAST, Pace.LIVE, Pace.CALM)


class Control(StrEnum):
    """Who makes a seat's moves. In all but the first case it is the computer."""

    PERSON = "person"
    COMPUTER = "computer"
    AUTOPILOT = "autopilot"
    STAND_IN = "stand_in"
    LEFT = "left"


class Actor(StrEnum):
    PERSON = "person"
    COMPUTER = "computer"
    AUTOMATIC = "automatic"


class Remark(StrEnum):
    """Why a seat's result may not be what the cards gave."""

    LEFT = "left"
    RESIGNED = "resigned"
    DROPPED = "dropped"
    TIMED_OUT = "timed_out"
    CARRIED = "carried"  # the computer made most of its moves


class Occasion(StrEnum):
    """What someone is mentioned for, before a game."""

    INVITATION = "invitation"
    REMATCH = "rematch"
    CALL = "call"  # they have asked to hear of new tables
    REMOVED = "removed"
    DECLINED = "declined"
    READY = "ready"
    CLOSING = "closing"


class Uncounted(StrEnum):
    """Why a pad does not count for the server's table of points."""

    COMPUTER = "computer"
    PRACTICE = "practice"
    LEFT = "left"
    STOOD_IN = "stood_in"
    HINTS = "hints"
    TWICE = "twice"  # an imported pad that is on the table already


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


class Repeat(StrEnum):
    WEEKLY = "weekly"
    MONTHLY = "monthly"  # on the same weekday, such as the second Friday
    MONTHLY_BY_DATE = "monthly_by_date"


class Honour(StrEnum):
    """What a title was won in."""

    TOURNAMENT = "tournament"
    LEAGUE = "league"
    SEASON = "season"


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
