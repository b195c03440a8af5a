"""The real bot in a simulated server, played in the browser."""

import asyncio
import re
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from tempfile import TemporaryDirectory

import discord
import simcord

from bot.app import create_bot
from bot.demo.language import commands_shown_in, speaking
from bot.demo.page import adapt, controls_known_by_id
from bot.demo.simulator import Simulator, simulate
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
        say, locale = say_in(language), "en-US" if language == "en" else language
        stack.enter_context(speaking(locale, locale))
        stack.enter_context(commands_shown_in(simulator, locale))
        stack.enter_context(controls_known_by_id())
        guild = simulator.create_server("Stammtisch")
        # The page shows one channel. In a thread, a table is played right where it is opened.
        thread = simulator.create_thread(guild.create_text_channel("games"), "table")
        manager = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
        users = [simulator.create_user(name.lower(), global_name=name) for name in MEMBERS]
        members = [guild.add_member(user, roles=[manager] * (user is users[0])) for user in users]
        await members[1].send(thread, say("Type `/play` below. To be someone else, change **Viewing as** at the top."))
        preview, turn = (
            simulator.preview(thread, viewers=members, layout="channel", locale=locale, port=port),
            asyncio.Lock(),
        )
        adapt(preview, turn, {member.name: member.id for member in members})
        try:
            await stack.enter_async_context(preview)
        except (OSError, simcord.SetupError) as error:
            if port:
                raise PortTaken from error
            raise
        tell(f"The demo is running. Open this address in your browser:\n\n  {preview.url}\n")
        tell(f"Its data is in {folder} and is deleted when you stop it with Ctrl+C.")
        await _follow_real_time(simulator, preview, turn)


async def _follow_real_time(simulator: Simulator, preview: simcord.Preview, turn: asyncio.Lock) -> None:
    before = drawn = time.monotonic()
    while True:
        with suppress(TimeoutError):
            return await asyncio.wait_for(preview.wait_closed(), TICK)
        async with turn:
            now = time.monotonic()
            requests = len(simulator.http_requests)
            with suppress(simcord.SetupError):  # the page is busy with something that takes no lock; try again
                await simulator.advance_time(now - before)
                before = now
                if len(simulator.http_requests) > requests or (now - drawn >= 1 and _counting_down(simulator)):
                    await preview.refresh()
                    simulator.forget_traffic()
                    drawn = now


def _counting_down(simulator: Simulator) -> bool:
    """Discord counts seconds down by itself. The page has to be redrawn for that."""
    texts = (message.content for channel in simulator.backend.messages.values() for message in channel.values())
    now = simulator.now().timestamp()
    return any(0 <= int(due) - now <= 15 for text in texts for due in re.findall(r"<t:(\d+):R>", text))
