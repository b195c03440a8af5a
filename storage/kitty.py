"""Queries about a club's kitty. Every balance is a sum of its entries."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy import ColumnElement
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, func, or_, select, true, update

from storage.models import Booking, KittyEntry

FOR_THE_MEMBER = {
    **dict.fromkeys((Booking.STAKE, Booking.POINTS, Booking.FINE, Booking.DUES, Booking.REFUND), -1),
    Booking.PAYMENT: 1,
}
FOR_THE_CASH = {Booking.PAYMENT: 1, Booking.INCOME: 1, Booking.REFUND: -1, Booking.SPENDING: -1}


class Balances(NamedTuple):
    cash: int
    members: dict[int, int]
    """Below zero for someone who owes."""

    @property
    def owed(self) -> int:
        return -sum(cents for cents in self.members.values() if cents < 0)


def balances(session: Session, guild_id: int) -> Balances:
    sums = select(KittyEntry.person_id, KittyEntry.booking, func.sum(KittyEntry.cents)).filter_by(guild_id=guild_id)
    cash = 0
    members = Counter[int]()
    for person_id, booking, cents in session.exec(sums.group_by(col(KittyEntry.person_id), col(KittyEntry.booking))):
        cash += FOR_THE_CASH.get(Booking(booking), 0) * int(cents)
        if person_id:
            members[person_id] += FOR_THE_MEMBER.get(Booking(booking), 0) * int(cents)
    return Balances(cash, dict(members))


def currency(session: Session, guild_id: int) -> str | None:
    """The first entry fixes it."""
    return session.exec(select(KittyEntry.currency).filter_by(guild_id=guild_id).limit(1)).first()


def charged(session: Session, booking: Booking, **occasion: int) -> dict[int, int]:
    """What each person has been charged so far for one pad or evening."""
    return _sums(session, true(), booking=booking, **occasion)


def waived(session: Session, booking: Booking, **occasion: int) -> dict[int, int]:
    """How much of that has been taken back."""
    taken_back = col(KittyEntry.id).in_(select(aliased(KittyEntry).reverses_id))
    return _sums(session, taken_back, booking=booking, **occasion)


def _sums(session: Session, condition: ColumnElement[bool], **which: object) -> dict[int, int]:
    sums = select(KittyEntry.person_id, func.sum(KittyEntry.cents)).filter_by(**which).where(condition)
    return {person_id or 0: int(cents) for person_id, cents in session.exec(sums.group_by(col(KittyEntry.person_id)))}


def newest(
    session: Session, guild_id: int, count: int | None, skip: int = 0, person_ids: Collection[int] | None = None
) -> list[KittyEntry]:
    """With `person_ids` only theirs, and with 0 among them also spending and other income."""
    query = select(KittyEntry).filter_by(guild_id=guild_id).order_by(col(KittyEntry.id).desc())
    if person_ids is not None:
        public = (Booking.SPENDING, Booking.INCOME) if 0 in person_ids else ()
        query = query.where(col(KittyEntry.person_id).in_(person_ids) | col(KittyEntry.booking).in_(public))
    return list(session.exec(query.offset(skip).limit(count)))


def reversed_among(session: Session, entry_ids: Iterable[int]) -> set[int | None]:
    return set(session.exec(select(KittyEntry.reverses_id).where(col(KittyEntry.reverses_id).in_(list(entry_ids)))))


def concerning(session: Session, person_id: int) -> list[KittyEntry]:
    theirs = or_(KittyEntry.person_id == person_id, KittyEntry.author_id == person_id)
    return list(session.exec(select(KittyEntry).where(theirs).order_by(col(KittyEntry.id))))


def hand_over(session: Session, person_id: int, heir_id: int | None) -> bool:
    """A guest's entries. Gives whether they had any."""
    return session.exec(update(KittyEntry).filter_by(person_id=person_id).values(person_id=heir_id)).rowcount > 0
