"""Who runs the club, and the fields in which many people are named at once."""

from collections.abc import Sequence

from sqlmodel import Session

from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.pads import roster
from bot.pads.screens.players import Kept
from bot.screen import MOST_CHOICES, PickedMembers, Typed
from bot.wording import Say
from engine.doppelkopf.draw import AT_AN_EVENING
from storage import clubs, persons
from storage.models import Person

MOST = AT_AN_EVENING[-1]


def is_officer(session: Session, request: Request) -> bool:
    return request.is_manager or clubs.is_treasurer(session, request.member.guild_id, request.member.user_id)


def require_officer(session: Session, request: Request) -> None:
    if not is_officer(session, request):
        raise Refusal("Only a treasurer or a server manager can do that. `/doko club` shows who they are.")


def with_ids(session: Session, person_ids: Sequence[int]) -> list[Person]:
    found = persons.by_id(session, person_ids)
    return [found[person_id] for person_id in person_ids if person_id in found and found[person_id].name]


def regulars(session: Session, guild_id: int) -> list[Person]:
    return with_ids(session, clubs.get(session, guild_id).regulars)


def fields(people: Sequence[Person], kept: Kept, say: Say, for_many: bool = True) -> list[Typed | PickedMembers]:
    """Filled in with these people. Discord lets one field pick 25."""
    users = [person.user_id for person in people if person.user_id]
    first = [int(user) for user in kept["members"]] if "members" in kept else users[:MOST_CHOICES]
    more = [int(user) for user in kept["more"]] if "more" in kept else users[MOST_CHOICES:]
    guests = "".join(kept.get("guests", "\n".join(person.name for person in people if not person.user_id)))
    return [
        PickedMembers("members", say("Members"), None, MOST_CHOICES, first),
        *(
            [PickedMembers("more", say("More members"), say("Only if there are more than 25."), MOST_CHOICES, more)]
            if for_many
            else []
        ),
        Typed("guests", say("Guests"), guests, say("Those who are not on this server, one to a line."), 1400, True),
    ]


def named_in(session: Session, request: Request, known: Sequence[Person]) -> list[Person]:
    """A typed name means one of the `known` before anyone else, and a new guest if nobody has it."""
    picked = roster.met(session, [*request.picked_members("members"), *request.picked_members("more")])
    names = list(filter(None, roster.lines_of(request.typed("guests"))))
    if (count := len({person.id for person in picked}) + len(names)) > MOST:
        raise Refusal("That is {count} people, and I take {most} at most.", count=count, most=MOST)
    typed = roster.identify(session, request.member, names, [*picked, *known], request.say)
    return list({person.id: person for person in (*picked, *filter(None, typed))}.values())
