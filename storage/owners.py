"""What all owners of public messages have in common: a server, a place, a language, and a revision to be shown."""

from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import ColumnElement, bindparam, or_
from sqlmodel import Session, col, select, update

from storage.models import BoardRow, EveningRow, PadRow, TableRow, TournamentRow
from storage.shards import ALL, Shards


def changed_on_the_side(session: Session) -> set[tuple[str, int]]:
    """Kinds and ids of owners that this transaction's caller knows nothing of. They are published after it."""
    owners: set[tuple[str, int]] = session.info.setdefault("changed on the side", set())
    return owners


@dataclass(frozen=True, eq=False)
class OwnerRows:
    model: type[TableRow | PadRow | EveningRow | TournamentRow | BoardRow]
    still_open: ColumnElement[bool]

    def open_on(self, session: Session, guild_id: int, channel_id: int | None = None) -> list[int]:
        """With `channel_id`, only those that were opened or are played there."""
        query = select(self.model.id).filter_by(guild_id=guild_id).where(self.still_open)
        if channel_id:
            places = [name for name in ("channel_id", "place_id") if name in self.model.model_fields]
            query = query.where(or_(*(getattr(self.model, name) == channel_id for name in places)))
        return list(session.exec(query))

    def open_on_shards(self, session: Session, shards: Shards = ALL) -> list[int]:
        return list(session.exec(select(self.model.id).where(self.still_open, shards.holding(self.model.guild_id))))

    def is_open(self, session: Session, owner_id: int) -> bool:
        return session.exec(select(self.model.id).filter_by(id=owner_id).where(self.still_open)).first() is not None

    def unpublished(self, session: Session, shards: Shards = ALL) -> list[int]:
        behind = select(self.model.id).where(self.model.published < self.model.revision)
        return list(session.exec(behind.where(shards.holding(self.model.guild_id))))

    def mark_published(self, session: Session, revisions: Mapping[int, int]) -> None:
        """By id."""
        marking = update(self.model).where(col(self.model.id) == bindparam("owner")).values(published=bindparam("at"))
        if revisions:
            session.connection().execute(marking, [{"owner": id, "at": at} for id, at in revisions.items()])

    def mark_changed(self, session: Session, owner_id: int) -> None:
        """What it shows has changed, though its own row has not."""
        session.exec(update(self.model).filter_by(id=owner_id).values(revision=self.model.revision + 1))

    def mark_open_changed(self, session: Session, guild_id: int | None = None, **values: str) -> None:
        """On one server or on all, and with `values` set."""
        query = update(self.model).where(self.still_open).values(revision=self.model.revision + 1, **values)
        session.exec(query.filter_by(guild_id=guild_id) if guild_id else query)
