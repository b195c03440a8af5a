"""Queries about score pads, and their JSON."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from pydantic import TypeAdapter
from sqlmodel import Session, col, delete, insert, or_, select, update

from engine.doppelkopf.ledger import Ledger, ledger_of
from engine.doppelkopf.pad import FreeRow, Pad, Round, Row, Settings
from engine.doppelkopf.undo import Undo
from storage.models import PadChange, PadLine, PadPlayer, PadRow
from storage.owners import OwnerRows
from storage.unreadable import Cause, Unreadable


@dataclass(frozen=True, slots=True)
class Detail:
    """The values of a change, which the list of changes still shows once the pad has moved on."""

    persons: tuple[int | None, ...]
    was: Round | FreeRow | None = None
    now: Round | FreeRow | None = None
    factor: int = 1
    settings: tuple[Settings, Settings] | None = None
    totals: tuple[tuple[int, int], ...] = ()
    """Of the rows that were cleared or replaced."""


FORMAT = 2
MOST_COMPARED = 900
PAD = TypeAdapter(Pad)
LINE = TypeAdapter[Row](Row)
UNDO = TypeAdapter(Undo)
DETAIL = TypeAdapter(Detail)
ROWS = OwnerRows(PadRow, col(PadRow.finished_at).is_(None))


def head(row: PadRow) -> Pad:
    """Without its rows."""
    if row.sheet_format != FORMAT:
        raise Unreadable(Cause.LATER_RELEASE if row.sheet_format > FORMAT else Cause.DAMAGED)
    try:
        return PAD.validate_json(row.sheet)
    except ValueError:
        raise Unreadable(Cause.DAMAGED) from None


def load(session: Session, row: PadRow) -> Pad:
    pad = head(row)
    lines = select(PadLine.data).filter_by(pad_id=row.id).order_by(col(PadLine.row_id))
    try:
        return replace(pad, rows=tuple(map(LINE.validate_json, session.exec(lines))))
    except ValueError:
        raise Unreadable(Cause.DAMAGED) from None


def readable(session: Session, rows: Iterable[PadRow]) -> Iterator[tuple[PadRow, Pad]]:
    """One suspended pad must not hide the others."""
    for row in rows:
        with suppress(Unreadable):
            yield row, load(session, row)


def add(session: Session, row: PadRow, ledger: Ledger) -> None:
    session.add(row)
    session.flush()
    store(session, row, ledger_of(replace(ledger.pad, persons=(None,) * len(ledger.pad.persons), rows=())), ledger)


def store(session: Session, row: PadRow, before: Ledger, after: Ledger) -> None:
    """Only what differs is written."""
    pad = after.pad
    change = Undo.between(before.pad, after.pad)
    row.sheet = PAD.dump_json(replace(pad, rows=())).decode()
    row.sheet_format = FORMAT
    row.rounds, row.solos, _ = after.count
    if gone := change.before.rows:
        between = col(PadLine.row_id).between(gone[0].id, gone[-1].id)
        session.exec(delete(PadLine).filter_by(pad_id=row.id).where(between))
    if new := change.new_rows(pad):
        lines = [{"pad_id": row.id, "row_id": line.id, "data": _dump(line)} for line in new]
        session.connection().execute(insert(PadLine), lines)
    was_on, is_on = ({each.pad.persons[player] or 0 for player in each.columns} - {0} for each in (before, after))
    for person_id in was_on ^ is_on:
        session.merge(PadPlayer(pad_id=row.id, person_id=person_id, is_on=person_id in is_on))


def _dump(line: Row) -> str:
    return LINE.dump_json(line, exclude_defaults=True).decode()


def rewrite(session: Session, row: PadRow, before: Pad, after: Pad) -> None:
    """A change from outside, which undoing must not take back. A finished pad's messages stay as they are."""
    store(session, row, ledger_of(before), ledger_of(after))
    row.revision += 1
    row.published += 1
    session.exec(update(PadChange).filter_by(pad_id=row.id).values(undo=None, redo=None))


def amend_details(session: Session, pad_id: int, amended: Callable[[Detail], Detail]) -> None:
    for change in session.exec(select(PadChange).filter_by(pad_id=pad_id).where(col(PadChange.detail).is_not(None))):
        change.detail = dump_detail(amended(DETAIL.validate_json(change.detail or "")))


def detail_of(change: PadChange) -> Detail:
    """Earlier releases kept none."""
    return DETAIL.validate_json(change.detail) if change.detail else Detail(())


def dump_detail(detail: Detail) -> str:
    return DETAIL.dump_json(detail, exclude_defaults=True).decode()


def dump_undo(undo: Undo) -> str:
    return UNDO.dump_json(undo, exclude_defaults=True).decode()


def load_undo(text: str) -> Undo:
    return UNDO.validate_json(text)


