"""What a finished pad puts into the club's kitty. If it is finished again, only the difference is booked."""

from collections import Counter
from collections.abc import Mapping

from sqlmodel import Session

from bot.interactions.refusal import Refusal
from bot.pads.editing import PadEdit
from bot.pads.stored import StoredPad
from engine.doppelkopf.money import owed_to_the_kitty
from engine.doppelkopf.pad import Pad
from storage import clubs, kitty, pads, persons
from storage.models import Booking, KittyEntry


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


def book(edit: PadEdit) -> None:
    session, stored, row = edit.session, edit.stored, edit.stored.row
    evening, occasion = [] if row.uncounted else [stored.pad], {"pad_id": row.id}
    if row.evening_id:
        occasion = {"evening_id": row.evening_id}
        others = [other for other in clubs.pads_of(session, row.evening_id) if other.id != row.id]
        finished = [other for other in others if other.finished_at and not other.uncounted]
        evening += [pad for _, pad in pads.readable(session, finished)]
    _correct(edit, Booking.STAKE, stakes(evening), kitty.charged(session, Booking.STAKE, **occasion))
    points = {} if row.uncounted else for_points(stored)
    _correct(edit, Booking.POINTS, points, kitty.charged(session, Booking.POINTS, pad_id=row.id))


def _correct(edit: PadEdit, booking: Booking, due: Mapping[int, int], charged: Mapping[int, int]) -> None:
    session, row, currency = edit.session, edit.stored.row, edit.stored.pad.settings.currency
    differences = Counter(due)
    differences.subtract(charged)
    if any(due.values()):
        require_currency(session, row.guild_id, currency)
    for person_id, cents in differences.items():
        if person_id and cents:
            session.add(
                KittyEntry(
                    guild_id=row.guild_id,
                    booking=booking,
                    person_id=person_id,
                    cents=cents,
                    currency=kitty.currency(session, row.guild_id) or currency,
                    pad_id=row.id,
                    evening_id=row.evening_id,
                    author_id=persons.meet(session, edit.member).id,
                    at=edit.now,
                )
            )
