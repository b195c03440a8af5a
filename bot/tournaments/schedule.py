"""What happens by itself when its time has come: reminders, the start, and what follows if the bot was away."""

from dataclasses import replace
from datetime import datetime, timedelta
from random import SystemRandom

from bot.tables.clock import UNNOTICED
from bot.tables.table import TOURNAMENT
from bot.tournaments import entries, nights, notices, rounds, series
from bot.tournaments.change import Change, Off, begins_at, check_in_from, lead_of, least_of
from engine.pairings import System
from storage import facts, tables
from storage.models import Status, TournamentRow
from storage.tournaments import News
from storage.unreadable import installed

SIGN_UP = timedelta(days=7)
"""For one that has no start time."""
DELAY = timedelta(minutes=10)
TOO_LATE_LIVE, TOO_LATE_SLOW = timedelta(hours=2), timedelta(days=3)
STILL_THERE = timedelta(minutes=15)
"""For how long after the start that was planned a check-in to live games holds."""


def tick(change: Change) -> None:
    """It can be repeated at any time, and always works out the next time that something is due."""
    if change.row.status is Status.LOBBY:
        _before_the_start(change)
    if change.row.status is Status.PLAYING:
        (nights if change.plan.system is System.NIGHT else rounds).advance(change)
    series.go_on(change)
    notices.release(change)


def runs_out(row: TournamentRow, now: datetime) -> bool:
    """Whether a tick would take something from people for not having acted."""
    due = (begins_at(row) or row.due_at) if row.status is Status.LOBBY else row.due_at
    return row.status in tables.OPEN and due is not None and due <= now


def _before_the_start(change: Change) -> None:
    row = change.row
    roll = change.roll
    if (start := begins_at(row)) is None:
        if change.has_come(row.due_at):
            series.close(change, Off.IDLE)
        return None
    if change.has_come(start):
        return _start_on_time(change)
    missing = [each for each in (*change.plan.entrants, *roll.waiting) if each not in roll.checked_in]
    if change.has_come(check_in_from(row)) and News.REMINDER not in roll.told:
        roll.told.append(News.REMINDER)
        notices.tell(
            change, News.REMINDER, [*missing, *(each for each in roll.followers if each not in roll.checked_in)]
        )
        missing = []  # a last call in the same moment would say nothing new
    if change.has_come(start - lead_of(row).last_call) and News.LAST_CALL not in roll.told:
        roll.told.append(News.LAST_CALL)
        notices.tell(change, News.LAST_CALL, [] if change.plan.system is System.NIGHT else missing)
    return None


def conflicts_of(change: Change) -> list[object]:
    row = change.row
    return list(installed(row.game).house_rules.conflicts(row.options, change.plan.size)) if row.game else []


def _start_on_time(change: Change) -> None:
    """The places of those who have not checked in go to those on the waiting list who have."""
    plan = change.plan
    roll = change.roll
    everyone = [*plan.entrants, *roll.waiting]
    present = [each for each in everyone if plan.system is System.NIGHT or each in roll.checked_in]
    if len(present) < least_of(plan):
        series.close(change, Off.TOO_FEW)
    elif conflicts_of(change):
        series.close(change, Off.RULES)
    else:
        places = entries.places_in(change.row, plan)
        notices.tell(change, News.LEFT_OUT, [each for each in plan.entrants if each not in present])
        change.plan = replace(plan, entrants=tuple(present[:places]))
        roll.waiting = present[places:]
        begin(change)


def begin(change: Change) -> None:
    row = change.row
    roll = change.roll
    entrants = change.plan.entrants
    notices.tell(change, News.NO_PLACE, roll.waiting)
    row.status = Status.PLAYING
    row.started_at = change.now
    row.due_at = None
    roll.waiting = []
    roll.checked_in = []
    roll.told = []
    change.plan = replace(change.plan, entrants=tuple(SystemRandom().sample(entrants, len(entrants))))
    if change.plan.system is System.NIGHT:
        nights.begin(change)


def forgive(change: Change, away_since: datetime) -> None:
    """Nobody loses a place or a game to the time in which the bot was away."""
    row = change.row
    lost = change.now - (facts.end_suspension(change.session, TOURNAMENT, row.id) or away_since)
    if row.status is Status.LOBBY and row.starts_at:
        _make_up_for(change, row.starts_at, lost)
    elif row.due_at and change.plan.system is not System.NIGHT and (lost > UNNOTICED or row.due_at <= change.now):
        row.due_at += lost


def _make_up_for(change: Change, planned: datetime, lost: timedelta) -> None:
    row = change.row
    roll = change.roll
    now = change.now
    lead = lead_of(change.row)
    start = row.delayed_until or planned
    has_missed_the_last_call = now > start - lead.last_call and lost > min(lead.last_call, UNNOTICED)
    if now < start and not has_missed_the_last_call:
        return
    if now - planned > (TOO_LATE_SLOW if row.pace.is_slow else TOO_LATE_LIVE):
        series.close(change, Off.DOWN)
        return
    delay = min(max(DELAY, lost), lead.check_in) if row.pace.is_slow else DELAY
    if now + delay <= start:
        return
    row.delayed_until = now + delay
    if not row.pace.is_slow and now - planned > STILL_THERE:
        roll.checked_in = []
    reminded = [] if News.REMINDER in roll.told else roll.followers
    roll.told = [News.REMINDER, News.LAST_CALL]
    notices.take_back(change, News.REMINDER, News.LAST_CALL, News.NEW_TIME, News.DELAYED)
    notices.tell(change, News.DELAYED, [*change.plan.entrants, *roll.waiting, *reminded])
