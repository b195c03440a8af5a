"""Stored people, as screens name them."""

from collections.abc import Iterable

from sqlmodel import Session

from bot.games.contract import Name
from bot.wording import Say, plain
from render.lettering import legible
from storage import persons


def names_of(session: Session, person_ids: Iterable[int | None], say: Say) -> dict[int, Name]:
    """Where two on the server have one name, a member's username follows it, and a guest is called one."""
    names = dict[int, Name]()
    people = persons.by_id(session, person_ids).values()
    namesakes = persons.namesakes(session, people)
    for person in people:
        bare = person.name or say("Former player")
        if person.id in namesakes:
            bare = f"{bare} ({person.username})" if person.user_id else say("{name} (guest)", name=bare)
        names[person.id] = Name(
            bare, plain(bare), legible(bare, person.username, say("Player {number}", number=len(names) + 1))
        )
    return names
