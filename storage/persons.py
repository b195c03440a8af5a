"""People, by server."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from sqlmodel import Session, col, select

from storage.models import Person


@dataclass(frozen=True, slots=True)
class Member:
    """Someone as Discord presents them right now."""

    guild_id: int
    user_id: int
    name: str
    username: str
    is_bot: bool = False


def find(session: Session, guild_id: int, user_id: int) -> Person | None:
    return session.exec(select(Person).where(Person.guild_id == guild_id, Person.user_id == user_id)).first()


def as_they_are(session: Session, member: Member) -> Person:
    """For reading: a stranger gets a row that is not stored."""
    return find(session, member.guild_id, member.user_id) or Person(guild_id=member.guild_id, name=member.name)


def meet(session: Session, member: Member) -> Person:
    """The member's row, created if need be, under their present name."""
    person = find(session, member.guild_id, member.user_id) or Person(
        guild_id=member.guild_id, user_id=member.user_id, name=member.name
    )
    person.name = member.name
    person.username = member.username
    session.add(person)
    session.flush()
    return person


def names(session: Session, person_ids: Iterable[int]) -> dict[int, str]:
    return dict(session.exec(select(Person.id, Person.name).where(col(Person.id).in_(set(person_ids)))).all())


def by_id(session: Session, person_ids: Iterable[int | None]) -> dict[int, Person]:
    return {person.id: person for person in session.exec(select(Person).where(col(Person.id).in_(set(person_ids))))}


def on_server(session: Session, guild_id: int) -> list[Person]:
    """Guests first, and the newest of them first."""
    query = select(Person).filter_by(guild_id=guild_id)
    return list(session.exec(query.order_by(col(Person.user_id).is_not(None), col(Person.id).desc())))


def add_guest(session: Session, guild_id: int, name: str) -> Person:
    guest = Person(guild_id=guild_id, name=name)
    session.add(guest)
    session.flush()
    return guest


def guests(session: Session, guild_id: int) -> list[Person]:
    return list(
        session.exec(
            select(Person).filter_by(guild_id=guild_id, user_id=None).where(Person.name != "").order_by(Person.name)
        )
    )


def rename(session: Session, member: Member) -> None:
    if person := find(session, member.guild_id, member.user_id):
        person.name = member.name
        person.username = member.username


def namesakes(session: Session, people: Collection[Person]) -> set[int]:
    """Those of the people, all of one server, who are not alone there with their name."""
    alike = select(Person.id, Person.name).where(col(Person.name).in_({person.name for person in people} - {""}))
    known = dict(session.exec(alike.where(col(Person.guild_id).in_({person.guild_id for person in people}))).all())
    counts = Counter(name.casefold() for name in known.values())
    return {person.id for person in people if counts[person.name.casefold()] > 1}
