"""Opening, finding, finishing and reopening pads."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime
from zoneinfo import ZoneInfo

from sqlmodel import Session

from bot.interactions.access import can_start_thread, require_permissions
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.pads import tally
from bot.pads.editing import PadEdit
from bot.pads.stored import Change, StoredPad
from engine.doppelkopf.ledger import ledger_of
from engine.doppelkopf.pad import Pad
from storage import pads, persons
from storage.models import PadRow, Person, Uncounted
from storage.persons import Member
from storage.unreadable import Unreadable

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


def open_pad(
    session: Session, now: datetime, spot: Spot, pad: Pad, kind: Change = Change.OPENED, **columns: object
) -> StoredPad:
    """`columns` are set on its row. The pads of an evening share a place where there are no threads."""
    if not columns.get("finished_at"):
        require_free(session, None if "evening_id" in columns else spot.place_id)
        if len(pads.ROWS.open_on(session, spot.member.guild_id)) >= MOST_OPEN:
            raise Refusal(
                "This server has {most} open pads, which is the limit. Finish some: `/doko list` shows them.",
                most=MOST_OPEN,
            )
    creator = persons.meet(session, spot.member)
    row = PadRow(
        guild_id=spot.member.guild_id,
        channel_id=spot.channel_id,
        place_id=spot.place_id,
        locale=spot.locale,
        creator_id=creator.id,
        sheet_format=pads.FORMAT,
        sheet="",
        per_round=True,
        opened_at=now,
        touched_at=now,
    ).sqlmodel_update(columns)
    if not pad.day and (today := today_for(creator, now)) != now.date():
        pad = replace(pad, day=today.isoformat())
    pads.add(session, row, ledger := ledger_of(pad))
    edit = PadEdit(session, now, StoredPad.of(session, row, ledger), spot.member)
    edit.record(kind)
    return edit.stored


def today_for(person: Person, now: datetime) -> date:
    return now.astimezone(ZoneInfo(person.time_zone or "UTC")).date()


def last_of(session: Session, member: Member) -> Pad | None:
    """Without its rows."""
    person = persons.find(session, member.guild_id, member.user_id)
    with suppress(Unreadable):
        if row := person and pads.own(session, member.guild_id, person.id):
            return pads.head(row)
    return None


def meant(session: Session, member: Member, channel_id: int) -> int | None:
    """The pad in this place; otherwise the open one with the member's name on it that was written on last."""
    person = persons.find(session, member.guild_id, member.user_id)

    def own(**which: object) -> PadRow | None:
        return pads.own(session, member.guild_id, person.id, finished_at=None, **which) if person else None

    if here := pads.open_at(session, channel_id):
        return theirs.id if (theirs := own(place_id=channel_id)) else here
    theirs = own()
    finished_here = pads.last_at(session, channel_id)
    if theirs and (theirs.channel_id == channel_id or not finished_here):
        return theirs.id
    return finished_here


def finish(edit: PadEdit) -> None:
    edit.stored.row.finished_at = edit.now
    edit.record(Change.FINISHED)
    edit.book()


class Twin(Exception):
    """A pad is about to count, the same scores are on the leaderboard already, and one of the two is imported."""

    def __init__(self, pad_id: int) -> None:
        super().__init__(pad_id)
        self.pad_id = pad_id


def finish_once(edit: PadEdit, counts: bool | None) -> None:
    """Whether it `counts` is None until the scorer has been asked."""
    stored = edit.stored
    session = edit.session
    twins = [] if stored.is_on_record else list(tally.twins_of(session, stored.row.guild_id, stored.ledger))
    is_imported = pads.has_had(session, stored.id, Change.IMPORTED)
    twin = next((other for other in twins if is_imported or pads.has_had(session, other, Change.IMPORTED)), None)
    if twin and counts is None:
        raise Twin(twin)
    stored.row.uncounted = Uncounted.TWICE if twin and not counts else None
    finish(edit)


def label(edit: PadEdit, name: str, day: date, note: str) -> None:
    pad = edit.stored.pad
    after = replace(pad, name=name, note=note, day=pad.day if day == edit.stored.day else day.isoformat())
    if after != pad:
        edit.record(Change.LABELLED, after)


def reopen(edit: PadEdit, spot: Spot) -> None:
    """In its own place or, if that is gone, where it is asked for."""
    row = edit.stored.row
    if row.finished_at is None:
        return
    place_id = row.place_id or spot.place_id
    other = edit.session.get(PadRow, pads.open_at(edit.session, place_id) or 0) if place_id else None
    if not (other and row.evening_id and other.evening_id == row.evening_id):
        require_free(edit.session, place_id)
    if row.place_id is None:
        row.channel_id = spot.channel_id
        row.place_id = spot.place_id
    row.finished_at = None
    row.locale = spot.locale
    edit.record(Change.REOPENED)
