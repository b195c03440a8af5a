"""Queries about a server's Doppelkopf club and its evenings."""

from pydantic import TypeAdapter
from sqlmodel import Session, col, select

from engine.doppelkopf.pad import Settings
from storage import persons
from storage.models import ClubRow, EveningRow, PadRow, Person
from storage.owners import OwnerRows

SETTINGS = TypeAdapter(Settings)
EVENINGS = OwnerRows(EveningRow, col(EveningRow.finished_at).is_(None))


def get(session: Session, guild_id: int) -> ClubRow:
    """To change it, add it to the session."""
    return session.get(ClubRow, guild_id) or ClubRow(guild_id=guild_id)


def settings_of(club: ClubRow) -> Settings | None:
    return SETTINGS.validate_json(club.settings) if club.settings else None


def replace_person(session: Session, person: Person, heir_id: int | None) -> None:
    """Among the regulars. Nobody inherits the treasurer's office."""
    if club := session.get(ClubRow, person.guild_id):
        regulars = (heir_id if each == person.id else each for each in club.regulars)
        club.regulars = list(dict.fromkeys(filter(None, regulars)))
        club.treasurers = [each for each in club.treasurers if each != person.id]


def is_treasurer(session: Session, guild_id: int, user_id: int) -> bool:
    person = persons.find(session, guild_id, user_id)
    return person is not None and person.id in get(session, guild_id).treasurers


def pads_of(session: Session, evening_id: int) -> list[PadRow]:
    """By sitting and table."""
    return list(session.exec(select(PadRow).filter_by(evening_id=evening_id).order_by(col(PadRow.id))))
