"""A member and a guest who have one name, and may be one person who would otherwise stand twice on the table."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlmodel import Session

from bot.pads.spelling import folded
from storage import pads, persons
from storage.models import Person


class Namesakes(NamedTuple):
    guest: Person
    member: Person


def may_be_one(session: Session, guest: Person, member: Person) -> bool:
    """Not if the member has denied it, or if the two have sat at one pad."""
    name = folded(member.name)
    if guest.user_id or not guest.name or guest.id in member.is_not:
        return False
    if folded(guest.name) not in (name, name.partition(" ")[0], folded(member.username)):
        return False
    theirs = {row.id for row in pads.with_person(session, guest.id)}
    return bool(theirs) and theirs.isdisjoint(row.id for row in pads.with_person(session, member.id))


def namesakes_of(session: Session, players: Iterable[Person | None]) -> tuple[Namesakes, ...]:
    members = [person for person in players if person and person.user_id]
    guests = persons.guests(session, members[0].guild_id) if members else []
    return tuple(
        Namesakes(guest, member) for member in members for guest in guests if may_be_one(session, guest, member)
    )
