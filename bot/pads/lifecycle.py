"""Opening, finding, finishing and reopening pads."""

from dataclasses import dataclass
from datetime import datetime

from sqlmodel import Session

from bot.interactions.access import can_start_thread, require_permissions
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.pads.stored import Change, PadEdit, StoredPad
from engine.doppelkopf.pad import Pad
from storage import pads, persons
from storage.models import PadRow
from storage.persons import Member

LOOK_BACK = 25
MOST_OPEN = 200


@dataclass(frozen=True, slots=True)
class Spot:
    """Where a pad is asked for."""

    member: Member
    locale: str
    channel_id: int
    in_thread: bool

    @classmethod
    def of(cls, request: Request) -> "Spot":
        require_permissions(request)
        return cls(request.member, request.server_locale, request.channel_id, can_start_thread(request))

    @property
    def place_id(self) -> int | None:
        return None if self.in_thread else self.channel_id


def require_free(session: Session, place_id: int | None) -> None:
    if place_id and pads.open_at(session, place_id):
        raise Refusal(
            "A pad is still open in {place}, and one place holds one pad. End it there with `/doko finish` first.",
            place=f"<#{place_id}>",
        )


def open_pad(session: Session, now: datetime, spot: Spot, pad: Pad, kind: Change = Change.OPENED) -> StoredPad:
    require_free(session, spot.place_id)
    if len(pads.ROWS.open_on(session, spot.member.guild_id)) >= MOST_OPEN:
        raise Refusal(
            "This server has {most} open pads, which is the limit. Finish some: `/doko list` shows them.",
            most=MOST_OPEN,
        )
    row = PadRow(
        guild_id=spot.member.guild_id,
        channel_id=spot.channel_id,
        place_id=spot.place_id,
        locale=spot.locale,
        creator_id=persons.meet(session, spot.member).id,
        sheet_format=pads.FORMAT,
        sheet=pads.dump(pad),
        opened_at=now,
        touched_at=now,
    )
    session.add(row)
    session.flush()
    edit = PadEdit(session, now, StoredPad.of(session, row, pad), spot.member)
    edit.record(kind)
    return edit.stored


def _own(session: Session, member: Member, only_open: bool) -> list[StoredPad]:
    rows = pads.newest(session, member.guild_id, LOOK_BACK, only_open=only_open, by_hand=True)
    found = (StoredPad.of(session, row, pad) for row, pad in pads.readable(rows))
    return [stored for stored in found if stored.involves(member.user_id)]


def last_of(session: Session, member: Member) -> StoredPad | None:
    return next(iter(_own(session, member, only_open=False)), None)


def meant(session: Session, member: Member, channel_id: int) -> int | None:
    """The pad in this place; otherwise the open one with the member's name on it that was written on last."""
    if here := pads.open_at(session, channel_id):
        return here
    own = max(
        _own(session, member, only_open=True), key=lambda stored: (stored.row.touched_at, stored.id), default=None
    )
    finished_here = pads.last_at(session, channel_id)
    if own and (own.row.channel_id == channel_id or not finished_here):
        return own.id
    return finished_here


def finish(edit: PadEdit) -> None:
    edit.stored.row.finished_at = edit.now
    edit.record(Change.FINISHED)


def reopen(edit: PadEdit, spot: Spot) -> None:
    """In its own place or, if that is gone, where it is asked for."""
    row = edit.stored.row
    if row.finished_at is None:
        return
    require_free(edit.session, row.place_id or spot.place_id)
    if row.place_id is None:
        row.channel_id, row.place_id = spot.channel_id, spot.place_id
    row.finished_at, row.locale = None, spot.locale
    edit.record(Change.REOPENED)
