"""What a host, or a server manager, can change."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from bot.house_rules import offers
from bot.house_rules.words import Unplayable
from bot.interactions.refusal import Refusal
from bot.tournaments import entries, notices, schedule, series
from bot.tournaments.change import Change, Off, is_near, least_of, most_of, require_status
from bot.wording import N_
from engine.game import Options
from engine.pairings import Plan
from storage import persons, tables
from storage.models import Pace, Repeat, Status, TournamentRow
from storage.persons import Member
from storage.tournaments import News
from storage.unreadable import installed

LONGEST_NAME = 40
MOST_NEW_TIMES = 5
"""For one date, since each mentions all who have signed up."""


class Host(NamedTuple):
    """Whoever claims to be."""

    member: Member
    is_manager: bool


class Details(NamedTuple):
    name: str
    repeat: Repeat | None
    starts_at: datetime | None = None
    """None leaves it as it is."""
    zone: str | None = None
    places: int | None = None


def tidy_name(typed: str | None) -> str:
    if len(name := " ".join((typed or "").split())) > LONGEST_NAME:
        raise Refusal("A name can have {most} characters. Please pick a shorter one.", most=LONGEST_NAME)
    return name


def require_a_time_to_repeat(repeat: Repeat | None, has_a_time: bool) -> None:
    if repeat and not has_a_time:
        raise Refusal("To repeat, it needs a start time, such as Fri 20:00.")


def edit(change: Change, host: Host, details: Details) -> None:
    """Once it has begun, only its name can change, and whether it comes again."""
    change.require_host(*host, *tables.OPEN)
    row = change.row
    if details.starts_at:
        change.require(Status.LOBBY)
        row.zone = details.zone
        _move(change, details.starts_at)
    if row.status is Status.LOBBY:
        _set_places(change, details.places)
        require_a_time_to_repeat(details.repeat, row.starts_at is not None)
    has_successor = row.status is Status.PLAYING and row.repeat is None
    if details.repeat != row.repeat and not has_successor:
        row.repeat = details.repeat
        row.first_at = row.starts_at
    row.name = tidy_name(details.name)


def _move(change: Change, start: datetime) -> None:
    row = change.row
    if start == row.starts_at:
        return
    checked_in = change.roll.checked_in
    concerned = _check_in_afresh(change)
    row.starts_at = row.first_at = start
    row.delayed_until = row.due_at = None
    if is_near(row, change.now):  # check-ins hold, and the reminder tells the others
        change.roll.checked_in = checked_in
        concerned = [each for each in concerned if each in checked_in]
    notices.tell(change, News.NEW_TIME, concerned)


def _check_in_afresh(change: Change) -> list[int]:
    """Gives those whom that concerns."""
    roll = change.roll
    concerned = [each for each in (*change.plan.entrants, *roll.waiting) if each != change.row.host_id]
    if concerned or roll.followers:
        if roll.new_times >= MOST_NEW_TIMES:
            raise Refusal("One date can move {most} times, because that mentions everyone.", most=MOST_NEW_TIMES)
        roll.new_times += 1
    roll.checked_in = []
    roll.told = []
    notices.take_back(change, News.REMINDER, News.LAST_CALL, News.NEW_TIME, News.DELAYED)
    return concerned


def _set_places(change: Change, places: int | None) -> None:
    plan = change.plan
    least = max(least_of(plan), len(plan.entrants))
    if places is not None and not least <= places <= most_of(plan):
        raise Refusal(
            "It can have {least} to {most} places, with {count} signed up.",
            least=least,
            most=most_of(plan),
            count=len(plan.entrants),
        )
    change.row.places = places
    entries.fill_places(change)


def set_options(change: Change, host: Host, changes: Options) -> None:
    change.require_host(*host, Status.LOBBY)
    game = installed(change.row.game)
    change.row.options = game.house_rules.restore({**change.row.options, **changes})
    offers.remember(persons.meet(change.session, host.member), game, change.row.options)


def set_size(change: Change, host: Host, size: int) -> None:
    change.require_host(*host, Status.LOBBY)
    change.plan = replace(change.plan, size=size)


def set_pace(change: Change, host: Host, pace: Pace) -> None:
    change.require_host(*host, Status.LOBBY)
    was_near = is_near(change.row, change.now)
    change.row.pace = pace
    if was_near and not is_near(change.row, change.now):
        _check_in_afresh(change)


def set_span(change: Change, host: Host, span: int) -> None:
    change.require_host(*host, Status.LOBBY)
    change.row.span = span


def set_games(change: Change, host: Host, games: Sequence[str]) -> None:
    change.require_host(*host, *tables.OPEN)
    change.row.games = list(games)


def require_startable(row: TournamentRow, plan: Plan) -> None:
    require_status(row, Status.LOBBY)
    if row.game and (conflicts := installed(row.game).house_rules.conflicts(row.options, plan.size)):
        raise Unplayable(row.game, conflicts, N_("So it cannot start yet. Change the seats or the **House rules**."))
    if len(plan.entrants) < least_of(plan):
        raise Refusal("It needs {least} players. Wait for more to sign up.", least=least_of(plan))


def start(change: Change, host: Host) -> None:
    """With all who have signed up, checked in or not."""
    change.require_host(*host, Status.LOBBY)
    require_startable(change.row, change.plan)
    schedule.begin(change)


def call_off(change: Change, host: Host, for_good: bool) -> None:
    change.require_host(*host, *tables.OPEN)
    of_a_series = Off.ENDED if for_good else Off.SKIPPED
    series.close(change, of_a_series if change.row.repeat else Off.HOST)
