"""Changes to guests: a server manager's, and a member's word on whether a guest of their name is them."""

from dataclasses import dataclass
from datetime import datetime
from functools import partial

import discord
from sqlmodel import Session

from bot.delivery.all_owners import AllOwners
from bot.interactions.access import require_manager
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.pads import charges
from bot.pads.namesakes import may_be_one
from bot.pads.stored import StoredPad
from bot.pads.tally import put_on_record
from bot.runtime.workers import Workers
from bot.screen import Button, ControlId, Screen, Style, lines
from bot.wording import Say, plain
from storage import boards, clubs, kitty, pads, persons, privacy
from storage.models import Booking, KittyEntry, Person
from storage.persons import Member


def _balance(session: Session, guest: Person, say: Say) -> str | None:
    cents = kitty.balances(session, guest.guild_id).members.get(guest.id)
    return say.money(cents, kitty.currency(session, guest.guild_id) or "") if cents else None


def require_replaceable(session: Session, guest: Person, heir: Person | None, say: Say) -> None:
    if guest is heir:
        raise Refusal("Those are the same guest. Name two different ones.")
    if heir is None:
        if balance := _balance(session, guest, say):
            raise Refusal(
                "**{guest}** has a balance of {amount} in the kitty. Settle that first, under `/doko club`.",
                guest=plain(guest.name),
                amount=balance,
            )
    elif {row.id for row in pads.with_person(session, guest.id)} & {
        row.id for row in pads.with_person(session, heir.id)
    }:
        raise Refusal(
            "**{guest}** and **{heir}** sat at the same pad, so they cannot be one person. "
            "Rename one of them there first.",
            guest=plain(guest.name),
            heir=plain(heir.name),
        )


def replacing_screen(session: Session, guest: Person, heir: Person | None, say: Say) -> Screen:
    require_replaceable(session, guest, heir, say)
    if heir is None:
        text = say("Delete **{guest}**? Their scores stay on the pads, without a name.", guest=plain(guest.name))
    else:
        balance = _balance(session, guest, say)
        text = lines(
            say(
                "Make the guest **{guest}** into **{heir}** on every pad?",
                guest=plain(guest.name),
                heir=plain(heir.name),
            ),
            say("Their points are added up on the leaderboard."),
            balance and say("The guest's balance of {amount} in the kitty goes along.", amount=balance),
        )
    sure = Button(say("Yes, for good"), ControlId("guest", guest.id, action=str(heir.id) if heir else ""), Style.GRAVE)
    return Screen(text, [[sure, Button(say("Cancel"), ControlId("pad.dismiss"))]])


def replace_guest(session: Session, now: datetime, author: Member, guest: Person, heir: Person | None) -> None:
    """The heir takes the guest's place on every pad. Without one, the scores stay and have no name."""
    heir_id = heir.id if heir else None
    if heir is None:
        privacy.forget_guest(session, guest)
    for row in pads.with_person(session, guest.id, ever=True):
        pads.replace_person(session, row, guest.id, heir_id)
        put_on_record(session, StoredPad.load(session, row.id))
    clubs.replace_person(session, guest, heir_id)
    for title in boards.titles_of(session, guest.id):
        if heir:
            title.person_id = heir.id
        else:
            session.delete(title)
    if kitty.hand_over(session, guest.id, heir_id):
        trace = KittyEntry(
            guild_id=guest.guild_id,
            booking=Booking.MERGER,
            person_id=heir_id,
            cents=0,
            currency=kitty.currency(session, guest.guild_id) or "",
            note=guest.name if heir else "",
            author_id=persons.meet(session, author).id,
            at=now,
        )
        session.add(trace)
        for row in pads.with_person(session, heir.id) if heir else ():  # the two may both have paid an evening's stake
            if row.evening_id and row.finished_at:
                charges.book(session, now, StoredPad.load(session, row.id), trace.author_id)
    session.flush()
    session.delete(guest)


def _named(session: Session, request: Request, guest_id: int, heir_id: str) -> tuple[Person, Person | None]:
    """If whoever asks may make the one into the other: a manager, or the member who has that guest's name."""
    guest = session.get(Person, guest_id)
    heir = session.get(Person, int(heir_id)) if heir_id else None
    if guest is None or (heir_id and heir is None):
        raise Refusal("That guest has been merged or deleted already.")
    if heir and heir.user_id and may_be_one(session, guest, heir):
        if heir.user_id != request.member.user_id and not request.is_manager:
            raise Refusal("Only **{name}** or a server manager can answer that.", name=plain(heir.name))
    else:
        require_manager(request)
    return guest, heir


@dataclass(frozen=True)
class GuestClicks:
    owners: AllOwners
    workers: Workers

    @click("guest")
    async def confirm(self, request: Request, control: ControlId) -> None:
        def replace(session: Session, now: datetime) -> None:
            guest, heir = _named(session, request, control.owner, control.action)
            require_replaceable(session, guest, heir, request.say)
            replace_guest(session, now, request.member, guest, heir)

        await self.owners.change(request.member.guild_id, partial(replace, now=discord.utils.utcnow()))
        await request.update(Screen(request.say("Done. Messages of finished pads stay as they were posted.")))

    @click("guest.link")
    async def answer_offer(self, request: Request, control: ControlId) -> None:
        def ask(session: Session) -> Screen:
            return replacing_screen(session, *_named(session, request, control.owner, control.moment), request.say)

        def deny(session: Session) -> None:
            guest, member = _named(session, request, control.owner, control.moment)
            if member and member.user_id:
                member.is_not = [*member.is_not, guest.id]

        if control.action == "no":
            await self.owners.change(request.member.guild_id, deny)
            await request.tell(Screen(request.say("They stay two people, and I will not ask again.")))
        else:
            await request.tell(await self.workers.on_query_thread(ask))
