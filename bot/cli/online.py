"""`stammtisch doctor --online`. It only reads, and opens no gateway, so the bot may be running."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import closing
from typing import Any

import discord

from bot.app import create_bot
from bot.cli import server_checks
from bot.cli.failure import passing_trouble
from bot.cli.findings import Finding, printable, some_of
from bot.delivery.failures import REQUEST_FAILED, describe, may_pass
from bot.interactions.access import invite_link
from bot.interactions.command_sync import differences
from bot.settings import Settings
from storage import servers
from storage.database import Database, UnusableDatabase

PATIENCE = 40
"""Seconds for the token, and again for the commands and for each server."""
LONGEST_LIMIT = 30
"""A longer rate limit is reported instead of being sat out. discord.py allows no less."""
PORTAL = "https://discord.com/developers/applications"


async def ask_discord(settings: Settings, tell: Callable[[Finding], None]) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        async with discord.Client(intents=discord.Intents.none(), max_ratelimit_timeout=LONGEST_LIMIT) as client:
            async for finding in _findings(client, settings):
                tell(finding)
    except discord.LoginFailure:
        cure = f"Discord refuses it, so press Reset Token at {PORTAL} and run `stammtisch setup` to enter the new one."
        tell(Finding("WRONG", "Token", cure))
    except REQUEST_FAILED as error:
        tell(Finding("WRONG", "Discord", _failure(error)))


async def _findings(client: discord.Client, settings: Settings) -> AsyncIterator[Finding]:
    assert settings.discord_token
    await asyncio.wait_for(client.login(settings.discord_token.get_secret_value()), PATIENCE)
    assert client.application and client.user
    link = invite_link(client.application.id)
    yield Finding("ok", "Token", f"Discord accepts it, for the bot {printable(client.user.name)}.")
    for finding in _application(client.application):
        yield finding
    registered = await asyncio.wait_for(client.http.get_global_commands(client.application.id), PATIENCE)
    yield _commands(registered, await _own_commands())

    async with asyncio.timeout(PATIENCE):
        guilds = [guild async for guild in client.fetch_guilds(limit=None, with_counts=False)]
    if not guilds:
        yield Finding("WRONG", "Servers", f"The bot is on none, so invite it with this link:\n{link}")
    chosen = await asyncio.to_thread(_chosen_channels, settings)
    for checked, guild in enumerate(guilds):
        subject = f"Server “{printable(guild.name)}”"
        try:
            allowed = await asyncio.wait_for(server_checks.permissions(client, guild.id), PATIENCE)
        except REQUEST_FAILED as error:
            if may_pass(error):  # the others would fare no better, and each take as long
                yield Finding("WRONG", "Servers", f"{passing_trouble(error)} {checked} of {len(guilds)} were checked.")
                return
            yield Finding("WRONG", subject, _failure(error))
        except discord.InvalidData:
            yield Finding("note", subject, "It has a kind of channel that is unknown here, so use /settings there.")
        else:
            yield server_checks.verdict(subject, allowed, chosen.get(guild.id, ()), link)


def _failure(error: BaseException) -> str:
    if may_pass(error):
        return passing_trouble(error)
    return f"Discord refused to tell ({describe(error)}), so check that the bot is still there."


def _application(application: discord.AppInfo) -> Iterator[Finding]:
    page = f"{PORTAL}/{application.id}"
    if application.interactions_endpoint_url:
        cure = f"Discord sends every tap elsewhere, so empty Interactions Endpoint URL at {page}/information."
        yield Finding("WRONG", "Application", cure)
    if application.bot_require_code_grant:
        cure = f"The invite link cannot work, so switch off Requires OAuth2 Code Grant at {page}/bot."
        yield Finding("WRONG", "Application", cure)


async def _own_commands() -> list[dict[str, Any]]:
    async with create_bot(Settings()) as bot:  # it is never logged in, so it opens no database
        return [command.to_dict(bot.tree) for command in bot.tree.get_commands()]


def _commands(registered: Sequence[Mapping[str, Any]], own: Sequence[Mapping[str, Any]]) -> Finding:
    if not registered:
        return Finding("WRONG", "Commands", "Discord has none yet, so start the bot once: it sends them.")
    if different := differences(registered, own):
        cause = f"Discord's differ from this version's ({some_of(different)})"
        return Finding("WRONG", "Commands", f"{cause}, so restart the bot: it sends them.")
    return Finding("ok", "Commands", f"Discord has all {len(own)}, as this version offers them.")


def _chosen_channels(settings: Settings) -> dict[int, list[int]]:
    """What is wrong with the database has been said already, and then every channel is looked at."""
    try:
        with closing(Database(settings.database_url)) as database, database.explaining():
            if database.revision() is None:
                return {}
            with database.reading() as session:
                return servers.game_channels(session)
    except UnusableDatabase:
        return {}
