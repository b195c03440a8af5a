"""Forgetting a person, and erasing a server that has removed the bot."""

from datetime import timedelta

import discord
from sqlmodel import Session

from bot.pads.desk import Desk
from bot.scheduler import Scheduler
from bot.servers import Servers
from bot.tables import absence
from bot.tables.hall import Hall
from bot.tournaments.director import Director
from storage import deadlines, pads, privacy, tables
from storage.models import Deadline, Person

KIND = "server"
FORGETTING = "forgetting"
KEPT_AFTER_REMOVAL = timedelta(days=30)


class Privacy:
    def __init__(
        self, client: discord.Client, scheduler: Scheduler, hall: Hall, desk: Desk, director: Director, servers: Servers
    ) -> None:
        self._client, self._scheduler, self._hall, self._desk, self._director = client, scheduler, hall, desk, director
        self._workers, self._servers = hall.workers, servers
        scheduler.handlers[KIND] = self._erase
        scheduler.handlers[FORGETTING] = self._forget

    async def forget(self, user_id: int) -> None:
        """Only the process that holds a server may change its tables, so the others get a deadline to do it."""
        for person in await self._workers.read(privacy.everywhere, user_id):
            if self._workers.shards.hold(person.guild_id):
                await self._forget(person.id)
            else:
                await self._workers.write(deadlines.put, FORGETTING, person.id, person.guild_id, discord.utils.utcnow())

    async def _forget(self, person_id: int) -> None:
        """The name goes last, so if this is interrupted, asking again finishes it."""

        def unname(session: Session) -> None:
            if (gone := session.get_one(Person, person_id)).user_id:
                privacy.forget(session, gone)
            deadlines.put(session, FORGETTING, person_id, gone.guild_id, None)

        person = await self._workers.read(lambda session: session.get_one(Person, person_id))
        await self._director.withdraw_everywhere(person)
        open_tables = await self._workers.read(tables.open_with, person.guild_id, person.id)
        for row in open_tables:
            await self._hall.change(row.id, absence.unseat, person.id)
        await self._workers.write(unname)
        self._drop_caches()
        for row in open_tables:
            self._hall.publish(row.id)
        for pad_id in await self._workers.read(pads.open_ids, person.guild_id):
            self._desk.publish(pad_id)
        await self._director.publish_all(person.guild_id)

    def _drop_caches(self) -> None:
        self._hall.store.drop_cache()
        self._desk.drop_cache()

    async def removed_from(self, guild_id: int) -> None:
        due = discord.utils.utcnow() + KEPT_AFTER_REMOVAL

        def schedule(session: Session) -> None:
            if session.get(Deadline, (KIND, guild_id)) is None:
                deadlines.put(session, KIND, guild_id, guild_id, due)

        await self._workers.write(schedule)
        self._scheduler.expect(due)

    async def present_in(self, guild_id: int) -> None:
        await self._workers.write(deadlines.put, KIND, guild_id, guild_id, None)

    async def take_stock(self) -> None:
        """The bot may have been removed from a server, or invited back, while it was not running."""
        for guild_id in filter(self._workers.shards.hold, await self._workers.read(privacy.servers)):
            await (self.present_in if self._client.get_guild(guild_id) else self.removed_from)(guild_id)

    async def _erase(self, guild_id: int) -> None:
        if not self._client.is_ready():  # until then it cannot know which servers it is on
            await self._workers.write(deadlines.move, KIND, guild_id, discord.utils.utcnow() + timedelta(minutes=1))
        elif self._client.get_guild(guild_id):
            await self.present_in(guild_id)
        else:
            await self._workers.write(privacy.erase_server, guild_id)
            self._servers.forget(guild_id)
            self._drop_caches()
