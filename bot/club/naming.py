"""Games and people, as the club's screens name them."""

from collections.abc import Iterable

from sqlmodel import Session

from bot.refusal import Refusal
from bot.screens import SCREENS
from bot.screens.contract import Name
from bot.wording import N_, Say, plain
from render.lettering import legible
from storage import persons
from storage.models import Person
from storage.results import DOKO


def titles() -> dict[str, str]:
    """Untranslated."""
    return {**{key: screens.title for key, screens in SCREENS.items()}, DOKO: N_("Doppelkopf")}


def names_of(session: Session, person_ids: Iterable[int | None], say: Say) -> dict[int, Name]:
    names: dict[int, Name] = {}
    for person in persons.by_id(session, person_ids).values():
        bare = person.name or say("Former player")
        names[person.id] = Name(
            bare, plain(bare), legible(bare, person.username, say("Player {number}", number=len(names) + 1))
        )
    return names


def guest_called(session: Session, guild_id: int, name: str) -> Person:
    for guest in persons.guests(session, guild_id):
        if guest.name.casefold() == name.strip().casefold():
            return guest
    raise Refusal("This server has no guest called **{name}**. Pick one of the suggestions.", name=plain(name[:40]))
