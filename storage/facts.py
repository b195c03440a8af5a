"""What the bot remembers about itself between runs."""

from sqlmodel import Session

from storage.models import Fact


def get(session: Session, key: str) -> str | None:
    fact = session.get(Fact, key)
    return fact.value if fact else None


def put(session: Session, key: str, value: str) -> None:
    session.merge(Fact(key=key, value=value))
