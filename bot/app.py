"""The bot: the parts that all features share, the list of features, and Discord's events."""

import asyncio
import logging
from contextlib import suppress

import discord
from discord import app_commands

from bot.cogs import art, club, doko, guests, house_rules, play, privacy, reaching, tournament
from bot.cogs import settings as server_settings
from bot.cogs.wiring import App
from bot.delivery.all_owners import AllOwners
from bot.delivery.budget import Budget
from bot.delivery.chat import Chat
from bot.delivery.emojis import Emojis
from bot.delivery.loop import PublishLoop
from bot.delivery.network import Network
from bot.delivery.owners import Owners
from bot.delivery.posts import Posts
from bot.delivery.private import PrivateMessages
from bot.delivery.publisher import Publisher
from bot.delivery.reach import Reach
from bot.interactions import command_sync
from bot.interactions.admission import Admission
from bot.interactions.names import Names
from bot.interactions.routing import Router
from bot.interactions.servers import Servers
from bot.runtime.backup import DailyBackup
from bot.runtime.gateway import Gateway
from bot.runtime.health import Endpoint, Metrics
from bot.runtime.scheduler import Scheduler
from bot.runtime.workers import Workers
from bot.settings import Settings, load_settings
from bot.wording import languages, say_in
from engine.registry import GAMES, NO_GAMES, found
from storage.database import Database, InUse

__all__ = ["create_bot"]

log = logging.getLogger(__name__)

SECONDS_TO_FINISH = 8
WATCH_EVERY = 2
CONTROL_USED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


def _install_features(app: App) -> None:
    tables = play.install(app)
    doko.install(app)
    tournament.install(app, tables)
    reaching.install(app, tables)
    for feature in (club, guests, privacy, server_settings, house_rules, art):
        feature.install(app)


def _report_games() -> None:
    for failure in found().failures:
        log.error("%s. Its tables are suspended until it does.", failure)
        log.debug("This is where it failed:", exc_info=failure.error)
    if not GAMES:
        log.error("%s", NO_GAMES)