def open_at(session: Session, place_id: int) -> int | None:
    return session.exec(select(PadRow.id).filter_by(place_id=place_id, finished_at=None)).first()


def last_at(session: Session, place_id: int) -> int | None:
    return session.exec(select(PadRow.id).filter_by(place_id=place_id).order_by(col(PadRow.touched_at).desc())).first()


def left_by(session: Session, table_id: int) -> int | None:
    return session.exec(select(PadRow.id).filter_by(table_id=table_id)).first()


def newest(session: Session, guild_id: int, count: int, skip: int = 0) -> list[PadRow]:
    query = select(PadRow).filter_by(guild_id=guild_id)
    return list(session.exec(query.order_by(col(PadRow.id).desc()).offset(skip).limit(count)))


def of_length(session: Session, guild_id: int, rounds: int, solos: int) -> list[int]:
    query = select(PadRow.id).filter_by(guild_id=guild_id, rounds=rounds, solos=solos)
    return list(session.exec(query.order_by(col(PadRow.id).desc()).limit(MOST_COMPARED)))


def with_person(session: Session, person_id: int, ever: bool = False) -> list[PadRow]:
    on = select(PadPlayer.pad_id).filter_by(person_id=person_id, **({} if ever else {"is_on": True}))
    return list(session.exec(select(PadRow).where(col(PadRow.id).in_(on)).order_by(col(PadRow.id))))


def touched_by(session: Session, person_id: int) -> list[PadRow]:
    """Those that they have been on or written on, and the other pads of those evenings."""
    on, changed = (select(rows.pad_id).filter_by(person_id=person_id) for rows in (PadPlayer, PadChange))
    theirs = session.exec(select(PadRow).where(col(PadRow.id).in_(on.union(changed)))).all()
    evenings = col(PadRow.evening_id).in_({row.evening_id for row in theirs if row.evening_id})
    return list({row.id: row for row in (*theirs, *session.exec(select(PadRow).where(evenings)))}.values())


def own(session: Session, guild_id: int, person_id: int, **which: object) -> PadRow | None:
    """Of those kept by hand, the one that was written on last. One that they are on goes before one that they opened.

    That tells only at an evening, whose pads are all opened by one person. `which` names columns.
    """
    is_on = col(PadRow.id).in_(select(PadPlayer.pad_id).filter_by(person_id=person_id, is_on=True))
    query = select(PadRow).filter_by(guild_id=guild_id, table_id=None, **which)
    query = query.where(or_(is_on, PadRow.creator_id == person_id))
    theirs_first = or_(is_on, col(PadRow.evening_id).is_(None)).desc()
    newest_first = col(PadRow.touched_at).desc(), col(PadRow.id).desc()
    return session.exec(query.order_by(theirs_first, *newest_first).limit(1)).first()


def players_on(session: Session, pad_ids: Iterable[int]) -> dict[int, list[int]]:
    found: dict[int, list[int]] = {pad_id: [] for pad_id in pad_ids}
    for each in session.exec(select(PadPlayer).filter_by(is_on=True).where(col(PadPlayer.pad_id).in_(found))):
        found[each.pad_id].append(each.person_id)
    return found


def changes(session: Session, pad_id: int, count: int, skip: int = 0) -> list[PadChange]:
    """Newest first."""
    query = select(PadChange).filter_by(pad_id=pad_id).order_by(col(PadChange.number).desc())
    return list(session.exec(query.offset(skip).limit(count)))


def last_change(session: Session, pad_id: int, having: str) -> PadChange | None:
    """`having` is `undo` or `redo`."""
    query = select(PadChange).filter_by(pad_id=pad_id).where(getattr(PadChange, having).is_not(None))
    return session.exec(query.order_by(col(PadChange.number).desc()).limit(1)).first()


def has_had(session: Session, pad_id: int, kind: str) -> bool:
    return session.exec(select(PadChange.number).filter_by(pad_id=pad_id, kind=kind).limit(1)).first() is not None


def drop_redo(session: Session, pad_id: int) -> None:
    session.exec(update(PadChange).filter_by(pad_id=pad_id).where(col(PadChange.redo).is_not(None)).values(redo=None))


def replace_person(session: Session, row: PadRow, person_id: int, heir_id: int | None) -> None:
    """Wherever they stand or have stood on that pad."""

    def replaced(persons: tuple[int | None, ...]) -> tuple[int | None, ...]:
        return tuple(heir_id if person == person_id else person for person in persons)

    pad = load(session, row)
    rewrite(session, row, pad, replace(pad, persons=replaced(pad.persons)))
    amend_details(session, row.id, lambda detail: replace(detail, persons=replaced(detail.persons)))
    session.exec(delete(PadPlayer).filter_by(pad_id=row.id, person_id=person_id))
    if heir_id and not session.get(PadPlayer, (row.id, heir_id)):
        session.add(PadPlayer(pad_id=row.id, person_id=heir_id, is_on=False))
