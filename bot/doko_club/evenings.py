"""An evening at several tables: drawing them, drawing again, and ending it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from random import Random

from sqlmodel import Session

from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.pads import lifecycle
from bot.pads.editing import PadEdit
from bot.pads.lifecycle import Spot
from bot.pads.stored import StoredPad
from engine.doppelkopf.draw import AT_AN_EVENING, Meetings, draw_tables, meetings
from engine.doppelkopf.pad import Pad, Settings
from storage import clubs, pads, persons
from storage.models import EveningRow, PadRow, Person
from storage.persons import Member

MOST_SITTINGS = 8
PADS_REMEMBERED = 60


@dataclass(frozen=True)
class Evening:
    row: EveningRow
    pads: Sequence[StoredPad]
    """By sitting and table."""

    @property
    def sitting(self) -> list[StoredPad]:
        """The last one's pads."""
        return [stored for stored in self.pads if stored.row.sitting == self.row.sittings]

    @property
    def present(self) -> list[Person]:
        seated = (stored.person(player) for stored in self.sitting for player in stored.pad.seating)
        return list({person.id: person for person in seated if person and person.name}.values())

    def require_host(self, request: Request, finished_too: bool = False) -> None:
        if not (request.is_manager or any(stored.involves(request.member.user_id) for stored in self.pads)):
            raise Refusal("Only those who play at this evening, whoever opened it and server managers can do that.")
        if self.row.finished_at and not finished_too:
            raise Refusal("That evening is over. `/doko evening` opens a new one.")


def row_of(session: Session, evening_id: int) -> EveningRow:
    if (row := session.get(EveningRow, evening_id)) is None:
        raise Refusal("That evening is over. `/doko evening` opens a new one.")
    return row


def _afresh(session: Session, known: Evening) -> Evening:
    by_id = {stored.id: stored for stored in known.pads}
    rows = clubs.pads_of(session, known.row.id)
    return Evening(row_of(session, known.row.id), [StoredPad.load(session, row.id, by_id.get(row.id)) for row in rows])


def lately_met(session: Session, guild_id: int) -> Meetings:
    """A pad by itself counts as a sitting. One that nobody has played on is no meeting."""
    rows = [row for row in pads.newest(session, guild_id, PADS_REMEMBERED) if row.rounds or row.solos]
    players = pads.players_on(session, (row.id for row in rows))
    sittings = defaultdict[object, list[list[int]]](list)
    for row in rows:
        sittings[(row.evening_id, row.sitting) if row.evening_id else row.id].append(players[row.id])
    return meetings(sittings.values())


def drawn(people: Sequence[int], met: Meetings) -> list[list[int]]:
    if len(people) not in AT_AN_EVENING:
        raise Refusal(
            "An evening takes {least} to {most} people, and that is {count}.",
            least=AT_AN_EVENING[0],
            most=AT_AN_EVENING[-1],
            count=len(people),
        )
    return draw_tables(people, met, Random())


def _seat(
    session: Session,
    now: datetime,
    member: Member,
    row: EveningRow,
    tables: Sequence[Sequence[int]],
    settings: Settings,
) -> list[StoredPad]:
    row.sittings += 1
    spot = Spot(member, row.locale, row.channel_id, row.in_threads)
    blank = Pad((), (), 0, settings=settings, name=row.name, day=row.day.isoformat())
    return [
        lifecycle.open_pad(
            session,
            now,
            spot,
            replace(blank, persons=tuple(table), seating=tuple(range(len(table)))),
            evening_id=row.id,
            sitting=row.sittings,
            table_number=number,
            creator_id=row.creator_id,
        )
        for number, table in enumerate(tables, 1)
    ]


def running_in(session: Session, guild_id: int, channel_id: int) -> int | None:
    return next(iter(clubs.EVENINGS.open_on(session, guild_id, channel_id)), None)


def begin(
    session: Session, now: datetime, spot: Spot, tables: Sequence[Sequence[int]], name: str, day: date
) -> list[StoredPad]:
    guild_id = spot.member.guild_id
    if running_in(session, guild_id, spot.channel_id):
        raise Refusal("An evening is running in this channel already. `/doko evening` leads to it.")
    lifecycle.require_free(session, spot.place_id)
    row = EveningRow(
        guild_id=guild_id,
        channel_id=spot.channel_id,
        in_threads=spot.in_thread,
        locale=spot.locale,
        creator_id=persons.meet(session, spot.member).id,
        name=name,
        day=day,
    )
    session.add(row)
    session.flush()
    return _seat(session, now, spot.member, row, tables, clubs.settings_of(clubs.get(session, guild_id)) or Settings())


def edits_of(
    session: Session, now: datetime, request: Request, known: Evening, finished_too: bool = False
) -> tuple[EveningRow, list[PadEdit]]:
    evening = _afresh(session, known)
    evening.require_host(request, finished_too)
    return evening.row, [PadEdit(session, now, stored, request.member, request.is_manager) for stored in evening.pads]


def _finish_open(edits: Sequence[PadEdit]) -> list[StoredPad]:
    still_open = [edit for edit in edits if not edit.stored.row.finished_at]
    for edit in still_open:
        lifecycle.finish(edit)
    return [edit.stored for edit in still_open]


def draw_again(
    session: Session,
    now: datetime,
    request: Request,
    known: Evening,
    sittings_seen: int,
    tables: Sequence[Sequence[int]],
) -> list[StoredPad]:
    row, edits = edits_of(session, now, request, known)
    if row.sittings != sittings_seen:
        raise Refusal("The tables have just been drawn again, so I left them as they are.")
    if row.sittings >= MOST_SITTINGS:
        raise Refusal("An evening has {most} sittings at most. Finish it, and open another.", most=MOST_SITTINGS)
    usual = clubs.settings_of(clubs.get(session, row.guild_id)) or Settings()
    last = [edit.stored.pad.settings for edit in edits if edit.stored.row.sitting == row.sittings]
    settings = last[0] if len(set(last)) == 1 else usual.with_money_of(last[0])
    return [*_finish_open(edits), *_seat(session, now, request.member, row, tables, settings)]


def finish(session: Session, now: datetime, request: Request, known: Evening) -> list[StoredPad]:
    row, edits = edits_of(session, now, request, known)
    row.finished_at = now
    return _finish_open(edits) or [edits[0].stored]  # a pad that is committed has its evening shown anew


def label(
    session: Session, now: datetime, request: Request, known: Evening, name: str, day: date, note: str
) -> list[StoredPad]:
    row, edits = edits_of(session, now, request, known, finished_too=True)
    row.name = name
    row.day = day
    row.note = note
    for edit in edits:
        lifecycle.label(edit, name, day, edit.stored.pad.note)
    return [edit.stored for edit in edits]


def pad_rows(session: Session, evening_id: int) -> tuple[EveningRow, list[PadRow]]:
    return row_of(session, evening_id), clubs.pads_of(session, evening_id)
