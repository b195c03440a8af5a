"""`stammtisch run` and `stammtisch demo`."""

import asyncio
import logging
import signal
from collections.abc import Coroutine
from contextlib import suppress
from importlib.util import find_spec
from typing import Annotated, Any

import typer

from bot.cli.failure import fail, settings_or_fail
from bot.logs import start_logging


def _until_stopped(work: Coroutine[Any, Any, None]) -> None:
    """Ctrl+C and SIGTERM both cancel the work, which then tidies up after itself."""

    async def main() -> None:
        if task := asyncio.current_task():
            with suppress(NotImplementedError):  # Windows
                asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        await work

    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(main())


def run(or_demo: Annotated[bool, typer.Option("--or-demo", help="Start the demo if no token is set.")] = False) -> None:
    """Connect to Discord and host games until stopped."""
    import aiohttp
    import discord

    from bot.access import invite_link
    from bot.app import create_bot
    from bot.settings import BadSetting, require_lasting_data
    from storage.database import UnusableDatabase

    settings = settings_or_fail()
    start_logging(settings.log_level)
    if settings.discord_token is None:
        if not or_demo:
            fail("No DISCORD_TOKEN is set, so run `stammtisch setup` to get one or `stammtisch demo` to play without.")
        typer.echo("No DISCORD_TOKEN is set, so this is the demo. `make setup` connects the bot to Discord.")
        return demo()
    token = settings.discord_token.get_secret_value()

    async def serve() -> None:
        require_lasting_data(settings)
        async with create_bot(settings) as bot:
            await bot.workers.open()
            typer.echo(f"Stammtisch keeps its data in {bot.workers.database.location}. Press Ctrl+C to stop.")
            await bot.login(token)
            typer.echo(f"Invite the bot to a server with this link: {invite_link(bot.application_id or 0)}")
            # Cancelling the connection would cut off the moves in hand, so leaving this block closes it instead.
            connection = asyncio.create_task(bot.connect())
            await asyncio.shield(connection)

    try:
        return _until_stopped(serve())
    except (UnusableDatabase, BadSetting) as error:
        fail(str(error))
    except discord.LoginFailure:
        fail("Discord refused the token, so run `stammtisch setup` to enter a new one.")
    except discord.ConnectionClosed as error:
        cause = "raise SHARD_COUNT" if error.code in (4010, 4011) else "run `stammtisch doctor`"
        fail(f"Discord closed the connection with code {error.code}, so {cause} and start again.")
    except (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError, OSError) as error:
        fail(f"Discord could not be reached ({type(error).__name__}), so check the connection and try again.")


def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 0,
    language: Annotated[str, typer.Option(help="The simulated members' Discord language: en or de.")] = "en",
) -> None:
    """Play in the browser against a simulated Discord. Needs no account and keeps nothing."""
    if find_spec("simcord") is None:
        fail('The demo needs its extra, so install Stammtisch again with [demo] after it, as in pip install ".[demo]".')
    logging.getLogger("discord").setLevel(logging.ERROR)  # importing SimCord builds a client that warns of voice
    from bot.demo import PortTaken, serve
    from bot.wording import languages

    if language not in languages():
        fail(f"There is no language called {language!r} (there is: {', '.join(languages())}).")

    settings = settings_or_fail()
    start_logging(settings.log_level)
    for name in ("bot.app", "bot.commands"):  # their news of reaching Discord would mislead
        logging.getLogger(name).setLevel(logging.WARNING)
    try:
        _until_stopped(serve(settings, port, typer.echo, language))
    except PortTaken:
        fail(f"Port {port} cannot be used, so pick another with --port or leave that out.")
