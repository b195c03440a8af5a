"""Queries about tables, their logs and their results."""

from collections import Counter
from collections.abc import Mapping

from sqlalchemy import bindparam
from sqlmodel import Session, col, func, select, update
from sqlmodel.sql.expression import SelectOfScalar

from storage.models import Control, LogEntry, SeatRow, Status, TableRow
from storage.shards import ALL, Shards

OPEN = (Status.LOBBY, Status.PLAYING)


def _all(session: Session, query: SelectOfScalar[TableRow]) -> list[TableRow]:
    return list(session.exec(query.order_by(col(TableRow.id))).unique())


def _open() -> SelectOfScalar[TableRow]:
    return select(TableRow).where(col(TableRow.status).in_(OPEN))


def open_at(session: Session, place_id: int) -> TableRow | None:
    return next(iter(_all(session, _open().where(TableRow.place_id == place_id))), None)


def open_on(session: Session, guild_id: int) -> list[TableRow]:
    return _all(session, _open().where(TableRow.guild_id == guild_id))


def open_ids(session: Session, guild_id: int | None = None, place_id: int | None = None) -> list[int]:
    """Everywhere, or on one server. With `place_id`, those whose lobby or game is in that channel."""
    query = select(TableRow.id).where(col(TableRow.status).in_(OPEN))
    if guild_id:
        query = query.where(TableRow.guild_id == guild_id)
    if place_id:
        query = query.where((col(TableRow.place_id) == place_id) | (col(TableRow.channel_id) == place_id))
    return list(session.exec(query))


def open_on_shards(session: Session, shards: Shards) -> list[int]:
    return list(
        session.exec(select(TableRow.id).where(col(TableRow.status).in_(OPEN), shards.holding(TableRow.guild_id)))
    )


def open_names(session: Session, guild_id: int) -> list[str]:
    query = select(TableRow.name).where(TableRow.guild_id == guild_id, col(TableRow.status).in_(OPEN))
    return list(session.exec(query))


def open_with(session: Session, guild_id: int, person_id: int) -> list[TableRow]:
    """The open tables at which the person has a seat that they have not given up."""
    seated = select(SeatRow.id).where(
        SeatRow.table_id == TableRow.id, SeatRow.person_id == person_id, SeatRow.control != Control.LEFT
    )
    return _all(session, _open().where(TableRow.guild_id == guild_id, seated.exists()))


def successor(session: Session, table_id: int) -> TableRow | None:
    """The table that followed this one, unless it came to nothing."""
    query = select(TableRow).where(TableRow.follows_id == table_id, TableRow.status != Status.CLOSED)
    return next(iter(_all(session, query)), None)


def unpublished(session: Session, shards: Shards = ALL) -> list[int]:
    behind = select(TableRow.id).where(TableRow.published < TableRow.revision)
    return list(session.exec(behind.where(shards.holding(TableRow.guild_id))))


def mark_published(session: Session, revisions: Mapping[int, int]) -> None:
    """By table."""
    marking = update(TableRow).where(col(TableRow.id) == bindparam("table")).values(published=bindparam("shown"))
    if revisions:
        session.connection().execute(marking, [{"table": table, "shown": shown} for table, shown in revisions.items()])


def log_until(session: Session, table_id: int, number: int, count: int) -> list[LogEntry]:
    """Up to `count` entries, newest first, beginning with entry `number`."""
    query = select(LogEntry).where(LogEntry.table_id == table_id, LogEntry.number <= number)
    return list(session.exec(query.order_by(col(LogEntry.number).desc()).limit(count)))


def moves_by_actor(session: Session, table_id: int) -> Counter[tuple[int | None, str]]:
    """By seat and actor."""
    query = select(LogEntry.seat, LogEntry.actor, func.count()).filter_by(table_id=table_id, kind="moved")
    return Counter(
        {
            (seat, actor): count
            for seat, actor, count in session.exec(query.group_by(col(LogEntry.seat), col(LogEntry.actor)))
        }
    )


def on_server(session: Session, guild_id: int, table_ids: list[int]) -> list[int]:
    return list(session.exec(select(TableRow.id).filter_by(guild_id=guild_id).where(col(TableRow.id).in_(table_ids))))
