"""Which public messages belong to whom."""

from collections.abc import Collection

from sqlmodel import Session, col, delete, select

from storage.models import Post


def of(session: Session, kind: str, owner_id: int) -> list[Post]:
    return list(session.exec(select(Post).filter_by(kind=kind, owner_id=owner_id)))


def keep(session: Session, post: Post) -> None:
    session.merge(post)


def forget(session: Session, kind: str, owner_id: int, role: str) -> None:
    session.exec(delete(Post).filter_by(kind=kind, owner_id=owner_id, role=role))


def by_message(session: Session, message_ids: Collection[int]) -> list[Post]:
    return list(session.exec(select(Post).where(col(Post.message_id).in_(message_ids))))
