"""A tournament, league or game night, as stored and while one transaction changes it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from sqlmodel import Session

from bot.interactions.refusal import Refusal
from bot.tables.table import Edit
from engine.pairings import Plan, System
from storage import persons, tables, tournaments
from storage.models import Pace, Status, TournamentRow
from storage.persons import Member
from storage.tournaments import Roll

MOST_OPEN = 25
"""On one server."""
MOST_ENTRANTS = 128
MOST_IN_A_LEAGUE = 20
USUAL_SPAN = {System.LEAGUE: 7, System.NIGHT: 3}


class Off(StrEnum):
    """Why it closed without being played to its end."""

    HOST = "host"
    SKIPPED = "skipped"
    ENDED = "ended"
    TOO_FEW = "too_few"
    RULES = "rules"
    DOWN = "down"
    IDLE = "idle"
    NO_PLACE = "no_place"
    BROKEN = "broken"


class Lead(NamedTuple):
    """How long before the start."""

    check_in: timedelta
    last_call: timedelta


LIVE = Lead(timedelta(minutes=30), timedelta(minutes=5))
SLOW = Lead(timedelta(days=1), timedelta(hours=3))


def lead_of(row: TournamentRow) -> Lead:
    return SLOW if row.pace.is_slow else LIVE


def begins_at(row: TournamentRow) -> datetime | None:
    return row.delayed_until or row.starts_at


def check_in_from(row: TournamentRow) -> datetime | None:
    """A game night has no check-in, and reminds its guests at that time."""
    return row.starts_at and row.starts_at - lead_of(row).check_in


def is_near(row: TournamentRow, now: datetime) -> bool:
    opening = check_in_from(row)
    return opening is not None and opening <= now


def least_of(plan: Plan) -> int:
    return 2 if plan.system is System.NIGHT else 3


def most_of(plan: Plan) -> int:
    return MOST_IN_A_LEAGUE if plan.system is System.LEAGUE else MOST_ENTRANTS


def span_of(row: TournamentRow, plan: Plan) -> int:
    return row.span or USUAL_SPAN[plan.system]


def paces_for(system: System) -> list[Pace]:
    """Without a clock, one table could keep all others waiting for good."""
    paces: list[Pace] = [pace for pace in Pace if pace is not Pace.NO_CLOCK]
    if system in (System.LEAGUE, System.NIGHT):
        return [pace for pace in paces if pace.is_slow == (system is System.LEAGUE)]
    return paces


def is_in(plan: Plan, person_id: int | None) -> bool:
    return person_id in plan.entrants and person_id not in plan.withdrawn


def stored(session: Session, tournament_id: int) -> TournamentRow:
    if (row := session.get(TournamentRow, tournament_id)) is None:
        raise Refusal("That tournament no longer exists. `/tournament` opens another.")
    tournaments.require_readable(row)
    return row


def require_status(row: TournamentRow, *statuses: Status) -> None:
    if row.status not in tables.OPEN:
        raise Refusal("That is over. `/tables` shows what is coming up.")
    if row.status not in statuses:
        raise Refusal("That has begun, so its sign-up is closed and its rules stand.")


def require_host(session: Session, row: TournamentRow, member: Member, is_manager: bool) -> None:
    if not is_manager and persons.as_they_are(session, member).id != row.host_id:
        raise Refusal("Only the host, or a server manager, can do that.")


@dataclass
class Change:
    session: Session
    now: datetime
    row: TournamentRow
    plan: Plan
    roll: Roll
    settle: Callable[[Edit], object]
    """Completes the transaction of a table that it deals or changes."""
    tables: list[int] = field(default_factory=list)
    """Those that it has dealt or changed."""
    successor: TournamentRow | None = None
    due: datetime | None = None

    def wake_by(self, due: datetime | None) -> None:
        self.due = min(filter(None, (self.due, due)), default=None)

    def has_come(self, moment: datetime | None) -> bool:
        """If it has not, it is woken then."""
        if moment and moment > self.now:
            self.wake_by(moment)
        return moment is not None and moment <= self.now

    def require(self, *statuses: Status) -> None:
        require_status(self.row, *statuses)

    def require_host(self, member: Member, is_manager: bool, *statuses: Status) -> None:
        self.require(*statuses)
        require_host(self.session, self.row, member, is_manager)

    def commit_table(self, edit: Edit) -> None:
        self.settle(edit)
        self.tables.append(edit.row.id)
