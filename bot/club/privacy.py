"""Forgetting a person, and erasing a server that has removed the bot."""

from datetime import timedelta

import discord
from sqlmodel import Session

from bot.club import privacy_screens
from bot.club.privacy_screens import KEPT_AFTER_REMOVAL
from bot.delivery.all_owners import AllOwners
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.interactions.servers import Servers
from bot.runtime.scheduler import Scheduler
from bot.runtime.workers import Workers
from bot.screen import ControlId, Screen
from storage import deadlines, privacy
from storage.models import Deadline, Person

KIND = "server"
FORGETTING = "forgetting"


class Privacy:
    def __init__(
        self, client: discord.Client, workers: Workers, scheduler: Scheduler, owners: AllOwners, servers: Servers
    ) -> None:
        self._client = client
        self._workers = workers
        self._scheduler = scheduler
        self._owners = owners
        self._servers = servers

    @click("privacy.export")
    async def export(self, request: Request, control: ControlId) -> None:
        user_id = request.member.user_id
        await request.tell(await self._workers.on_query_thread(privacy_screens.export_screen, user_id, request.say))

    @click("privacy.forget")
    async def ask_to_be_forgotten(self, request: Request, control: ControlId) -> None:
        if control.action != "sure":
            await request.update(privacy_screens.confirmation_screen(request.say))
            return
        await self.forget(request.member.user_id)
        await request.update(Screen(request.say("I have forgotten you. If you play again, you start afresh.")))

    async def forget(self, user_id: int) -> None:
        """Only the process that holds a server may change its tables, so the others get a deadline to do it."""
        for person in await self._workers.read(privacy.everywhere, user_id):
            if self._workers.shards.hold(person.guild_id):
                await self.forget_person(person.id)
            else:
                await self._workers.write(deadlines.put, FORGETTING, person.id, person.guild_id, discord.utils.utcnow())

    async def forget_person(self, person_id: int) -> None:
        """The name goes last, so if this is interrupted, asking again finishes it."""

        def unname(session: Session) -> None:
            if (gone := session.get_one(Person, person_id)).user_id:
                privacy.forget(session, gone)
            deadlines.put(session, FORGETTING, person_id, gone.guild_id, None)

        person = await self._workers.read(lambda session: session.get_one(Person, person_id))
        await self._owners.release(person)
        await self._owners.change(person.guild_id, unname)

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

    async def erase(self, guild_id: int) -> None:
        if not self._client.is_ready():  # until then it cannot know which servers it is on
            await self._workers.write(deadlines.move, KIND, guild_id, discord.utils.utcnow() + timedelta(minutes=1))
        elif self._client.get_guild(guild_id):
            await self.present_in(guild_id)
        else:
            await self._owners.erase_server(guild_id)
            self._servers.forget(guild_id)
