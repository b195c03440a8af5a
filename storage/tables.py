"""Queries about tables, their logs and their results."""

from collections import Counter
from collections.abc import Collection

from sqlalchemy import bindparam
from sqlmodel import Session, col, func, select
from sqlmodel.sql.expression import SelectOfScalar

from storage.models import Actor, Control, LogEntry, Result, SeatRow, Status, TableRow
from storage.owners import OwnerRows

OPEN = (Status.LOBBY, Status.PLAYING)
ROWS = OwnerRows(TableRow, col(TableRow.status).in_(OPEN))
# Every move runs this, and building it costs as much as running it.
_BY_ID = select(TableRow).where(TableRow.id == bindparam("id"))


def by_id(session: Session, table_id: int) -> TableRow | None:
    if session.identity_map:
        return session.get(TableRow, table_id)
    return session.exec(_BY_ID, params={"id": table_id}).unique().one_or_none()


def _all(session: Session, query: SelectOfScalar[TableRow]) -> list[TableRow]:
    return list(session.exec(query.order_by(col(TableRow.id))).unique())


def _open() -> SelectOfScalar[TableRow]:
    return select(TableRow).where(ROWS.still_open)


def open_at(session: Session, place_id: int) -> TableRow | None:
    return next(iter(_all(session, _open().where(TableRow.place_id == place_id))), None)


def open_on(session: Session, guild_id: int) -> list[TableRow]:
    return _all(session, _open().where(TableRow.guild_id == guild_id))


def open_names(session: Session, guild_id: int) -> list[str]:
    """Without lessons, which only their learners see."""
    query = select(TableRow.name).filter_by(guild_id=guild_id, is_lesson=False)
    return list(session.exec(query.where(col(TableRow.status).in_(OPEN))))


def open_with(session: Session, guild_id: int, person_id: int) -> list[TableRow]:
    """The open tables at which the person has a seat that they have not given up."""
    seated = select(SeatRow.id).where(
        SeatRow.table_id == TableRow.id, SeatRow.person_id == person_id, SeatRow.control != Control.LEFT
    )
    return _all(session, _open().where(TableRow.guild_id == guild_id, seated.exists()))


def successor(session: Session, table_id: int) -> TableRow | None:
    """The table that followed this one, unless it came to nothing."""
    has_result = select(Result.seat).where(Result.game == TableRow.game, Result.owner_id == TableRow.id).exists()
    query = select(TableRow).where(TableRow.follows_id == table_id, has_result | (TableRow.status != Status.CLOSED))
    return next(iter(_all(session, query)), None)


def log_until(session: Session, table_id: int, number: int, count: int) -> list[LogEntry]:
    """Up to `count` entries, newest first, beginning with entry `number`."""
    query = select(LogEntry).where(LogEntry.table_id == table_id, LogEntry.number <= number)
    return list(session.exec(query.order_by(col(LogEntry.number).desc()).limit(count)))


def last_of(session: Session, table_id: int, person_id: int, kinds: Collection[str]) -> str | None:
    """Which of those kinds of entry was the last to be about the person."""
    query = select(LogEntry.kind).filter_by(table_id=table_id, person_id=person_id).where(col(LogEntry.kind).in_(kinds))
    return session.exec(query.order_by(col(LogEntry.number).desc())).first()


def with_entry(session: Session, table_ids: Collection[int], person_id: int, kind: str) -> set[int]:
    """Those of the tables whose log has such an entry about the person."""
    query = select(LogEntry.table_id).filter_by(person_id=person_id, kind=kind)
    return set(session.exec(query.where(col(LogEntry.table_id).in_(table_ids))))


def moves_by_actor(session: Session, table_id: int) -> Counter[tuple[int | None, str]]:
    """By seat and actor, of the seats that were a person's at the time."""
    query = select(LogEntry.seat, LogEntry.actor, func.count()).filter_by(table_id=table_id, kind="moved")
    query = query.where(col(LogEntry.person_id).is_not(None))
    return Counter(
        {
            (seat, actor): count
            for seat, actor, count in session.exec(query.group_by(col(LogEntry.seat), col(LogEntry.actor)))
        }
    )


def carried_seats(session: Session, row: TableRow) -> list[int]:
    """Those of people, most of whose moves the computer has made."""
    made = moves_by_actor(session, row.id)
    return [
        seat.number
        for seat in row.seats
        if seat.person
        and made[seat.number, Actor.COMPUTER] > made[seat.number, Actor.PERSON] + made[seat.number, Actor.AUTOMATIC]
    ]
