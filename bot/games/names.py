"""Stored people, as screens name them."""

from collections.abc import Iterable

from sqlmodel import Session

from bot.games.contract import Name
from bot.wording import Say, plain
from render.lettering import legible
from storage import persons


def names_of(session: Session, person_ids: Iterable[int | None], say: Say) -> dict[int, Name]:
    names: dict[int, Name] = {}
    for person in persons.by_id(session, person_ids).values():
        bare = person.name or say("Former player")
        names[person.id] = Name(
            bare, plain(bare), legible(bare, person.username, say("Player {number}", number=len(names) + 1))
        )
    return names
