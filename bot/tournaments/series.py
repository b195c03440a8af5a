"""The end of one date, and the sign-up for the next."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.tournaments import notices, times
from bot.tournaments.change import MOST_OPEN, Change, Off
from engine.pairings import System
from storage import tables, tournaments
from storage.models import Status, TournamentRow
from storage.tournaments import News, Roll

MOST_DATES_MISSED = 6
"""In a row, for want of players. After that, nobody seems to want it."""
SIGN_UP_AT_LEAST = timedelta(days=2)
PASSED_ON = {
    *("guild_id", "channel_id", "in_threads", "locale", "name", "game", "games", "options", "pace", "host_id"),
    *("places", "span", "zone", "repeat", "first_at"),
}


def next_date(row: TournamentRow, now: datetime) -> datetime | None:
    if not (row.repeat and row.first_at and row.zone and row.starts_at):
        return None
    return times.next_date(row.first_at, row.zone, row.repeat, max(now, row.starts_at))


def is_given_up(row: TournamentRow, roll: Roll) -> bool:
    return row.closed_because == Off.TOO_FEW and roll.dates_missed + 1 >= MOST_DATES_MISSED


def close(change: Change, because: Off) -> None:
    """Games under way are played to their end."""
    row = change.row
    if row.status not in tables.OPEN:
        return
    if row.status is Status.LOBBY and row.starts_at and because is not Off.NO_PLACE:
        knows = row.host_id if because in (Off.HOST, Off.SKIPPED, Off.ENDED) else None
        signed_up = [*change.plan.entrants, *change.roll.waiting]
        notices.tell(change, News.CALLED_OFF, [each for each in signed_up if each != knows])
    row.status = Status.CLOSED
    row.closed_because = because
    if because in (Off.ENDED, Off.NO_PLACE) or is_given_up(row, change.roll):
        row.repeat = None


def _may_overlap(change: Change, date: datetime) -> bool:
    """Leagues would pile up, so each waits for the one before."""
    if change.plan.system is System.LEAGUE or not change.has_come(date - SIGN_UP_AT_LEAST):
        return False
    return len(tournaments.ROWS.open_on(change.session, change.row.guild_id)) < MOST_OPEN


def go_on(change: Change) -> None:
    """The next sign-up opens when this date is over or, if that takes long, in good time before its own."""
    row = change.row
    roll = change.roll
    if row.status is Status.LOBBY or (date := next_date(row, change.now)) is None:
        if row.status not in tables.OPEN:
            roll.followers = []
        return
    if row.status is Status.PLAYING and not _may_overlap(change, date):
        return
    missed = 0 if row.started_at else roll.dates_missed + (row.closed_because == Off.TOO_FEW)
    plan = replace(change.plan, entrants=(), withdrawn=(), rounds=(), fixtures=(), late=0)
    change.successor = TournamentRow(
        **row.model_dump(include=PASSED_ON),
        starts_at=date,
        plan=tournaments.dump(plan),
        roll=tournaments.dump_roll(Roll(followers=roll.followers, dates_missed=missed)),
        revision=1,
    )
    row.repeat = None
    roll.followers = []
    roll.followed_at = date