class Stammtisch(discord.AutoShardedClient):
    def __init__(self, settings: Settings) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the bot joins no voice channel
        budget = Budget(share=len(settings.shards.ids) / settings.shard_count)
        self._network = network = Network(budget)
        super().__init__(
            # Message events, without their content, only tell when chat has buried a board.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=settings.shard_count,
            shard_ids=list(settings.shards.ids),
            http_trace=network.trace,
        )
        for language in languages():  # compiled now, or the first click in each would hold up the others
            say_in(language)
        self._settings = settings
        self.workers = workers = Workers(Database(settings.database_url, settings.shards))
        self._scheduler = Scheduler(workers)
        self._gateway = Gateway(self, workers)
        self._backup = DailyBackup(workers)
        self.metrics = Metrics()
        self._endpoint = Endpoint(self.metrics, workers, self.is_connected)

        self._loop = PublishLoop(workers)
        self._chat = Chat()
        owners = Owners()
        self._reach = reach = Reach(workers, self._scheduler, self._loop, self._gateway, self.application_info)
        self._emojis = emojis = Emojis(self, workers, self._loop)
        posts = Posts(self, workers, reach, network, self._chat, emojis)
        self._publisher = Publisher(workers, self._loop, posts, budget, owners)
        workers.on_side_effect.append(self._publisher.publish)
        self._all_owners = AllOwners(workers, self._publisher, owners)

        self.admission = Admission()
        servers = Servers(workers)
        private = PrivateMessages(self._loop, reach, network, emojis)
        self._router = Router(self.admission, servers, Names(workers), self.metrics, private, reach, self._publisher)
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self._app = App(
            client=self,
            settings=settings,
            workers=workers,
            scheduler=self._scheduler,
            loop=self._loop,
            reach=reach,
            chat=self._chat,
            emojis=emojis,
            admission=self.admission,
            publisher=self._publisher,
            owners=owners,
            all_owners=self._all_owners,
            servers=servers,
            router=self._router,
            commands=self.tree,
        )
        _report_games()
        _install_features(self._app)

    async def setup_hook(self) -> None:
        self._network.take_over(self)
        await self.workers.open()
        if self._settings.health_port:
            await self._endpoint.start(self._settings.health_host, self._settings.health_port)
        if 0 in self.workers.shards.ids:  # the commands belong to the whole bot, so one process sends them
            await command_sync.sync_or_keep_trying(self.tree, self.workers, self._loop)
        await self._all_owners.catch_up()
        await self._backup.run()

    async def connect(self, **options: bool) -> None:
        """Until the bot is closed, the gateway turns it away, or another process takes its shards."""
        tasks = [
            asyncio.create_task(work)
            for work in (super().connect(**options), self._watch_gateway(), self._watch_claim())
        ]
        try:
            ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            ended.pop().result()
        except InUse:
            await self.close()
            raise
        finally:
            for task in tasks:
                task.cancel()

    async def _watch_gateway(self) -> None:
        while True:
            self._gateway.look()
            await asyncio.sleep(WATCH_EVERY)

    async def _watch_claim(self) -> None:
        while True:
            await asyncio.sleep(WATCH_EVERY)
            if not self.admission.closing:
                await self.workers.keep_claim()

    def is_connected(self) -> bool:
        return self.is_ready() and self._reach.is_whole

    async def on_ready(self) -> None:
        log.info("Connected as %s.", self.user)
        for tell in self._app.on_ready:
            await tell()

    async def on_shard_ready(self, shard_id: int) -> None:
        self._reach.shard_back(shard_id)
        self._publisher.access_changed()  # a new session is not told what has happened since the last

    async def on_shard_resumed(self, shard_id: int) -> None:
        log.info("Shard %s is back.", shard_id)
        self._reach.shard_back(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._reach.shard_lost(shard_id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in CONTROL_USED:
            await self._router.answer_click(interaction)

    async def on_message(self, message: discord.Message) -> None:
        if message.author == self.user:
            return
        self._chat.note(message.channel.id, message.id)
        if self.user in message.mentions:  # which lets the bot into a private thread
            self._publisher.thread_changed(message.channel.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._all_owners.messages_deleted({event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._all_owners.messages_deleted(event.message_ids)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._channel_deleted(event.guild_id, event.thread_id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._channel_deleted(channel.guild.id, channel.id)

    async def _channel_deleted(self, guild_id: int, channel_id: int) -> None:
        await self._all_owners.place_gone(guild_id, channel_id)
        for tell in self._app.on_channel_deleted:
            await tell(guild_id, channel_id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._all_owners.place_gone(guild.id)
        for tell in self._app.on_server_left:
            await tell(guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        for tell in self._app.on_server_joined:
            await tell(guild.id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        self._publisher.thread_changed(event.thread_id)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        self._publisher.thread_changed(thread.id)

    async def on_guild_channel_update(self, _before: object, channel: discord.abc.GuildChannel) -> None:
        self._publisher.access_changed(channel.guild.id)

    async def on_guild_role_update(self, _before: object, role: discord.Role) -> None:
        self._publisher.access_changed(role.guild.id)

    async def on_member_update(self, _before: object, member: discord.Member) -> None:
        """Without the privileged intent, Discord tells only of the bot's own roles."""
        self._publisher.access_changed(member.guild.id)

    def stop_sending(self) -> None:
        self._loop.close()

    async def close(self) -> None:
        """Turn new clicks away, finish and show the moves in hand, and only then hang up."""
        if self.admission.closing:
            return
        self.admission.closing = True
        self._backup.stop()
        self._emojis.stop()
        self._reach.stop()
        await self._scheduler.stop()
        self._loop.flush()
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_TO_FINISH):
                while pending := self.admission.inside | self.workers.busy:
                    await asyncio.wait(pending)
        self.stop_sending()
        await self._endpoint.stop()
        await super().close()
        await self.workers.close()


def create_bot(settings: Settings | None = None) -> Stammtisch:
    """A bot that is not connected yet. Without `settings`, they come from the environment and `.env`."""
    return Stammtisch(settings or load_settings())
