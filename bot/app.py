"""The bot: everything wired together."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
from discord import app_commands

from bot.club import clicks as club_clicks
from bot.club.privacy import Privacy
from bot.cogs import club, doko, guide, play
from bot.door import Door
from bot.pads import file_clicks, player_clicks, round_clicks, setting_clicks, sheet_clicks
from bot.pads.desk import Desk
from bot.posts import Posts
from bot.publishing import Publisher
from bot.refusal import Refusal
from bot.request import Request
from bot.routing import answer
from bot.scheduler import Scheduler
from bot.screen import ControlId
from bot.settings import Settings, load_settings
from bot.surroundings import Surroundings
from bot.tables import lobby_clicks, more_clicks, play_clicks
from bot.tables.hall import Hall
from bot.tournaments import director
from bot.tournaments.director import Director
from bot.upkeep import DailyBackup
from bot.workers import Workers
from storage import facts
from storage.database import Database

__all__ = ["create_bot"]

log = logging.getLogger(__name__)

SECONDS_TO_FINISH = 8
CONTROL_USED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Stammtisch(discord.Client):
    def __init__(self, settings: Settings) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the bot joins no voice channel
        super().__init__(
            # Message events, without their content, only tell when chat has buried a board.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.workers = Workers(Database(settings.database_url))
        self.scheduler = Scheduler(self.workers)
        self.posts = Posts(self, self.workers)
        self.door, self._backup = Door(), DailyBackup(self.workers)
        self._publisher = publisher = Publisher(self.workers)
        self.hall = Hall(self.workers, self.scheduler, publisher, self.posts, settings.computer_pause)
        self.desk = Desk(self.workers, self.scheduler, publisher, self.posts)
        self.director = Director(self.hall, self.scheduler, publisher, self.posts)
        self._club = club_clicks.Club(
            self.workers, self.desk, Privacy(self, self.scheduler, self.hall, self.desk, self.director)
        )
        self._surroundings = Surroundings(self.workers, self.posts, self.hall, self.desk, self.director)
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        play.register(self.tree, self.hall)
        guide.register(self.tree, self.hall)
        doko.register(self.tree, self.desk)
        club.register(self.tree, self._club, self.director)
        self._clicks: dict[str, Callable[[Request, ControlId], Awaitable[None]]] = {}
        self._clicks |= club_clicks.routes.bound_to(self._club) | director.routes.bound_to(self.director)
        for at_tables in (lobby_clicks, play_clicks, more_clicks):
            self._clicks |= at_tables.routes.bound_to(self.hall)
        for on_pads in (sheet_clicks, round_clicks, player_clicks, setting_clicks, file_clicks):
            self._clicks |= on_pads.routes.bound_to(self.desk)

    async def setup_hook(self) -> None:
        await self.workers.open()
        await self._sync_commands()
        await self.hall.repair()
        await self.desk.repair()
        await self.director.repair()
        await self.scheduler.start()
        await self._backup.run()

    async def _sync_commands(self) -> None:
        """Discord allows 200 command creations a day, so they are sent only when they differ."""
        commands = [command.to_dict(self.tree) for command in self.tree.get_commands()]
        fingerprint = hashlib.sha256(json.dumps([self.application_id, commands], sort_keys=True).encode()).hexdigest()
        if fingerprint == await self.workers.read(facts.get, "commands"):
            live = {command.name for command in await self.tree.fetch_commands()}
            if live == {command["name"] for command in commands}:
                return
        await self.tree.sync()
        await self.workers.write(facts.put, "commands", fingerprint)
        log.info("Sent the slash commands to Discord.")

    async def on_ready(self) -> None:
        log.info("Connected as %s.", self.user)
        await self.on_resumed()
        await self._club.privacy.take_stock()

    async def on_disconnect(self) -> None:
        self.scheduler.pause()

    async def on_resumed(self) -> None:
        if not self.door.closing:
            await self.scheduler.start()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in CONTROL_USED:
            return
        control = ControlId.parse(str(dict(interaction.data or {}).get("custom_id")))

        # The id's action stays out of the log, since it may name a card in someone's hand.
        async def handle(request: Request) -> None:
            if control is None or control.kind not in self._clicks:
                raise Refusal("I don't know this button. `/help` shows what I can do.")
            await self._clicks[control.kind](request, control)

        await answer(interaction, control and f"a click on {control.kind} of {control.owner}", handle)

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user:
            self.posts.chat.note(message.channel.id, message.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._surroundings.messages_deleted({event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._surroundings.messages_deleted(event.message_ids)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._surroundings.gone(event.guild_id, event.thread_id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._surroundings.gone(channel.guild.id, channel.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._surroundings.gone(guild.id)
        await self._club.privacy.removed_from(guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._club.privacy.present_in(guild.id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        await self._surroundings.access_changed(event.guild_id)

    async def on_guild_channel_update(self, _before: object, channel: discord.abc.GuildChannel) -> None:
        await self._surroundings.access_changed(channel.guild.id)

    async def on_guild_role_update(self, _before: object, role: discord.Role) -> None:
        await self._surroundings.access_changed(role.guild.id)

    async def close(self) -> None:
        """Turn new clicks away, finish and show the moves in hand, and only then hang up."""
        if self.door.closing:
            return
        self.door.closing = True
        self._backup.stop()
        await self.scheduler.stop()
        self._publisher.flush()
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_TO_FINISH):
                while pending := self.door.inside | self.workers.busy:
                    await asyncio.wait(pending)
        await super().close()
        await self.workers.close()


def create_bot(settings: Settings | None = None) -> Stammtisch:
    """A bot that is not connected yet. Without `settings`, they come from the environment and `.env`."""
    return Stammtisch(settings or load_settings())
