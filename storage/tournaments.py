"""Queries about tournaments, leagues and game nights, and their JSON."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from pydantic import TypeAdapter
from sqlmodel import Session, col, func, select

from engine.game import Verdict
from engine.pairings import Plan, System
from storage.models import Result, SeatRow, Status, TableRow, TournamentRow
from storage.owners import OwnerRows
from storage.unreadable import installed


class News(StrEnum):
    """What entrants are mentioned for."""

    REMINDER = "reminder"
    LAST_CALL = "last_call"
    MOVED_UP = "moved_up"
    NEW_TIME = "new_time"
    DELAYED = "delayed"
    LEFT_OUT = "left_out"
    NO_PLACE = "no_place"
    NO_TABLE = "no_table"
    DEADLINE = "deadline"
    CALLED_OFF = "called_off"


@dataclass
class Notice:
    news: News
    people: list[int]
    number: int = 0
    """Tells its message from the others. It is 0 while its people are not to be disturbed."""


@dataclass
class Sitting:
    """Someone at a game night."""

    games: list[str] = field(default_factory=list)
    """Empty means any."""
    table_id: int | None = None
    free_from: datetime | None = None
    last_game: str = ""


@dataclass
class Roll:
    """All that is known of the people beside the plan. Each is a person's id."""

    waiting: list[int] = field(default_factory=list)
    checked_in: list[int] = field(default_factory=list)
    followers: list[int] = field(default_factory=list)
    """They are reminded of every date."""
    guests: dict[int, Sitting] = field(default_factory=dict)
    notices: list[Notice] = field(default_factory=list)
    sent: int = 0
    told: list[News] = field(default_factory=list)
    """What has been told at its time, and must not be again."""
    new_times: int = 0
    dates_missed: int = 0
    """In a row, before this one."""
    followed_at: datetime | None = None
    """The next date, as it was when its own sign-up opened."""

    @property
    def people(self) -> set[int]:
        return {*self.waiting, *self.followers, *(person for notice in self.notices for person in notice.people)}


PLAN, ROLL = TypeAdapter(Plan), TypeAdapter(Roll)
ROWS = OwnerRows(TournamentRow, col(TournamentRow.status).in_((Status.LOBBY, Status.PLAYING)))


def plan_of(row: TournamentRow) -> Plan:
    return PLAN.validate_json(row.plan)


def dump(plan: Plan) -> str:
    return PLAN.dump_json(plan, exclude_defaults=True).decode()


def roll_of(row: TournamentRow) -> Roll:
    return ROLL.validate_json(row.roll)


def dump_roll(roll: Roll) -> str:
    return ROLL.dump_json(roll, exclude_defaults=True).decode()


def is_night(row: TournamentRow) -> bool:
    return not row.game


def require_readable(row: TournamentRow) -> None:
    """A game night does without a game that is gone."""
    if not is_night(row):
        installed(row.game)


def on_server(session: Session, guild_id: int, only_open: bool = True) -> list[TournamentRow]:
    query = select(TournamentRow).filter_by(guild_id=guild_id).order_by(col(TournamentRow.id))
    return list(session.exec(query.where(ROWS.still_open) if only_open else query))


def soonest_first(session: Session, guild_id: int) -> list[TournamentRow]:
    """Of those that are open. One that is under way cannot be missed any more, so it comes last."""
    query = select(TournamentRow).filter_by(guild_id=guild_id).where(ROWS.still_open)
    start = func.coalesce(TournamentRow.starts_at, TournamentRow.due_at)
    return list(session.exec(query.order_by(col(TournamentRow.status) == Status.PLAYING, start, col(TournamentRow.id))))


def tables_of(session: Session, tournament_id: int, only_open: bool = True) -> list[TableRow]:
    query = select(TableRow).filter_by(tournament_id=tournament_id).order_by(col(TableRow.id))
    return list(session.exec(query.filter_by(status=Status.PLAYING) if only_open else query).unique())


def table_names(session: Session, tournament_id: int) -> list[str]:
    return list(session.exec(select(TableRow.name).filter_by(tournament_id=tournament_id)))


def count_without_place(session: Session, tournament_id: int) -> int:
    waiting = {"tournament_id": tournament_id, "status": Status.PLAYING, "place_id": None}
    return session.exec(select(func.count(col(TableRow.id))).filter_by(**waiting)).one()


def places(session: Session, tournament_id: int) -> dict[int, int | None]:
    """By table, where those are played that have not ended."""
    query = select(TableRow.id, TableRow.place_id).filter_by(tournament_id=tournament_id, status=Status.PLAYING)
    return dict(session.exec(query).all())


def _results(session: Session, tournament_id: int) -> Sequence[Result]:
    """Of its tables at which someone has moved."""
    was_begun = select(SeatRow.id).where(SeatRow.table_id == TableRow.id, SeatRow.has_moved).exists()
    query = select(Result).where(Result.game == TableRow.game, Result.owner_id == TableRow.id)
    return session.exec(query.where(TableRow.tournament_id == tournament_id, was_begun)).all()


def games_played(session: Session, tournament_id: int) -> Counter[str]:
    """By game, the tables that were played to a result."""
    return Counter({result.owner_id: result.game for result in _results(session, tournament_id)}.values())


def wins(session: Session, tournament_id: int) -> Counter[int]:
    """By person."""
    won = (result for result in _results(session, tournament_id) if result.verdict is Verdict.WON)
    return Counter(result.person_id for result in won if result.person_id)


def still_to_seat(row: TournamentRow) -> set[int]:
    """The persons for whom it may open another table."""
    if row.status is not Status.PLAYING:
        return set()
    plan = plan_of(row)
    if plan.system is System.NIGHT:
        return set(roll_of(row).guests) if row.due_at else set()
    return set() if len(plan.rounds) == plan.length else set(plan.field)


def forget(row: TournamentRow, person_id: int) -> None:
    """Their place in the plan stays, as other people's opponent."""
    roll = roll_of(row)
    for people in (roll.waiting, roll.checked_in, roll.followers, *(notice.people for notice in roll.notices)):
        people[:] = [other for other in people if other != person_id]
    roll.guests.pop(person_id, None)
    row.roll = dump_roll(roll)
    if row.host_id == person_id and row.status not in (Status.LOBBY, Status.PLAYING):
        row.zone = None
