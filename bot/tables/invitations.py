"""Inviting people to a lobby. An invitation is a seat that is kept until its person answers."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from sqlmodel import Session

from bot.interactions.refusal import Refusal
from bot.tables import lobby, mentioning
from bot.tables.table import Edit, Entry, host_of, most_seats
from bot.wording import plain
from storage import mentions, persons
from storage.models import Occasion
from storage.persons import Member

SENT_AN_HOUR = 30
GOT_AN_HOUR = 10
FROM_ONE_PERSON_AN_HOUR = 3


def invite(edit: Edit, member: Member, guests: Sequence[Member]) -> None:
    """All of them, or none."""
    row = edit.row
    host = persons.meet(edit.session, member)
    lobby.as_host(edit, member)
    if len(guests) > (free := most_seats(row) - len(row.seats)):
        raise Refusal(
            "That is more people than there are free seats at **{table}** ({free}). Invite fewer.",
            table=plain(row.name),
            free=max(0, free),
        )
    for guest in guests:
        require_invitable(edit.session, edit.now, member, guest)
        if edit.table.seat_of(guest.user_id):
            raise Refusal("**{name}** has a seat or an invitation already.", name=plain(guest.name))
        person = persons.meet(edit.session, guest)
        edit.log(Entry.INVITED, lobby.add_seat(edit, person, agreed=False))
        mentioning.owe(edit, Occasion.INVITATION, person, host)
    if row.by_invitation and not row.follows_id:
        row.starts_when_agreed = row.seat_limit is None or len(row.seats) == most_seats(row)


def require_invitable(session: Session, now: datetime, member: Member, guest: Member) -> None:
    if guest.is_bot:
        raise Refusal(
            "**{name}** is a bot, and cannot be invited. For the computer, use `/play` with `computer`.",
            name=plain(guest.name),
        )
    if guest.user_id == member.user_id:
        raise Refusal("You have a seat at your own table anyway. Invite only the others.")
    host, person = (persons.find(session, each.guild_id, each.user_id) for each in (member, guest))
    host_id = host.id if host else 0
    guest_id = person.id if person else 0
    name = plain(guest.name)
    so_far = partial(mentions.in_the_last_hour, session, now, Occasion.INVITATION)
    if person and (person.refuses_all or host_id in person.refuses):  # in the same words for both
        raise Refusal("**{name}** is not taking invitations. They can still join an open table.", name=name)
    if so_far(sender_id=host_id) >= SENT_AN_HOUR:
        raise Refusal(
            "You can send {most} invitations an hour. Try later, or open the table to all.", most=SENT_AN_HOUR
        )
    if so_far(sender_id=host_id, person_id=guest_id) >= FROM_ONE_PERSON_AN_HOUR:
        raise Refusal(
            "You have invited **{name}** {most} times in the last hour, which is the limit. "
            "They can still join an open table.",
            name=name,
            most=FROM_ONE_PERSON_AN_HOUR,
        )
    if so_far(person_id=guest_id) >= GOT_AN_HOUR:
        raise Refusal(
            "**{name}** has had {most} invitations in the last hour, which is the limit. "
            "They can still join an open table.",
            name=name,
            most=GOT_AN_HOUR,
        )


def accept(edit: Edit, member: Member) -> None:
    """A second tap, or one after the game has begun, changes nothing."""
    edit.table.require_open()
    if not ((seat := edit.table.seat_of(member.user_id)) and seat.agreed):
        lobby.join(edit, member)


def decline(edit: Edit, member: Member) -> None:
    lobby.require_lobby(edit.table)
    if edit.table.seat_of(member.user_id) is None:
        raise Refusal("You have no invitation to **{table}** that waits for an answer.", table=plain(edit.row.name))
    seat = edit.acting(member)
    if seat.person is host_of(edit.row):
        raise Refusal("This is your own table. **Leave** in its lobby gives it up.")
    lobby.get_up(edit, seat)
