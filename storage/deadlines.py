"""When to wake what. Each owner has at most one deadline: its earliest."""

from datetime import datetime

from sqlalchemy import bindparam
from sqlmodel import Session, col, delete, select, update

from storage.models import Deadline
from storage.shards import ALL, Shards

# Every move runs this, and building it costs more than running it.
_MOVE = (
    update(Deadline)
    .where(col(Deadline.kind) == bindparam("of_kind"), col(Deadline.owner_id) == bindparam("owner"))
    .values(due=bindparam("to"))
)


def put(session: Session, kind: str, owner_id: int, guild_id: int, due: datetime | None) -> None:
    """Set the owner's deadline, or with None remove it."""
    if due is None:
        session.exec(delete(Deadline).filter_by(kind=kind, owner_id=owner_id))
    elif not move(session, kind, owner_id, due):
        session.add(Deadline(kind=kind, owner_id=owner_id, guild_id=guild_id, due=due))


def bring_forward(session: Session, kind: str, owner_id: int, guild_id: int, due: datetime) -> None:
    """The owner is woken then at the latest."""
    known = session.exec(select(Deadline.due).filter_by(kind=kind, owner_id=owner_id)).first()
    put(session, kind, owner_id, guild_id, min(due, known or due))


def move(session: Session, kind: str, owner_id: int, due: datetime) -> bool:
    """Whether the owner had a deadline to move."""
    if session.new:
        session.flush()
    return session.connection().execute(_MOVE, {"of_kind": kind, "owner": owner_id, "to": due}).rowcount > 0


def survey(session: Session, now: datetime, shards: Shards = ALL) -> tuple[list[tuple[str, int]], datetime | None]:
    """Who is due, and when the next one after them is."""
    by_time = col(Deadline.due)
    own = shards.holding(Deadline.guild_id)
    due = session.exec(select(Deadline.kind, Deadline.owner_id).where(by_time <= now, own).order_by(by_time))
    upcoming = session.exec(select(Deadline.due).where(by_time > now, own).order_by(by_time).limit(1))
    return [(kind, owner_id) for kind, owner_id in due], upcoming.first()
