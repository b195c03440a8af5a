"""What a feature can plug into."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

import discord
from discord import app_commands

from bot.delivery.all_owners import AllOwners
from bot.delivery.chat import Chat
from bot.delivery.emojis import Emojis
from bot.delivery.loop import PublishLoop
from bot.delivery.owners import Owners
from bot.delivery.publisher import Publisher
from bot.delivery.reach import Reach
from bot.interactions.admission import Admission
from bot.interactions.routing import Router
from bot.interactions.servers import Servers
from bot.runtime.scheduler import Scheduler
from bot.runtime.workers import Workers
from bot.settings import Settings


@dataclass(frozen=True)
class App:
    """Only an `install` sees this. It hands each part of its feature just what that part needs."""

    client: discord.Client
    settings: Settings
    workers: Workers
    scheduler: Scheduler
    loop: PublishLoop
    reach: Reach
    chat: Chat
    emojis: Emojis
    admission: Admission
    publisher: Publisher
    owners: Owners
    all_owners: AllOwners
    servers: Servers
    router: Router
    commands: app_commands.CommandTree
    on_ready: list[Callable[[], Awaitable[None]]] = field(default_factory=list)
    on_server_joined: list[Callable[[int], Awaitable[None]]] = field(default_factory=list)
    on_server_left: list[Callable[[int], Awaitable[None]]] = field(default_factory=list)
    on_channel_deleted: list[Callable[[int, int], Awaitable[None]]] = field(default_factory=list)
    """Told the server's id and the channel's."""
