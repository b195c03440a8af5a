"""Queries about who is mentioned before a game, and who has asked to be."""

from datetime import datetime, timedelta

from sqlmodel import Session, col, delete, func, or_, select

from storage.models import Mention, Occasion, Person, Status, Subscription, TableRow

HOUR = timedelta(hours=1)


def of_table(session: Session, table_id: int) -> list[Mention]:
    """Oldest first."""
    return list(session.exec(select(Mention).filter_by(table_id=table_id).order_by(col(Mention.id))))


def in_the_last_hour(session: Session, now: datetime, occasion: Occasion, **which: int) -> int:
    """`which` names columns, such as the person or the sender. What is kept for the morning counts until then."""
    query = select(func.count()).select_from(Mention).filter_by(occasion=occasion, **which)
    is_kept = (col(Mention.batch) == 0) & (col(TableRow.status) == Status.LOBBY)
    return session.exec(query.join(TableRow).where(or_(col(Mention.at) > now - HOUR, is_kept))).one()


def tables_in_the_last_hour(session: Session, now: datetime, occasion: Occasion, sender_id: int) -> int:
    query = select(func.count(col(Mention.table_id).distinct())).filter_by(occasion=occasion, sender_id=sender_id)
    return session.exec(query.where(Mention.at > now - HOUR)).one()


def drop_old(session: Session, now: datetime, guild_id: int) -> None:
    """Those that neither a lobby nor a limit needs."""
    begun = select(TableRow.id).where(
        TableRow.id == Mention.table_id, TableRow.guild_id == guild_id, TableRow.status != Status.LOBBY
    )
    old = delete(Mention).where(col(Mention.at) <= now - HOUR, begun.exists())
    session.exec(old.execution_options(synchronize_session=False))


def subscriptions_of(session: Session, now: datetime, person_id: int) -> list[Subscription]:
    """Those that still hold."""
    found = session.exec(select(Subscription).filter_by(person_id=person_id).order_by(Subscription.game))
    return [each for each in found if each.until is None or each.until > now]


def subscribers(session: Session, now: datetime, guild_id: int, game: str) -> list[Person]:
    """Those who have asked for the next hours come first, being the likeliest to come."""
    holds = or_(col(Subscription.until).is_(None), col(Subscription.until) > now)
    query = select(Person).join(Subscription).where(Person.guild_id == guild_id, Subscription.game == game, holds)
    return list(session.exec(query.order_by(col(Subscription.until).is_(None), func.random())))


def subscribe(session: Session, person_id: int, game: str, until: datetime | None) -> None:
    session.merge(Subscription(person_id=person_id, game=game, until=until))


def unsubscribe(session: Session, person_id: int, game: str | None = None) -> None:
    """From one game, or from all."""
    session.exec(delete(Subscription).filter_by(person_id=person_id, **({"game": game} if game else {})))
