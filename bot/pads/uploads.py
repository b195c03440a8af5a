"""Importing a file: it waits in the database while its sender looks at what was read."""

from dataclasses import replace
from datetime import datetime, timedelta

from sqlmodel import Session, delete

from bot.interactions.refusal import Refusal
from bot.pads import lifecycle, roster
from bot.pads.stored import Change, PadEdit, StoredPad
from bot.wording import Say
from engine.doppelkopf.pad import Pad
from storage import deadlines, persons
from storage.models import Upload
from storage.persons import Member
from storage.sheets.reading import Sheet

KIND = "upload"
KEPT_FOR = timedelta(hours=1)


def keep(session: Session, member: Member, data: bytes, until: datetime) -> int:
    """Each person has one file waiting at most."""
    person = persons.meet(session, member)
    session.exec(delete(Upload).filter_by(person_id=person.id))
    session.add(upload := Upload(person_id=person.id, data=data))
    session.flush()
    deadlines.put(session, KIND, upload.id, member.guild_id, until)
    return upload.id


def fetch(session: Session, upload_id: int) -> bytes:
    if (upload := session.get(Upload, upload_id)) is None:
        raise Refusal("That file has been imported or dropped already. To read it again, send it with `/doko import`.")
    return upload.data


def discard(session: Session, upload_id: int) -> None:
    session.exec(delete(Upload).filter_by(id=upload_id))
    deadlines.put(session, KIND, upload_id, 0, None)


def _taken(session: Session, member: Member, upload_id: int, sheet: Sheet, known: StoredPad | None, say: Say) -> Pad:
    fetch(session, upload_id)
    discard(session, upload_id)
    preferred = list(known.people.values()) if known else []
    people = roster.identify(session, member, sheet.names, preferred, say, exported=True)
    return replace(sheet.pad, persons=tuple(person.id if person else None for person in people))


def as_new_pad(
    session: Session, now: datetime, spot: lifecycle.Spot, upload_id: int, sheet: Sheet, say: Say
) -> StoredPad:
    pad = _taken(session, spot.member, upload_id, sheet, lifecycle.last_of(session, spot.member), say)
    return lifecycle.open_pad(session, now, spot, pad, Change.IMPORTED)


def onto_pad(edit: PadEdit, upload_id: int, sheet: Sheet, changes_seen: int, say: Say) -> None:
    """Players and rounds are replaced. The settings stay."""
    old = edit.stored.pad
    pad = _taken(edit.session, edit.member, upload_id, sheet, edit.stored, say)
    if edit.stored.row.changes != changes_seen:
        raise Refusal(
            "The pad was written on after you saw this preview, so I replaced nothing. Please send the file again."
        )
    shift = old.next_id - 1
    rows = tuple(replace(row, id=row.id + shift) for row in pad.rows)
    pad = replace(pad, settings=old.settings, rows=rows, next_id=pad.next_id + shift, dealt_from=pad.dealt_from + shift)
    edit.record(Change.IMPORTED, pad)
