"""The pad that a game at a table leaves behind."""

from dataclasses import replace

from sqlmodel import Session

from bot.pads.stored import StoredPad
from bot.pads.tally import put_on_record
from engine.doppelkopf.pad import Pad
from storage import pads, tables
from storage.models import Control, PadRow, TableRow, Uncounted


def keep(session: Session, table: TableRow, sheet: Pad) -> None:
    """In the transaction that ends the table. The sheet's columns are the seats."""
    assert table.started_at and table.ended_at
    pad = replace(sheet, persons=tuple(seat.person_id for seat in table.seats))
    row = PadRow(
        guild_id=table.guild_id,
        channel_id=table.channel_id,
        place_id=table.place_id,
        locale=table.locale,
        creator_id=table.host_id,
        table_id=table.id,
        uncounted=_why_uncounted(session, table),
        sheet_format=pads.FORMAT,
        sheet=pads.dump(pad),
        opened_at=table.started_at,
        touched_at=table.ended_at,
        finished_at=table.ended_at,
    )
    session.add(row)
    session.flush()
    put_on_record(session, StoredPad.of(session, row, pad))


def _why_uncounted(session: Session, table: TableRow) -> Uncounted | None:
    applies = {
        Uncounted.COMPUTER: any(seat.person_id is None for seat in table.seats),
        Uncounted.PRACTICE: table.practice,
        Uncounted.LEFT: any(seat.control is Control.LEFT for seat in table.seats),
        Uncounted.STOOD_IN: bool(tables.carried_seats(session, table)),
        Uncounted.HINTS: table.assisted,
    }
    return next((reason for reason in applies if applies[reason]), None)
