"""A treasurer's entries in the kitty. None is ever changed: another one takes it back."""

from collections.abc import Sequence
from datetime import datetime

from sqlmodel import Session

from bot.doko_club import people
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.pads import charges, roster
from bot.pads.spelling import find
from bot.pads.typed import money_in, one_line
from bot.wording import plain
from engine.doppelkopf.pad import Settings
from storage import clubs, kitty, persons
from storage.models import Booking, KittyEntry, Person

OF_A_PERSON = (Booking.PAYMENT, Booking.FINE, Booking.DUES, Booking.REFUND)
BY_HAND = (*OF_A_PERSON, Booking.SPENDING, Booking.INCOME)


def currency_of(session: Session, guild_id: int) -> str:
    return kitty.currency(session, guild_id) or (clubs.settings_of(clubs.get(session, guild_id)) or Settings()).currency


def _named(session: Session, request: Request) -> list[Person]:
    """A typing error must not open an account, so a guest has to be known."""
    found = roster.met(session, [*request.picked_members("members"), *request.picked_members("more")])
    known = {person.id: person for person in persons.on_server(session, request.member.guild_id) if person.name}
    for name in filter(None, roster.lines_of(request.typed("guests"))):
        matches = find(name, {person_id: person.name for person_id, person in known.items()})
        matches = [person_id for person_id in matches if not known[person_id].user_id] or matches
        if len(matches) != 1:
            raise Refusal(
                "I cannot tell who **{name}** is. Write a guest as on the pads, or pick a member.",
                name=plain(name[:40]),
            )
        found.append(known[matches[0]])
    if not found:
        raise Refusal("Pick at least one member, or name a guest.")
    return list({person.id: person for person in found}.values())


def _amounts(session: Session, request: Request, booking: Booking, cents: int) -> Sequence[tuple[int | None, int]]:
    if not cents and (booking is not Booking.PAYMENT or request.typed("amount").strip()):
        raise Refusal("Give an amount above zero.")
    if booking not in OF_A_PERSON:
        return [(None, cents)]
    named = _named(session, request)
    balances = kitty.balances(session, request.member.guild_id).members
    if settled := [person for person in named if not cents and balances.get(person.id, 0) >= 0]:
        raise Refusal(
            "**{name}** owes nothing. To note a payment all the same, give its amount.", name=plain(settled[0].name)
        )
    return [(person.id, cents or -balances[person.id]) for person in named]


def enter(session: Session, now: datetime, request: Request, booking: Booking) -> list[KittyEntry]:
    """From a form. A payment with no amount is all that is owed."""
    people.require_officer(session, request)
    guild_id = request.member.guild_id
    author = persons.meet(session, request.member)
    cents, currency = money_in(request.typed("amount"), currency_of(session, guild_id))
    charges.require_currency(session, guild_id, currency)
    entries = [
        KittyEntry(
            guild_id=guild_id,
            booking=booking,
            person_id=person_id,
            cents=amount,
            currency=currency,
            note=one_line(request, "note"),
            author_id=author.id,
            at=now,
        )
        for person_id, amount in _amounts(session, request, booking, cents)
    ]
    session.add_all(entries)
    session.flush()
    return entries


def reversible(session: Session, request: Request, entry_id: int) -> KittyEntry:
    people.require_officer(session, request)
    entry = session.get(KittyEntry, entry_id)
    if entry is None or entry.guild_id != request.member.guild_id or kitty.reversed_among(session, [entry_id]):
        raise Refusal("That entry has been taken back already.")
    return entry


def reverse(session: Session, now: datetime, request: Request, entry_id: int) -> KittyEntry:
    """It names no pad, so that finishing that pad again does not charge anew what a treasurer has waived."""
    old = reversible(session, request, entry_id)
    entry = KittyEntry(
        guild_id=old.guild_id,
        booking=old.booking,
        person_id=old.person_id,
        cents=-old.cents,
        currency=old.currency,
        reverses_id=old.id,
        author_id=persons.meet(session, request.member).id,
        at=now,
    )
    session.add(entry)
    session.flush()
    return entry
