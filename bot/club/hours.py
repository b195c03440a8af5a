"""Changing when someone is not to be disturbed, within their allowance, and what that does to their clocks."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta

from sqlmodel import Session

from bot.interactions.refusal import Refusal
from bot.tables import clock
from bot.tables.rest import DAY, Rest, Spell
from bot.tables.table import Edit, Table
from bot.wording import plain, stamp
from storage import persons, tables
from storage.models import Person, Status
from storage.persons import Member
from storage.unreadable import Unreadable

MOST_QUIET_HOURS = 12
CHANGES_A_WEEK = 10
"""Or someone could keep the night just ahead of them, and never run out of time."""
AWAY_A_YEAR = timedelta(days=30)
WEEK, YEAR = timedelta(days=7), timedelta(days=365)

Change = Callable[[Person, datetime], None]


def change(session: Session, now: datetime, member: Member, work: Change) -> list[Edit]:
    """It holds from now on: each of their slow clocks keeps the time that it has left."""
    person = persons.meet(session, member)
    edits = []
    before = Rest.of(person)
    work(person, now)
    for row in tables.open_with(session, member.guild_id, person.id):
        with suppress(Unreadable):
            edits.append(edit := Edit(session, Table.load(session, row.id), now))
            seat = edit.table.require_seat(member.user_id)
            if row.pace.is_slow and not seat.late:
                clock.go_on(seat, now, now, before, Rest.of(person))
            if row.pace.is_slow and (row.status is Status.PLAYING or row.host_id == person.id):
                edit.touch()
    return edits


def _count_a_change(person: Person, now: datetime) -> None:
    recent = [at for at in map(datetime.fromisoformat, person.hours_changed) if at > now - WEEK]
    if len(recent) >= CHANGES_A_WEEK:
        raise Refusal(
            "Your time zone and quiet hours can change {most} times a week. The next change is possible {when}.",
            most=CHANGES_A_WEEK,
            when=stamp(recent[0] + WEEK, "R"),
        )
    person.hours_changed = [at.isoformat() for at in (*recent, now)]


def set_zone(person: Person, now: datetime, zone: str) -> None:
    if person.quiet_from is not None and zone != person.time_zone:
        _count_a_change(person, now)
    person.time_zone = zone


def set_quiet(person: Person, now: datetime, hours: tuple[int, int] | None) -> None:
    if hours and person.time_zone is None:
        raise Refusal("Pick your time zone first, so that I know when those hours are.")
    if hours and hours != (person.quiet_from, person.quiet_until):
        _count_a_change(person, now)
    person.quiet_from, person.quiet_until = hours or (None, None)


def away_left(person: Person, now: datetime) -> timedelta:
    spells = Rest.of(person).away
    return AWAY_A_YEAR - sum((end - max(begin, now - YEAR) for begin, end in spells if end > now - YEAR), timedelta(0))


def come_back(person: Person, now: datetime) -> None:
    """What they have not used is theirs again."""
    _store(person, [Spell(begin, min(end, now)) for begin, end in Rest.of(person).away if end > now - YEAR])


def go_away(person: Person, now: datetime, days: int) -> None:
    """From now, instead of what is left of any earlier time away."""
    come_back(person, now)
    if days * DAY > (left := away_left(person, now)):
        raise Refusal(
            "That is more than you have left: {left} of {most} days away in a year.",
            left=left.days,
            most=AWAY_A_YEAR.days,
        )
    _store(person, [*Rest.of(person).away, Spell(now, now + days * DAY)])


def _store(person: Person, spells: list[Spell]) -> None:
    person.away = [[moment.isoformat() for moment in spell] for spell in spells]


def hours_in(typed: str) -> tuple[int, int]:
    found = re.fullmatch(
        r"(\d\d?)(?:[:.]00)?\s*(?:-|–|to|bis)\s*(\d\d?)(?:[:.]00)?(?:\s*uhr)?", typed.strip().casefold()
    )
    if not found or max(hours := (int(found[1]), int(found[2]))) > 24:
        raise Refusal(
            "I cannot read **{typed}** as quiet hours. Type two full hours from 0 to 24, such as 22-7.",
            typed=plain(typed),
        )
    begin, end = (hour % 24 for hour in hours)
    if not 0 < (end - begin) % 24 <= MOST_QUIET_HOURS:
        raise Refusal(
            "Quiet hours can last 1 to {most} hours, and **{typed}** does not. Count the hours to 24, as in 22-7.",
            most=MOST_QUIET_HOURS,
            typed=plain(typed),
        )
    return begin, end
