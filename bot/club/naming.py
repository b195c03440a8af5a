"""Games and guests, as the club's screens name them."""

from sqlmodel import Session

from bot import games
from bot.interactions.refusal import Refusal
from bot.wording import Say, plain
from storage import persons
from storage.models import Person
from storage.results import DOKO, is_pad


def titles(say: Say) -> dict[str, str]:
    """Of all that has results: the installed games, and the pad."""
    return {key: title_of(key, say) for key in (*games.SCREENS, DOKO)}


def title_of(game: str, say: Say) -> str:
    return say("Doppelkopf pad") if is_pad(game) else games.title_of(game, say)


def guest_called(session: Session, guild_id: int, name: str) -> Person:
    for guest in persons.guests(session, guild_id):
        if guest.name.casefold() == name.strip().casefold():
            return guest
    raise Refusal("This server has no guest called **{name}**. Pick one of the suggestions.", name=plain(name[:40]))
