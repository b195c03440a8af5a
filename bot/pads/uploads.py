"""Importing a file: it waits in the database while its sender looks at what was read, and answers what is open."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlmodel import Session, delete

from bot.interactions.refusal import Refusal
from bot.pads import lifecycle, roster, tally
from bot.pads.editing import PadEdit
from bot.pads.stored import Change, StoredPad
from bot.pads.usual import Usual
from bot.wording import Say
from engine.doppelkopf.ledger import ledger_of
from engine.doppelkopf.pad import Pad
from storage import deadlines, persons
from storage.models import EveningRow, Person, Upload
from storage.persons import Member
from storage.sheets.reading import Answers, Sheet

KIND = "upload"
KEPT_FOR = timedelta(hours=1)
FOR_ALL = -1
"""In place of a sheet's number: what was said with the command."""
ANSWERS = TypeAdapter(dict[int, Answers])


class Waiting(NamedTuple):
    id: int
    data: bytes
    name: str
    answers: dict[int, Answers]

    def about(self, number: int) -> Answers:
        return self.answers.get(number) or self.answers.get(FOR_ALL) or Answers()


def keep(session: Session, member: Member, file: Waiting, until: datetime) -> int:
    """Each person has one file waiting at most."""
    person = persons.meet(session, member)
    session.exec(delete(Upload).filter_by(person_id=person.id))
    answers = ANSWERS.dump_python(file.answers, mode="json")
    session.add(upload := Upload(person_id=person.id, data=file.data, name=file.name, answers=answers))
    session.flush()
    deadlines.put(session, KIND, upload.id, member.guild_id, until)
    return upload.id


def fetch(session: Session, upload_id: int) -> Waiting:
    if (upload := session.get(Upload, upload_id)) is None:
        raise Refusal("That file has been imported or dropped already. To read it again, send it with `/doko import`.")
    return Waiting(upload.id, upload.data, upload.name, ANSWERS.validate_python(upload.answers))


def note_answers(session: Session, file: Waiting) -> None:
    fetch(session, file.id)
    session.get_one(Upload, file.id).answers = ANSWERS.dump_python(file.answers, mode="json")


def discard(session: Session, upload_id: int) -> None:
    session.exec(delete(Upload).filter_by(id=upload_id))
    deadlines.put(session, KIND, upload_id, 0, None)


def _with_persons(session: Session, member: Member, sheet: Sheet, preferred: Sequence[Person], say: Say) -> Pad:
    people = roster.identify(session, member, sheet.names, preferred, say, exported=True)
    gone = sheet.pad.persons[len(people) :]  # they have only dealt
    return replace(sheet.pad, persons=(*(person.id if person else None for person in people), *gone))


def _as_new(session: Session, member: Member, sheet: Sheet, say: Say) -> Pad:
    """What it once owed to the kitty has been booked, or was never this kitty's."""
    usual = Usual.of(session, member)
    pad = _with_persons(session, member, sheet, usual.people, say)
    return replace(pad, settings=pad.settings.without_kitty())


def as_new_pad(
    session: Session, now: datetime, spot: lifecycle.Spot, upload_id: int, sheet: Sheet, say: Say, number: int | None
) -> StoredPad:
    """With the `number` of one sheet among several, the file stays."""
    file = fetch(session, upload_id)
    if number is None:
        discard(session, upload_id)
    elif file.about(number).is_opened:
        raise Refusal("That sheet has been opened as a pad already. `/doko list` finds it.")
    else:
        note_answers(
            session, file._replace(answers=file.answers | {number: replace(file.about(number), is_opened=True)})
        )
    return lifecycle.open_pad(session, now, spot, _as_new(session, spot.member, sheet, say), Change.IMPORTED)


def as_history(
    session: Session, now: datetime, spot: lifecycle.Spot, sheets: Sequence[Sheet], say: Say
) -> list[StoredPad]:
    """One day's sheets, as finished pads of one evening. Copies, also of what is on the leaderboard, are left out."""
    distinct = {(sheet.names, sheet.pad.rows): sheet for sheet in sheets}.values()
    new = [sheet for sheet in distinct if not twin_of(session, spot.member.guild_id, sheet)]
    columns: dict[str, object] = {"finished_at": now, "place_id": None}
    if len(new) > 1:
        evening = EveningRow(
            guild_id=spot.member.guild_id,
            channel_id=spot.channel_id,
            in_threads=spot.in_thread,
            locale=spot.locale,
            creator_id=persons.meet(session, spot.member).id,
            day=date.fromisoformat(new[0].pad.day),
            finished_at=now,
        )
        session.add(evening)
        session.flush()
        columns["evening_id"] = evening.id
    pads = [_as_new(session, spot.member, sheet, say) for sheet in new]
    return [lifecycle.open_pad(session, now, spot, pad, Change.IMPORTED, **columns) for pad in pads]


def twin_of(session: Session, guild_id: int, sheet: Sheet) -> int | None:
    """Other people may well have reached the same totals on another day."""
    for pad_id, placed in tally.twins_of(session, guild_id, ledger_of(sheet.pad)).items():
        names = persons.names(session, (result.person_id or 0 for result in placed)).values()
        shared = set(map(str.casefold, names)) & set(map(str.casefold, sheet.names))
        if len(shared) > 1 or sheet.pad.day in ("", placed[0].at.date().isoformat()):
            return pad_id
    return None


def onto_pad(edit: PadEdit, upload_id: int, sheet: Sheet, changes_seen: int, say: Say) -> None:
    """Our own file brings its rules along. Money stays as the pad has it, and so does an evening's day."""
    stored = edit.stored
    old = edit.stored.pad
    fetch(edit.session, upload_id)
    if stored.row.changes != changes_seen:
        raise Refusal(
            "The pad was written on after you saw this preview, so I replaced nothing. Please send the file again."
        )
    discard(edit.session, upload_id)
    pad = _with_persons(edit.session, edit.member, sheet, list(stored.people.values()), say)
    shift = old.next_id - 1
    settings = (
        pad.settings.with_money_of(old.settings)
        if sheet.is_whole
        else replace(old.settings, writing=pad.settings.writing)
    )
    if not sheet.is_whole or stored.row.evening_id:
        pad = replace(pad, name=old.name, note=old.note, day=old.day if stored.row.evening_id else pad.day or old.day)
    rows = tuple(replace(row, id=row.id + shift) for row in pad.rows)
    pad = replace(pad, settings=settings, rows=rows, next_id=pad.next_id + shift, dealt_from=pad.dealt_from + shift)
    edit.record(Change.IMPORTED, pad)
