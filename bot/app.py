"""The bot: everything wired together."""

import asyncio
import logging
from contextlib import suppress

import discord
from discord import app_commands

from bot import commands
from bot.club import clicks as club_clicks
from bot.club.privacy import Privacy
from bot.cogs import club, doko, guests, guide, play, tournament
from bot.cogs import settings as server_settings
from bot.door import Door
from bot.health import Endpoint, Metrics
from bot.pads import file_clicks, player_clicks, round_clicks, setting_clicks, sheet_clicks
from bot.pads.desk import Desk
from bot.posts import Posts
from bot.publishing import Publisher
from bot.refusal import Refusal
from bot.request import Request
from bot.routing import answer
from bot.scheduler import Scheduler
from bot.screen import ControlId
from bot.servers import Servers
from bot.settings import Settings, load_settings
from bot.surroundings import Surroundings
from bot.tables import lobby_clicks, more_clicks, play_clicks
from bot.tables.hall import Hall
from bot.tournaments import director
from bot.tournaments.director import Director
from bot.upkeep import DailyBackup
from bot.wording import languages, say_in
from bot.workers import Workers
from storage.database import Database

__all__ = ["create_bot"]

log = logging.getLogger(__name__)

SECONDS_TO_FINISH = 8
CONTROL_USED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Stammtisch(discord.AutoShardedClient):
    def __init__(self, settings: Settings) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the bot joins no voice channel
        super().__init__(
            # Message events, without their content, only tell when chat has buried a board.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=settings.shard_count,
            shard_ids=list(settings.shards.ids),
        )
        for language in languages():  # compiled now, or the first click in each would hold up the others
            say_in(language)
        self._settings, self._shards_away = settings, set(settings.shards.ids)
        self.workers = Workers(Database(settings.database_url, settings.shards))
        self.servers, self.metrics = Servers(self.workers), Metrics()
        self._endpoint = Endpoint(self.metrics, self.workers, self.is_connected)
        self.scheduler = Scheduler(self.workers)
        self.posts = Posts(self, self.workers)
        self.door, self._backup = Door(), DailyBackup(self.workers)
        self._publisher = publisher = Publisher(self.workers)
        self.hall = Hall(self.workers, self.scheduler, publisher, self.posts, settings.computer_pause)
        self.desk = Desk(self.workers, self.scheduler, publisher, self.posts)
        self.director = Director(self.hall, self.scheduler, publisher, self.posts)
        self._club = club_clicks.Club(
            self.workers, self.desk, Privacy(self, self.scheduler, self.hall, self.desk, self.director, self.servers)
        )
        self._surroundings = Surroundings(self.workers, self.posts, self.hall, self.desk, self.director, self.servers)
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        play.register(self.tree, self.hall)
        guide.register(self.tree, self.hall)
        doko.register(self.tree, self.desk)
        club.register(self.tree, self._club)
        guests.register(self.tree, self.workers)
        tournament.register(self.tree, self.director)
        server_settings.register(self.tree)
        self._clicks = {
            **lobby_clicks.routes.bound_to(self.hall, "table"),
            **play_clicks.routes.bound_to(self.hall, "table"),
            **more_clicks.routes.bound_to(self.hall, "table"),
            **director.routes.bound_to(self.director, "tournament"),
            **club_clicks.routes.bound_to(self._club, "record"),
            **server_settings.routes.bound_to(self._surroundings, "server"),
        }
        for on_pads in (sheet_clicks, round_clicks, player_clicks, setting_clicks, file_clicks):
            self._clicks |= on_pads.routes.bound_to(self.desk, "pad")

    async def setup_hook(self) -> None:
        await self.workers.open()
        if self._settings.health_port:
            await self._endpoint.start(self._settings.health_host, self._settings.health_port)
        if 0 in self.workers.shards.ids:  # the commands belong to the whole bot, so one process sends them
            await commands.sync(self.tree, self.workers)
        await self.hall.repair()
        await self.desk.repair()
        await self.director.repair()
        await self._backup.run()

    def is_connected(self) -> bool:
        return self.is_ready() and not self._shards_away

    async def on_ready(self) -> None:
        log.info("Connected as %s.", self.user)
        await self._club.privacy.take_stock()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_away.add(shard_id)
        self.scheduler.pause()

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._shards_away.discard(shard_id)
        if not (self._shards_away or self.door.closing):
            await self.scheduler.start()

    on_shard_ready = on_shard_resumed  # so the clocks start only once people can click

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in CONTROL_USED:
            return
        control = ControlId.parse(str(dict(interaction.data or {}).get("custom_id")))
        if control and (route := self._clicks.get(control.kind)):
            # The id's action stays out of the log, since it may name a card in someone's hand.
            about = f"a click on {control.kind} of {route.subject} {control.owner}"
            await answer(interaction, about, lambda request: route.handle(request, control))
        else:
            await answer(interaction, "an unknown click", _refuse_unknown)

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
        await self._endpoint.stop()
        await super().close()
        await self.workers.close()


async def _refuse_unknown(_request: Request) -> None:
    raise Refusal("I don't know this button. `/help` shows what I can do.")


def create_bot(settings: Settings | None = None) -> Stammtisch:
    """A bot that is not connected yet. Without `settings`, they come from the environment and `.env`."""
    return Stammtisch(settings or load_settings())
