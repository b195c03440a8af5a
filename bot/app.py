"""The bot: everything wired together."""

import hashlib
import json
import logging
from collections.abc import Awaitable, Callable

import discord
from discord import app_commands

from bot.cogs import doko, guide, play
from bot.pads import file_clicks, player_clicks, round_clicks, setting_clicks, sheet_clicks
from bot.pads.desk import Desk
from bot.posts import Posts
from bot.publishing import Publisher
from bot.refusal import Refusal
from bot.request import Request
from bot.routing import answering
from bot.scheduler import Scheduler
from bot.screen import ControlId
from bot.settings import Settings, load_settings
from bot.tables import lobby_clicks, more_clicks, play_clicks
from bot.tables.hall import Hall
from bot.workers import Workers
from storage import facts
from storage.database import Database

__all__ = ["create_bot"]

log = logging.getLogger(__name__)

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
        publisher = Publisher(self.workers)
        self.hall = Hall(self.workers, self.scheduler, publisher, self.posts, settings.computer_pause)
        self.desk = Desk(self.workers, self.scheduler, publisher, self.posts)
        self.tree = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        play.register(self.tree, self.hall)
        guide.register(self.tree, self.hall)
        doko.register(self.tree, self.desk)
        self._clicks: dict[str, Callable[[Request, ControlId], Awaitable[None]]] = {}
        for at_tables in (lobby_clicks, play_clicks, more_clicks):
            self._clicks |= at_tables.routes.bound_to(self.hall)
        for on_pads in (sheet_clicks, round_clicks, player_clicks, setting_clicks, file_clicks):
            self._clicks |= on_pads.routes.bound_to(self.desk)

    async def setup_hook(self) -> None:
        await self.workers.open()
        await self._sync_commands()
        await self.hall.repair()
        await self.desk.repair()
        await self.scheduler.look()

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

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in CONTROL_USED:
            return
        control = ControlId.parse(str(dict(interaction.data or {}).get("custom_id")))
        # The id's action stays out of the log, since it may name a card in someone's hand.
        async with answering(interaction, control and f"a click on {control.kind} of {control.owner}") as request:
            if control is None or control.kind not in self._clicks:
                raise Refusal("I don't know this button. `/help` shows what I can do.")
            await self._clicks[control.kind](request, control)

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user:
            self.posts.chat.note(message.channel.id, message.id)

    async def close(self) -> None:
        if not self.is_closed():
            self.scheduler.stop()
            await super().close()
            await self.workers.close()


def create_bot(settings: Settings | None = None) -> Stammtisch:
    """A bot that is not connected yet. Without `settings`, they come from the environment and `.env`."""
    return Stammtisch(settings or load_settings())
