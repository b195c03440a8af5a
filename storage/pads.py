"""Queries about score pads, and their JSON."""

from pydantic import TypeAdapter
from sqlmodel import Session, col, select, update

from engine.doppelkopf.pad import Pad
from engine.doppelkopf.undo import Undo
from storage.models import PadChange, PadRow
from storage.shards import ALL, Shards

FORMAT = 1
PAD = TypeAdapter(Pad)
UNDO = TypeAdapter(Undo)


def dump(pad: Pad) -> str:
    return PAD.dump_json(pad).decode()


def load(row: PadRow) -> Pad:
    if row.sheet_format != FORMAT:
        raise ValueError(f"pad {row.id} has format {row.sheet_format}, which is from a later release")
    return PAD.validate_json(row.sheet)


def dump_undo(undo: Undo) -> str:
    return UNDO.dump_json(undo).decode()


def load_undo(text: str) -> Undo:
    return UNDO.validate_json(text)


def open_at(session: Session, place_id: int) -> int | None:
    return session.exec(select(PadRow.id).filter_by(place_id=place_id, finished_at=None)).first()


def open_ids(session: Session, guild_id: int, place_id: int | None = None) -> list[int]:
    query = select(PadRow.id).filter_by(guild_id=guild_id, finished_at=None)
    if place_id:
        query = query.where((col(PadRow.place_id) == place_id) | (col(PadRow.channel_id) == place_id))
    return list(session.exec(query))


def last_at(session: Session, place_id: int) -> int | None:
    return session.exec(select(PadRow.id).filter_by(place_id=place_id).order_by(col(PadRow.touched_at).desc())).first()


def newest(session: Session, guild_id: int, count: int, skip: int = 0, only_open: bool = False) -> list[PadRow]:
    query = select(PadRow).filter_by(guild_id=guild_id, **({"finished_at": None} if only_open else {}))
    return list(session.exec(query.order_by(col(PadRow.id).desc()).offset(skip).limit(count)))


def changes(session: Session, pad_id: int, count: int, skip: int = 0, only_undoable: bool = False) -> list[PadChange]:
    """Newest first."""
    query = select(PadChange).filter_by(pad_id=pad_id).order_by(col(PadChange.number).desc())
    if only_undoable:
        query = query.where(col(PadChange.undo).is_not(None))
    return list(session.exec(query.offset(skip).limit(count)))


def unpublished(session: Session, shards: Shards = ALL) -> list[int]:
    behind = select(PadRow.id).where(PadRow.published < PadRow.revision)
    return list(session.exec(behind.where(shards.holding(PadRow.guild_id))))


def mark_published(session: Session, pad_id: int, revision: int) -> None:
    session.exec(update(PadRow).filter_by(id=pad_id).values(published=revision))
