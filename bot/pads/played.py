"""The pad that a game at a table leaves behind."""

from dataclasses import replace
from typing import Any, NamedTuple

from sqlmodel import Session

from bot.pads.stored import StoredPad
from bot.pads.tally import put_on_record
from engine.doppelkopf.ledger import ledger_of
from engine.doppelkopf.pad import Pad
from storage import codec, pads, tables
from storage.models import Control, PadRow, TableRow, Uncounted
from storage.unreadable import Unreadable, installed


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
        sheet="",
        opened_at=table.started_at,
        touched_at=table.ended_at,
        finished_at=table.ended_at,
    )
    pads.add(session, row, ledger := ledger_of(pad))
    put_on_record(session, StoredPad.of(session, row, ledger))


class Ending(NamedTuple):
    """A table as an onlooker saw it last. It knows more of each deal than the pad does, such as the eyes."""

    game: str
    view: Any


def ending_of(session: Session, table_id: int | None) -> Ending | None:
    """None if the table is gone, or not for this release to read."""
    table = session.get(TableRow, table_id)
    if table is None or not (table.state and table.state_format):
        return None
    try:
        game = installed(table.game)
        return Ending(table.game, game.view(codec.load_state(game, table.state, table.state_format), None))
    except Unreadable:
        return None


def _why_uncounted(session: Session, table: TableRow) -> Uncounted | None:
    applies = {
        Uncounted.COMPUTER: any(seat.person_id is None or seat.took_over for seat in table.seats),
        Uncounted.PRACTICE: table.practice,
        Uncounted.LEFT: any(seat.control is Control.LEFT for seat in table.seats),
        Uncounted.STOOD_IN: bool(tables.carried_seats(session, table)),
        Uncounted.HINTS: table.assisted,
    }
    return next((reason for reason in applies if applies[reason]), None)
