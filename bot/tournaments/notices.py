"""Whom a tournament mentions, and when. Its tables call their own players."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import timedelta

from bot.screen import in_rows
from bot.tables.rest import Rest
from bot.tournaments.change import Change, begins_at, is_in, is_near
from storage import persons
from storage.models import Person, Status
from storage.tournaments import News, Notice

MOST_MENTIONED = 60
"""In one message, whose text they must leave room for."""
AN_EVENING = timedelta(hours=2)
STALE = timedelta(days=1)
BEFORE_THE_START = (News.REMINDER, News.LAST_CALL, News.MOVED_UP, News.NEW_TIME, News.DELAYED)


def tell(change: Change, news: News, people: Iterable[int]) -> None:
    if wanted := list(dict.fromkeys(people)):
        change.roll.notices.append(Notice(news, wanted))


def take_back(change: Change, *news: News) -> None:
    change.roll.notices = [notice for notice in change.roll.notices if notice.news not in news]


def _still_concerns(change: Change, news: News, person_id: int) -> bool:
    row = change.row
    roll = change.roll
    if news in BEFORE_THE_START and row.status is not Status.LOBBY:
        return False
    match news:
        case News.MOVED_UP:
            return is_in(change.plan, person_id)
        case News.NO_TABLE:
            sitting = roll.guests.get(person_id)
            is_seating = row.status is Status.PLAYING and row.due_at is not None and change.now < row.due_at
            return is_seating and sitting is not None and sitting.table_id is None
        case News.DEADLINE:
            return row.status is Status.PLAYING
        case News.LEFT_OUT | News.NO_PLACE:
            return not is_in(change.plan, person_id)
    return True


def _may_disturb(change: Change, person: Person) -> bool:
    """Whoever has signed up for a live game is told of it around its start, at any hour."""
    row = change.row
    is_on = row.starts_at is not None and is_near(row, change.now) and change.now < row.starts_at + AN_EVENING
    is_at_hand = is_on and not row.pace.is_slow and is_in(change.plan, person.id)
    return is_at_hand or change.has_come(Rest.of(person).end_from(change.now))


def _can_wait_for(change: Change, person: Person) -> bool:
    """News of a sign-up is of no use after its start, and no other after a day."""
    row = change.row
    up_at = Rest.of(person).end_from(change.now)
    if row.status is Status.LOBBY:
        return up_at < (begins_at(row) or row.due_at or change.now)
    return up_at < change.now + STALE


def release(change: Change) -> None:
    """What is owed to people who are up goes out with this change, and the rest when they are."""
    roll = change.roll
    kept = list[Notice]()
    for notice in roll.notices:
        people = [each for each in notice.people if _still_concerns(change, notice.news, each)]
        if notice.number:
            kept.append(replace(notice, people=people))
            continue
        known = [person for person in persons.by_id(change.session, people).values() if person.user_id]
        up = [person.id for person in known if _may_disturb(change, person)]
        for batch in in_rows(up, MOST_MENTIONED):
            roll.sent += 1
            kept.append(Notice(notice.news, batch, roll.sent))
        kept.append(
            Notice(notice.news, [each.id for each in known if each.id not in up and _can_wait_for(change, each)])
        )
    roll.notices = [notice for notice in kept if notice.people]
