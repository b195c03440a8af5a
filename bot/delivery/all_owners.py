"""What concerns every kind of owner at once: a start, a deletion, a new language, a person who is forgotten."""

import logging
from collections.abc import Callable, Collection
from contextlib import suppress

import discord
from sqlmodel import Session

from bot.delivery.owners import Owners
from bot.delivery.publisher import Publisher
from bot.runtime.workers import Workers
from storage import posts, privacy, restoring
from storage.models import Person
from storage.unreadable import Unreadable

log = logging.getLogger(__name__)


class AllOwners:
    def __init__(self, workers: Workers, publisher: Publisher, owners: Owners) -> None:
        self._workers = workers
        self._publisher = publisher
        self._owners = owners

    async def catch_up(self) -> None:
        """At the start: show what was committed and never reached Discord, or all that is open after a restore."""
        database = self._workers.database
        now = discord.utils.utcnow()

        def transaction(session: Session) -> dict[str, list[int]]:
            if restoring.notice(session, database.file, now):
                log.info("The database may be a restored copy, so every open message is checked.")
                for owner in self._owners:
                    owner.rows.mark_open_changed(session)
            behind = {owner.kind: owner.rows.unpublished(session, database.shards) for owner in self._owners}
            for kind, owner_ids in behind.items():
                posts.doubt(session, kind, owner_ids)  # an edit may have arrived just before the end
            return behind

        with database.explaining():
            behind = await self._workers.write(transaction)
        for kind, owner_ids in behind.items():
            for owner_id in owner_ids:
                self._publisher.publish(kind, owner_id)

    async def messages_deleted(self, message_ids: Collection[int]) -> None:
        """What is still in use comes back. An old result may go."""
        for post in await self._workers.read(posts.by_message, message_ids):
            if post.kind in self._owners and await self._workers.read(
                self._owners[post.kind].rows.is_open, post.owner_id
            ):
                await self._publisher.publish_again(post.kind, post.owner_id, post.role)

    async def place_gone(self, guild_id: int, channel_id: int | None = None) -> None:
        """A channel or thread was deleted or, without `channel_id`, the bot was removed from the server."""
        for owner in self._owners:
            for owner_id in await self._workers.read(owner.rows.open_on, guild_id, channel_id):
                with suppress(Unreadable):
                    await owner.lose_place(owner_id)

    async def language_changed(self, guild_id: int, locale: str) -> None:
        await self.change(guild_id, lambda _session: None, locale=locale)

    async def release(self, person: Person) -> None:
        for owner in self._owners:
            await owner.release(person)

    async def change(self, guild_id: int, work: Callable[[Session], object], **values: str) -> None:
        """A transaction that goes past the owners, after which all that is open on the server is shown anew.

        `values` are set on each of those.
        """

        def transaction(session: Session) -> list[tuple[str, int]]:
            work(session)
            changed = []
            for owner in self._owners:
                owner.rows.mark_open_changed(session, guild_id, **values)
                changed += [(owner.kind, owner_id) for owner_id in owner.rows.open_on(session, guild_id)]
            return changed

        changed = await self._workers.write(transaction)
        for owner in self._owners:
            owner.drop_cache()
        for kind, owner_id in changed:
            self._publisher.publish(kind, owner_id)
            self._owners[kind].changed(owner_id)

    async def erase_server(self, guild_id: int) -> None:
        rows = {owner.kind: owner.rows for owner in self._owners}
        await self.change(guild_id, lambda session: privacy.erase_server(session, guild_id, rows))
        self._publisher.forget_server(guild_id)
