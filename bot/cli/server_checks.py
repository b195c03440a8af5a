"""What `stammtisch doctor --online` makes of the bot's permissions on one server."""

from collections.abc import Callable, Iterable, Mapping, Sequence

import discord
from discord.abc import GuildChannel

from bot.cli.findings import Finding, printable, some_of
from bot.interactions.access import FOR_THREADS, NAMES, THREAD_PARENTS, needed_to_post

CURE = "A manager can allow that under Edit Channel › Permissions"

Allowed = Mapping[GuildChannel, discord.Permissions]


async def permissions(client: discord.Client, guild_id: int) -> Allowed:
    assert client.user
    guild = await client.fetch_guild(guild_id, with_counts=False)
    me = await guild.fetch_member(client.user.id)
    return {channel: channel.permissions_for(me) for channel in await guild.fetch_channels()}


def _missing(has: discord.Permissions, needed: Iterable[str]) -> list[str]:
    """Discord denies all else with View Channel, and files with Send Messages, so then only the cause is named."""
    missing = [name for name in needed if not getattr(has, name)]
    return next(([cause] for cause in ("view_channel", "connect", "send_messages") if cause in missing), missing)


def _named(channels: Iterable[GuildChannel]) -> str:
    return some_of([f"#{printable(channel.name)}" for channel in channels])


def _lacks(allowed: Allowed, needed: Callable[[discord.ChannelType], Iterable[str]]) -> str:
    """Such as "Attach Files in #a, #b; View Channel in #c", or nothing."""
    places: dict[str, list[GuildChannel]] = {}
    for channel, has in allowed.items():
        if missing := _missing(has, needed(channel.type)):
            places.setdefault(" and ".join(NAMES[name] for name in missing), []).append(channel)
    return "; ".join(f"{missing} in {_named(channels)}" for missing, channels in places.items())


def verdict(subject: str, everywhere: Allowed, chosen: Sequence[int], link: str) -> Finding:
    """A server that has chosen no channels for games may well keep the bot out of some."""
    allowed = {
        channel: has
        for channel, has in everywhere.items()
        if (channel.id in chosen if chosen else channel.type in THREAD_PARENTS)
    }
    if not allowed:
        cause = "The channels chosen for games are gone, so pick others in /settings."
        return Finding("WRONG", subject, cause if chosen else "It has no text channel, so make one.")
    playable = {channel: has for channel, has in allowed.items() if not _missing(has, needed_to_post(channel.type))}
    lacks = _lacks(allowed, needed_to_post)
    if not playable:
        cure = f"{CURE}, or invite the bot again:\n{link}"
        return Finding("WRONG", subject, f"Nobody can play, since the bot lacks {lacks}. {cure}")
    if chosen and lacks:
        return Finding("WRONG", subject, f"In its game channels the bot lacks {lacks}. {CURE}.")
    words = f"Games can be played in {_named(playable)}."
    if lacks := _lacks(playable, lambda kind: FOR_THREADS if kind in THREAD_PARENTS else ()):
        return Finding("note", subject, f"{words} Tables get no thread where the bot lacks {lacks}. {CURE}.")
    if lacks := _lacks(playable, lambda _: ["embed_links"]):
        return Finding("note", subject, f"{words} Long texts cannot be posted where the bot lacks {lacks}. {CURE}.")
    return Finding("ok", subject, words)
