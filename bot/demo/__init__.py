"""The real bot in a simulated server, played in the browser."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from datetime import UTC, datetime
from tempfile import TemporaryDirectory
from typing import Any

import discord
import simcord
from tzlocal import get_localzone_name

from bot.app import create_bot
from bot.demo.language import commands_shown_in, speaking
from bot.demo.page import adapt, controls_known_by_id
from bot.demo.simulator import Simulator, simulate
from bot.demo.toolbar import Toolbar
from bot.demo.welcome import welcome_screen
from bot.settings import Settings
from bot.wording import say_in

MEMBERS = ("Anna", "Ben", "Cem", "Dana", "Emil", "Fritzi", "Greta")
TICK = 0.1


class PortTaken(Exception):
    pass


async def serve(settings: Settings, port: int, tell: Callable[[str], None], language: str = "en") -> None:
    async with AsyncExitStack() as stack:
        # The simulated server is gone at exit, so its tables would be of no use afterwards.
        folder = stack.enter_context(TemporaryDirectory(prefix="stammtisch-demo-"))
        own = settings.model_copy(update={"database_url": f"sqlite:///{folder}/demo.db", "discord_token": None})
        simulator = await stack.enter_async_context(simulate(create_bot(own)))
        simulator.forget_traffic()
        say = say_in(language)
        locale = "en-US" if language == "en" else language
        stack.enter_context(speaking(locale, locale))
        stack.enter_context(commands_shown_in(simulator, locale))
        stack.enter_context(controls_known_by_id())
        guild = simulator.create_server("Stammtisch")
        channel = guild.create_text_channel(say("Games").lower())
        simulator.create_thread(channel, "chat")  # in a thread, a table is played right where it is opened
        manager = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
        users = [simulator.create_user(name.lower(), global_name=name) for name in MEMBERS]
        members = [guild.add_member(user, roles=([manager] if user is users[0] else [])) for user in users]
        await simulator.post(channel, welcome_screen(say))
        shown: dict[str, Any] = {"layout": "channel", "locale": locale, "timezone": get_localzone_name() or "UTC"}
        preview = simulator.preview(channel, viewers=members, port=port, **shown)
        turn = asyncio.Lock()
        adapt(preview, turn, toolbar := Toolbar(simulator, channel, members, say))
        try:
            await stack.enter_async_context(preview)
        except (OSError, simcord.SetupError) as error:
            if port:
                raise PortTaken from error
            raise
        tell(f"The demo is running. Open this address in your browser:\n\n  {preview.url}\n")
        tell(f"Its data is in {folder} and is deleted when you stop it with Ctrl+C.")
        await _follow_real_time(simulator, preview, turn, toolbar)


async def _follow_real_time(
    simulator: Simulator, preview: simcord.Preview, turn: asyncio.Lock, toolbar: Toolbar
) -> None:
    """By the wall clock: the simulator moves `time.monotonic` along with its own."""
    while True:
        with suppress(TimeoutError):
            return await asyncio.wait_for(preview.wait_closed(), TICK)
        async with turn:
            behind = (datetime.now(UTC) - simulator.now()).total_seconds() + toolbar.skipped
            with suppress(simcord.SetupError):  # the page is busy with something that takes no lock; try again
                await simulator.advance_time(max(0, behind))
                if simulator.http_requests:
                    await preview.refresh()
                    simulator.forget_traffic()
