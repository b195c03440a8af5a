"""Signing up, the waiting list, checking in, coming late and withdrawing."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from enum import Enum, auto

from bot.interactions.refusal import Refusal
from bot.tournaments import notices
from bot.tournaments.change import Change, is_in, is_near, most_of
from engine.pairings import Plan, System
from storage import persons, tables
from storage.models import Person, Status, TournamentRow
from storage.persons import Member
from storage.tournaments import News, Roll, Sitting

MOST_WAITING = 128
MOST_FOLLOWERS = 300
TO_PICK_GAMES = timedelta(seconds=30)


class Place(Enum):
    """Where someone stands."""

    OUT = auto()
    WAITING = auto()
    ENTERED = auto()


def place_of(plan: Plan, roll: Roll, person_id: int | None) -> Place:
    if is_in(plan, person_id):
        return Place.ENTERED
    return Place.WAITING if person_id in roll.waiting else Place.OUT


def places_in(row: TournamentRow, plan: Plan) -> int:
    return row.places or most_of(plan)


def free_places(row: TournamentRow, plan: Plan) -> int:
    taken = len(plan.entrants) - len(plan.withdrawn) * (plan.system is System.NIGHT)
    return max(0, places_in(row, plan) - taken)


def takes_late_entries(row: TournamentRow, plan: Plan) -> bool:
    is_seating = plan.system is System.NIGHT and row.due_at is not None
    return row.status is Status.PLAYING and (is_seating or plan.takes_late_entries) and free_places(row, plan) > 0


def join(change: Change, member: Member) -> None:
    """Near the start it also checks them in. A second tap changes nothing."""
    change.require(*tables.OPEN)
    person = persons.meet(change.session, member)
    roll = change.roll
    if change.row.status is Status.PLAYING:
        return _come_late(change, person.id)
    if place_of(change.plan, roll, person.id) is Place.OUT:
        _enter(change, person.id)
    if is_near(change.row, change.now) and person.id not in roll.checked_in:
        roll.checked_in.append(person.id)
    return None


def _enter(change: Change, person_id: int) -> None:
    if free_places(change.row, change.plan):
        change.plan = replace(change.plan, entrants=(*change.plan.entrants, person_id))
    elif len(change.roll.waiting) < MOST_WAITING:
        change.roll.waiting.append(person_id)
    else:
        raise Refusal("All places are taken, and so are the {most} on the waiting list.", most=MOST_WAITING)
    if change.plan.system is System.NIGHT:
        change.roll.guests[person_id] = Sitting()
    find_a_host(change)


def _come_late(change: Change, person_id: int) -> None:
    plan = change.plan
    if is_in(plan, person_id):
        return
    if not takes_late_entries(change.row, plan):
        raise Refusal("That has begun, and takes nobody in any more. `/tables` shows what is coming up.")
    if plan.system is System.NIGHT:
        seated_at = tables.open_with(change.session, change.row.guild_id, person_id)
        own = next((table.id for table in seated_at if table.tournament_id == change.row.id), None)
        change.roll.guests[person_id] = Sitting(table_id=own, free_from=None if own else change.now + TO_PICK_GAMES)
    if person_id in plan.withdrawn:
        change.plan = replace(plan, withdrawn=tuple(other for other in plan.withdrawn if other != person_id))
    else:
        change.plan = replace(plan, entrants=(*plan.entrants, person_id), late=plan.late + 1)


def find_a_host(change: Change, going: int | None = None) -> None:
    """Whoever has set a time need not play. But a sign-up without one needs someone there to start it."""
    row = change.row
    plan = change.plan
    is_known = change.session.get_one(Person, row.host_id).user_id is not None and row.host_id != going
    if not (is_known and (row.starts_at or is_in(plan, row.host_id))):
        row.host_id = next((other for other in plan.entrants if is_in(plan, other)), row.host_id)


def fill_places(change: Change) -> None:
    moving_up = change.roll.waiting[: free_places(change.row, change.plan)]
    change.roll.waiting = change.roll.waiting[len(moving_up) :]
    change.plan = replace(change.plan, entrants=(*change.plan.entrants, *moving_up))
    notices.tell(change, News.MOVED_UP, moving_up)


def require_entered(plan: Plan, roll: Roll, person_id: int | None) -> None:
    if place_of(plan, roll, person_id) is Place.OUT:
        raise Refusal("You are not signed up for this.")


def withdraw(change: Change, person_id: int) -> None:
    change.require(*tables.OPEN)
    require_entered(change.plan, change.roll, person_id)
    _take_off(change, person_id)


def release(change: Change, person_id: int) -> None:
    """They are about to be forgotten."""
    if place_of(change.plan, change.roll, person_id) is not Place.OUT:
        _take_off(change, person_id)
    find_a_host(change, going=person_id)


def _take_off(change: Change, person_id: int) -> None:
    plan = change.plan
    roll = change.roll
    roll.guests.pop(person_id, None)
    if change.row.status is Status.LOBBY:
        roll.waiting = [other for other in roll.waiting if other != person_id]
        roll.checked_in = [other for other in roll.checked_in if other != person_id]
        change.plan = replace(plan, entrants=tuple(other for other in plan.entrants if other != person_id))
        fill_places(change)
    else:
        change.plan = replace(plan, withdrawn=(*plan.withdrawn, person_id))
    find_a_host(change)


def pick_games(change: Change, member: Member, games: Sequence[str]) -> None:
    change.require(*tables.OPEN)
    person_id = persons.meet(change.session, member).id
    require_entered(change.plan, change.roll, person_id)
    change.roll.guests[person_id].games = list(games)


def follow(change: Change, member: Member, wanted: bool) -> None:
    if change.row.repeat is None:
        raise Refusal("No date follows this one here. If another sign-up is open, ask for reminders there.")
    person_id = persons.meet(change.session, member).id
    roll = change.roll
    others = [other for other in roll.followers if other != person_id]
    if wanted and len(others) >= MOST_FOLLOWERS:
        raise Refusal("I remind {most} people of this already, which is the limit.", most=MOST_FOLLOWERS)
    roll.followers = [*others, person_id] if wanted else others
