"""`stammtisch run` and `stammtisch demo`."""

import asyncio
import logging
import signal
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from importlib.util import find_spec
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot.cli.failure import fail, passing_trouble, settings_or_fail

if TYPE_CHECKING:
    from bot.app import Stammtisch
    from bot.runtime.workers import Workers

WAIT_FOR_PREDECESSOR = 60
WRONG_TOKEN = 4004


def _fastest_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:  # it has no build for some machines
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


def _until_stopped(
    work: Coroutine[Any, Any, None], loop: Callable[[], asyncio.AbstractEventLoop] | None = None
) -> None:
    """Ctrl+C and SIGTERM both cancel the work, which then tidies up after itself."""

    async def main() -> None:
        if task := asyncio.current_task():
            with suppress(NotImplementedError):  # Windows
                asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        await work

    with suppress(KeyboardInterrupt, asyncio.CancelledError), asyncio.Runner(loop_factory=loop) as runner:
        runner.run(main())


async def _open_when_free(workers: "Workers") -> None:
    """A host often starts the new process while the old one is still finishing its moves."""
    from storage.database import InUse

    began = time.monotonic()
    has_said_so = False
    while True:
        try:
            return await workers.open()
        except InUse:
            if time.monotonic() - began > WAIT_FOR_PREDECESSOR:
                raise
            if not has_said_so:
                typer.echo(
                    f"Another Stammtisch is at work here. Waiting up to {WAIT_FOR_PREDECESSOR} seconds for it to stop."
                )
            has_said_so = True
        await asyncio.sleep(0.5)


async def _stay_connected(bot: "Stammtisch", token: str) -> None:
    from bot.interactions.access import invite_link

    await bot.login(token)
    typer.echo(f"Invite the bot to a server with this link: {invite_link(bot.application_id or 0)}")
    # Cancelling the connection would cut off the moves in hand, so closing the bot ends it instead.
    connection = asyncio.create_task(bot.connect())
    try:
        await asyncio.shield(connection)
    except asyncio.CancelledError:
        typer.echo("Stopping. Whatever cannot be shown within a few seconds goes out at the next start.")
        raise


def _why_discord_said_no(error: Exception) -> str:
    import discord

    from bot.delivery.failures import may_pass

    if isinstance(error, discord.ConnectionClosed):
        if error.code == WRONG_TOKEN:
            return (
                "Discord no longer accepts the token, so reset the token in its developer portal "
                "and run `stammtisch setup` to enter the new one."
            )
        cause = "raise SHARD_COUNT" if error.code in (4010, 4011) else "run `stammtisch doctor`"
        return f"Discord closed the connection with code {error.code}, so {cause} and start again."
    if isinstance(error, discord.HTTPException) and not may_pass(error):
        what = (
            "the slash commands" if isinstance(error, discord.app_commands.CommandSyncFailure) else "to start the bot"
        )
        return f"Discord refused {what}, and says: {' '.join(str(error).split()).removesuffix('.')}."
    return passing_trouble(error)


def run(or_demo: Annotated[bool, typer.Option("--or-demo", help="Start the demo if no token is set.")] = False) -> None:
    """Connect to Discord and host games until stopped."""
    import discord

    from bot.app import create_bot
    from bot.delivery.failures import REQUEST_FAILED
    from bot.runtime import memory, mishaps
    from bot.runtime.logs import start_logging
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
            await _open_when_free(bot.workers)
            typer.echo(f"Stammtisch keeps its data in {bot.workers.database.location}. Press Ctrl+C to stop.")
            memory.settle_in()
            with mishaps.kept(bot.workers):
                await _stay_connected(bot, token)

    try:
        return _until_stopped(serve(), _fastest_loop)
    except (UnusableDatabase, BadSetting) as error:
        fail(str(error))
    except discord.LoginFailure:
        fail("Discord refused the token, so run `stammtisch setup` to enter a new one.")
    except (discord.ConnectionClosed, discord.GatewayNotFound, *REQUEST_FAILED) as error:
        fail(_why_discord_said_no(error))


def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 0,
    language: Annotated[str, typer.Option(help="The simulated members' Discord language: en or de.")] = "en",
) -> None:
    """Play in the browser against a simulated Discord. Needs no account and keeps nothing."""
    if find_spec("simcord") is None:
        fail('The demo needs its extra, so install Stammtisch again with [demo] after it, as in pip install ".[demo]".')
    logging.getLogger("discord").setLevel(logging.ERROR)  # importing SimCord builds a client that warns of voice
    from bot.demo import PortTaken, serve
    from bot.runtime.logs import start_logging
    from bot.wording import languages

    if language not in languages():
        fail(f"There is no language called {language!r} (there is: {', '.join(languages())}).")

    settings = settings_or_fail()
    start_logging(settings.log_level)
    for name in ("bot.app", "bot.interactions.command_sync"):  # their news of reaching Discord would mislead
        logging.getLogger(name).setLevel(logging.WARNING)
    try:
        _until_stopped(serve(settings, port, typer.echo, language))
    except PortTaken:
        fail(f"Port {port} cannot be used, so pick another with --port or leave that out.")
