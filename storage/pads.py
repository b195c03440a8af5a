"""Queries about score pads, and their JSON."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from pydantic import TypeAdapter
from sqlmodel import Session, col, select

from engine.doppelkopf.pad import Pad
from engine.doppelkopf.undo import Undo
from storage.models import PadChange, PadRow
from storage.owners import OwnerRows
from storage.unreadable import Cause, Unreadable

FORMAT = 1
PAD = TypeAdapter(Pad)
UNDO = TypeAdapter(Undo)
ROWS = OwnerRows(PadRow, col(PadRow.finished_at).is_(None))


def dump(pad: Pad) -> str:
    return PAD.dump_json(pad).decode()


def load(row: PadRow) -> Pad:
    if row.sheet_format != FORMAT:
        raise Unreadable(Cause.LATER_RELEASE)
    try:
        return PAD.validate_json(row.sheet)
    except ValueError:
        raise Unreadable(Cause.DAMAGED) from None


def readable(rows: Iterable[PadRow]) -> Iterator[tuple[PadRow, Pad]]:
    """One suspended pad must not hide the others."""
    for row in rows:
        with suppress(Unreadable):
            yield row, load(row)


def dump_undo(undo: Undo) -> str:
    return UNDO.dump_json(undo).decode()


def load_undo(text: str) -> Undo:
    return UNDO.validate_json(text)


def open_at(session: Session, place_id: int) -> int | None:
    return session.exec(select(PadRow.id).filter_by(place_id=place_id, finished_at=None)).first()


def last_at(session: Session, place_id: int) -> int | None:
    return session.exec(select(PadRow.id).filter_by(place_id=place_id).order_by(col(PadRow.touched_at).desc())).first()


def left_by(session: Session, table_id: int) -> int | None:
    return session.exec(select(PadRow.id).filter_by(table_id=table_id)).first()


def newest(
    session: Session, guild_id: int, count: int, skip: int = 0, only_open: bool = False, by_hand: bool = False
) -> list[PadRow]:
    """`by_hand` leaves out those that tables have left."""
    query = select(PadRow).filter_by(guild_id=guild_id, **({"finished_at": None} if only_open else {}))
    if by_hand:
        query = query.filter_by(table_id=None)
    return list(session.exec(query.order_by(col(PadRow.id).desc()).offset(skip).limit(count)))


def changes(session: Session, pad_id: int, count: int, skip: int = 0, only_undoable: bool = False) -> list[PadChange]:
    """Newest first."""
    query = select(PadChange).filter_by(pad_id=pad_id).order_by(col(PadChange.number).desc())
    if only_undoable:
        query = query.where(col(PadChange.undo).is_not(None))
    return list(session.exec(query.offset(skip).limit(count)))
