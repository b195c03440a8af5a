"""What a finished pad puts into the club's kitty. If it is finished again, only the difference is booked."""

from collections import Counter
from collections.abc import Mapping
from datetime import datetime

from sqlmodel import Session

from bot.interactions.refusal import Refusal
from bot.pads.stored import StoredPad
from engine.doppelkopf.money import owed_to_the_kitty
from engine.doppelkopf.pad import Pad
from storage import clubs, kitty, pads
from storage.models import Booking, KittyEntry
from storage.persons import Member


def require_officer(session: Session, member: Member, is_manager: bool) -> None:
    if not (is_manager or clubs.is_treasurer(session, member.guild_id, member.user_id)):
        raise Refusal("What goes into the club's kitty is set by a treasurer or a server manager. Ask one.")


def require_currency(session: Session, guild_id: int, currency: str) -> None:
    if (kept_in := kitty.currency(session, guild_id)) not in (None, currency):
        raise Refusal(
            "The kitty is kept in {kept}, and this is in {currency}. Give the amounts in {kept}.",
            kept=kept_in,
            currency=currency,
        )


def stakes(evening: list[Pad]) -> dict[int, int]:
    """By person. Each pays once, however many of these pads they have played on."""
    due: dict[int, int] = {}
    for pad in evening:
        for person_id in filter(None, (pad.persons[player] for player in pad.scored)):
            due[person_id] = max(due.get(person_id, 0), pad.settings.cents_an_evening)
    return due


def for_points(stored: StoredPad) -> dict[int, int]:
    """By person."""
    owed = owed_to_the_kitty(stored.ledger).items()
    return {person.id: cents for player, cents in owed if (person := stored.person(player))}


def book(session: Session, now: datetime, stored: StoredPad, author_id: int) -> None:
    row = stored.row
    currency = stored.pad.settings.currency
    evening = [] if row.uncounted else [stored.pad]
    occasion = {"pad_id": row.id}
    if row.evening_id:
        occasion = {"evening_id": row.evening_id}
        others = [other for other in clubs.pads_of(session, row.evening_id) if other.id != row.id]
        finished = [other for other in others if other.finished_at and not other.uncounted]
        evening += [pad for _, pad in pads.readable(session, finished)]
    staked = stakes(evening)
    points = {} if row.uncounted else for_points(stored)
    if any((*staked.values(), *points.values())):
        require_currency(session, row.guild_id, currency)
    differences = {
        Booking.STAKE: _difference(session, Booking.STAKE, staked, **occasion),
        Booking.POINTS: _difference(session, Booking.POINTS, points, pad_id=row.id),
    }
    currency = kitty.currency(session, row.guild_id) or currency
    session.add_all(
        KittyEntry(
            guild_id=row.guild_id,
            booking=booking,
            person_id=person_id,
            cents=cents,
            currency=currency,
            pad_id=row.id,
            evening_id=row.evening_id,
            author_id=author_id,
            at=now,
        )
        for booking, by_person in differences.items()
        for person_id, cents in by_person.items()
        if person_id and cents
    )


def _difference(session: Session, booking: Booking, due: Mapping[int, int], **occasion: int) -> Counter[int]:
    """What a treasurer has waived is neither charged again nor given back."""
    difference = Counter(due) | Counter(kitty.waived(session, booking, **occasion))
    difference.subtract(kitty.charged(session, booking, **occasion))
    return difference
