"""Games and guests, as the club's screens name them."""

from sqlmodel import Session

from bot.games import SCREENS
from bot.interactions.refusal import Refusal
from bot.wording import N_, Say, plain
from storage import persons
from storage.models import Person
from storage.results import DOKO


def titles() -> dict[str, str]:
    """Untranslated."""
    return {**{key: screens.title for key, screens in SCREENS.items()}, DOKO: N_("Doppelkopf")}


def title_of(game: str, say: Say) -> str:
    """Results outlast a game that is no longer installed."""
    return say(titles()[game]) if game in titles() else game


def guest_called(session: Session, guild_id: int, name: str) -> Person:
    for guest in persons.guests(session, guild_id):
        if guest.name.casefold() == name.strip().casefold():
            return guest
    raise Refusal("This server has no guest called **{name}**. Pick one of the suggestions.", name=plain(name[:40]))
