"""What the bot remembers about itself between runs."""

from datetime import datetime

from sqlmodel import Session, col, false, select, update

from storage.models import Fact
from storage.shards import ALL, Shards

ALIVE = "alive"


def get(session: Session, key: str) -> str | None:
    fact = session.get(Fact, key)
    return fact.value if fact else None


def put(session: Session, key: str, value: str) -> None:
    session.merge(Fact(key=key, value=value))


def touch(session: Session) -> None:
    """Changes nothing, but fails where a change would."""
    session.exec(update(Fact).where(false()).values(value=""))


def note_alive(session: Session, shards: Shards, now: datetime) -> None:
    put(session, ALIVE if shards.are_all else f"{ALIVE} {shards}", now.isoformat())


def last_alive(session: Session, shards: Shards) -> datetime | None:
    """Since when some of these servers may have had no bot, however the shards were split before."""
    noted = [
        (ALL if fact.key == ALIVE else Shards.parse(fact.key.removeprefix(ALIVE)), datetime.fromisoformat(fact.value))
        for fact in session.exec(select(Fact).where(col(Fact.key).startswith(ALIVE)))
    ]
    by_shard = ([at for then, at in noted if then.overlap(Shards(shards.count, (own,)))] for own in shards.ids)
    return min((max(times) for times in by_shard if times), default=None)


def note_suspension(session: Session, kind: str, owner_id: int, since: datetime) -> None:
    """Here, so that the owner's own row is left as it is. The earliest note stays."""
    if get(session, key := f"{kind} {owner_id} suspended since") is None:
        put(session, key, since.isoformat())


def end_suspension(session: Session, kind: str, owner_id: int) -> datetime | None:
    """Since when it was suspended, if it was."""
    if fact := session.get(Fact, f"{kind} {owner_id} suspended since"):
        session.delete(fact)
    return datetime.fromisoformat(fact.value) if fact else None
