"""`stammtisch doctor --online`. It only reads, and opens no gateway, so the bot may be running."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from typing import Any

import discord
from sqlalchemy.exc import DBAPIError

from bot.app import create_bot
from bot.cli.findings import Finding
from bot.delivery.failures import REQUEST_FAILED, describe, may_pass
from bot.interactions.access import FOR_THREADS, PERMISSIONS, TO_POST, invite_link
from bot.interactions.command_sync import differences
from bot.settings import Settings
from storage import servers
from storage.database import Database, UnusableDatabase
from storage.schema import UnknownSchema

PATIENCE = 30
"""Seconds for the token, and again for the commands and for each server."""
MOST_NAMED = 5
PORTAL = "https://discord.com/developers/applications"


async def ask_discord(settings: Settings, tell: Callable[[Finding], None]) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        async with discord.Client(intents=discord.Intents.none()) as client:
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
    yield Finding("ok", "Token", f"Discord accepts it, for the bot {_plain(client.user.name)}.")
    for finding in _application(client.application):
        yield finding
    registered = await asyncio.wait_for(client.http.get_global_commands(client.application.id), PATIENCE)
    yield _commands(registered, await _own_commands())

    guilds = [guild async for guild in client.fetch_guilds(limit=None, with_counts=False)]
    if not guilds:
        yield Finding("WRONG", "Servers", f"The bot is on none, so invite it with this link:\n{link}")
    chosen = await asyncio.to_thread(_chosen_channels, settings)
    for guild in guilds:
        subject = f"Server “{_plain(guild.name)}”"
        try:
            allowed = await asyncio.wait_for(_permissions(client, guild.id), PATIENCE)
        except REQUEST_FAILED as error:
            yield Finding("WRONG", subject, _failure(error))
        else:
            yield _server(subject, allowed, chosen.get(guild.id, ()), link)


def _failure(error: BaseException) -> str:
    if not may_pass(error):
        return f"Discord refused to tell ({describe(error)}), so check that the bot is still there."
    if isinstance(error, discord.HTTPException):
        return f"Discord is having trouble (status {error.status}), so try again in a few minutes."
    return f"Discord could not be reached ({describe(error)}), so check the connection and try again."


def _plain(name: str) -> str:
    """Anyone can name a server, and a terminal would obey the control characters in it."""
    return "".join(filter(str.isprintable, name))


def _some(names: Sequence[str]) -> str:
    more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
    return ", ".join(names[:MOST_NAMED]) + more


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
        cause = f"Discord's differ from this version's ({_some(different)})"
        return Finding("WRONG", "Commands", f"{cause}, so restart the bot: it sends them.")
    return Finding("ok", "Commands", f"Discord has all {len(own)}, as this version offers them.")


def _chosen_channels(settings: Settings) -> dict[int, list[int]]:
    """What is wrong with the database has been said already, and then every channel is looked at."""
    try:
        with closing(Database(settings.database_url)) as database:
            if database.revision() is None:
                return {}
            with database.reading() as session:
                return servers.game_channels(session)
    except (UnusableDatabase, UnknownSchema, DBAPIError, OSError):
        return {}


async def _permissions(client: discord.Client, guild_id: int) -> dict[discord.abc.GuildChannel, discord.Permissions]:
    assert client.user
    guild = await client.fetch_guild(guild_id, with_counts=False)
    me = await guild.fetch_member(client.user.id)
    return {channel: channel.permissions_for(me) for channel in await guild.fetch_channels()}


def _lacks(allowed: Mapping[discord.abc.GuildChannel, discord.Permissions], needed: Iterable[str]) -> str:
    """Such as "Attach Files in #a, #b; View Channel in #c", or nothing."""
    places: dict[str, list[str]] = {}
    for channel, has in allowed.items():
        # Where a channel is hidden, all else is denied with it.
        missing = [name for name in needed if not getattr(has, name)] if has.view_channel else ["view_channel"]
        if missing:
            places.setdefault(" and ".join(PERMISSIONS[name] for name in missing), []).append(
                f"#{_plain(channel.name)}"
            )
    return "; ".join(f"{missing} in {_some(channels)}" for missing, channels in places.items())


def _server(
    subject: str, everywhere: Mapping[discord.abc.GuildChannel, discord.Permissions], chosen: Sequence[int], link: str
) -> Finding:
    """A server that has chosen no channels for games may well keep the bot out of some."""
    allowed = {
        channel: has
        for channel, has in everywhere.items()
        if (channel.id in chosen if chosen else isinstance(channel, discord.TextChannel))
    }
    if not allowed:
        cause = "The channels chosen for games are gone, so pick others in /settings."
        return Finding("WRONG", subject, cause if chosen else "It has no text channel, so make one.")
    playable = {channel: has for channel, has in allowed.items() if all(getattr(has, name) for name in TO_POST)}
    cure = "A manager can allow that under Edit Channel › Permissions"
    if not playable:
        cure += f", or invite the bot again:\n{link}"
        return Finding("WRONG", subject, f"Nobody can play, since the bot lacks {_lacks(allowed, TO_POST)}. {cure}")
    if chosen and len(playable) < len(allowed):
        return Finding("WRONG", subject, f"In its game channels the bot lacks {_lacks(allowed, TO_POST)}. {cure}.")
    words = f"Games can be played in {_some([f'#{_plain(channel.name)}' for channel in playable])}."
    if lacks := _lacks(playable, FOR_THREADS):
        return Finding("note", subject, f"{words} Tables get no thread where the bot lacks {lacks}. {cure}.")
    if lacks := _lacks(playable, ["embed_links"]):
        return Finding("note", subject, f"{words} Long texts cannot be posted where the bot lacks {lacks}. {cure}.")
    return Finding("ok", subject, words)
