"""Queries about leaderboards that stand in channels, and about titles."""

from sqlmodel import Session, col, select

from storage.models import BoardRow, Title
from storage.owners import OwnerRows, changed_on_the_side

KIND = "board"
ROWS = OwnerRows(BoardRow, col(BoardRow.is_live).is_(True))


def live(session: Session, guild_id: int, **which: object) -> list[BoardRow]:
    """`which` names columns."""
    return list(session.exec(select(BoardRow).filter_by(guild_id=guild_id, is_live=True, **which)))


def is_podium(row: BoardRow) -> bool:
    return row.period[0].isdigit()


def note_result(session: Session, guild_id: int, game: str) -> None:
    for row in live(session, guild_id, game=game):
        touch(session, row)


def touch(session: Session, row: BoardRow) -> None:
    row.revision += 1
    session.flush()
    changed_on_the_side(session).add((KIND, row.id))


def titles_of(session: Session, person_id: int, game: str = "") -> list[Title]:
    """Newest first."""
    query = select(Title).filter_by(person_id=person_id, **({"game": game} if game else {}))
    return list(session.exec(query.order_by(col(Title.at).desc(), col(Title.id).desc())))
