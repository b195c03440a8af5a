"""What a database holds, in numbers and in the source's own words: no name, no Discord id, no seed and no card."""

from collections.abc import Iterator
from datetime import datetime

from sqlmodel import Session, col, func, select

from storage.models import Deadline, LogEntry, Row, Status, TableRow

LAST_ENTRIES = 12


def row_counts(session: Session) -> dict[str, int]:
    return {
        name: session.exec(select(func.count()).select_from(table)).one()
        for name, table in sorted(Row.metadata.tables.items())
    }


def overdue(session: Session, before: datetime) -> dict[str, int]:
    """By kind of owner."""
    return dict(
        session.exec(select(Deadline.kind, func.count()).where(Deadline.due < before).group_by(Deadline.kind)).all()
    )


def open_tables(session: Session, most: int) -> list[TableRow]:
    """Those that someone has touched last."""
    is_open = col(TableRow.status).in_([Status.LOBBY, Status.PLAYING])
    return list(
        session.exec(select(TableRow).where(is_open).order_by(col(TableRow.touched_at).desc()).limit(most)).unique()
    )


def headline(table: TableRow) -> str:
    return (
        f"Table {table.id}: {table.game}, {table.status}, pace {table.pace}, {len(table.seats)} seats, "
        f"{table.entries} log entries, last touched {table.touched_at:%Y-%m-%d %H:%M} UTC"
    )


def details(session: Session, table: TableRow) -> Iterator[str]:
    yield headline(table)
    yield f"Options {table.options}, rules version {table.rules_version}, state format {table.state_format}"
    yield f"Revision {table.revision}, of which Discord has {table.published}; closed because: {table.closed_because}"
    for seat in table.seats:
        flags = [flag for flag in ("reminded", "warned", "held", "late") if getattr(seat, flag)]
        waited = [f"awaited since {seat.since:%Y-%m-%d %H:%M:%S}"] if seat.since else []
        yield f"Seat {seat.number}: {', '.join([seat.control, f'level {seat.level}', *waited, *flags])}"
    entries = select(LogEntry).where(LogEntry.table_id == table.id, LogEntry.number > table.entries - LAST_ENTRIES)
    for entry in session.exec(entries.order_by(col(LogEntry.number))):
        # Who made a move is left out: an automatic one tells that a hand held no choice.
        yield f"Entry {entry.number} at {entry.at:%H:%M:%S}: {entry.kind}, seat {entry.seat}"
