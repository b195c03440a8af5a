"""Which public messages belong to whom, and what they show."""

from collections.abc import Collection, Iterable

from sqlalchemy import bindparam
from sqlmodel import Session, col, delete, select, update

from storage.models import Post

RESTORED = "restored"
"""In place of a digest: the bot has gone on since this row was written, and has forgotten how."""
HAS_ARRIVED = col(Post.message_id) != 0


def of(session: Session, kind: str, owner_id: int) -> list[Post]:
    return list(session.exec(select(Post).filter_by(kind=kind, owner_id=owner_id)))


def change(session: Session, kind: str, owner_id: int, kept: Iterable[Post], forgotten: Collection[str]) -> None:
    """`forgotten` are roles."""
    if forgotten:
        session.exec(delete(Post).filter_by(kind=kind, owner_id=owner_id).where(col(Post.role).in_(forgotten)))
    for post in kept:
        session.merge(post)


def note_shown(session: Session, digests: Iterable[tuple[int, str | None]]) -> None:
    """Each with its message's id."""
    noting = update(Post).where(col(Post.message_id) == bindparam("message")).values(shown=bindparam("digest"))
    if rows := [{"message": message_id, "digest": digest} for message_id, digest in digests]:
        session.connection().execute(noting, rows)


def doubt(session: Session, kind: str, owner_ids: Iterable[int]) -> None:
    for owner_id in owner_ids:
        own = update(Post).filter_by(kind=kind, owner_id=owner_id).where(HAS_ARRIVED)
        session.exec(own.where(col(Post.shown) != RESTORED).values(shown=None))


def mark_restored(session: Session) -> None:
    session.exec(update(Post).where(HAS_ARRIVED).values(shown=RESTORED))


def by_message(session: Session, message_ids: Collection[int]) -> list[Post]:
    return list(session.exec(select(Post).where(col(Post.message_id).in_(message_ids))))
