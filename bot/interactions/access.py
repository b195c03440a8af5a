"""What the bot must be allowed to do, and the invitation that asks for it."""

from collections.abc import Iterable

import discord

from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.wording import N_

PERMISSIONS = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
    "create_public_threads": N_("Create Public Threads"),
    "embed_links": N_("Embed Links"),
    "attach_files": N_("Attach Files"),
    "read_message_history": N_("Read Message History"),
}
FOR_THREADS = ("create_public_threads", "send_messages_in_threads", "read_message_history")
INVITED = discord.Permissions(**dict.fromkeys(PERMISSIONS, True))

THREADS = (discord.ChannelType.public_thread, discord.ChannelType.private_thread, discord.ChannelType.news_thread)
VOICE = (discord.ChannelType.voice, discord.ChannelType.stage_voice)
NAMES = {**PERMISSIONS, "connect": N_("Connect")}  # a voice channel's chat is closed to those who may not join it
THREAD_PARENTS = (discord.ChannelType.text, discord.ChannelType.news)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITED, scopes=("bot", "applications.commands"))


def needed_to_post(kind: discord.ChannelType | None) -> list[str]:
    send = "send_messages_in_threads" if kind in (*THREADS, discord.ChannelType.forum) else "send_messages"
    return ["view_channel", send, "attach_files", *(["connect"] if kind in VOICE else [])]


def lacking(request: Request, names: Iterable[str]) -> list[str]:
    """Those of the permissions that the bot lacks where it was asked, in words."""
    needed = dict.fromkeys([*names, "connect"]) if request.channel_type in VOICE else names
    return [f"**{request.say(NAMES[name])}**" for name in needed if not getattr(request.bot_permissions, name)]


def require_manager(request: Request) -> None:
    if not request.is_manager:
        raise Refusal("Only a server manager can do that. Ask one.")


def require_permissions(request: Request, anywhere: bool = False) -> None:
    """Refuse, naming the cause, unless the bot can post pictures where it was asked.

    Except for what may be shown `anywhere`, games must also be wanted there.
    """
    say = request.say
    allowed = [] if anywhere else request.server.channel_ids
    if allowed and request.channel_id not in allowed and request.parent_id not in allowed:
        places = say.all_of([f"<#{channel_id}>" for channel_id in allowed])
        raise Refusal("On this server, games are played in {places}. Please try again there.", places=places)
    if missing := lacking(request, needed_to_post(request.channel_type)):
        raise Refusal(
            "I am not allowed to play here: I lack {missing}. "
            "Ask a server manager to allow that for me in this channel, or try another channel.",
            missing=say.all_of(missing),
        )


def how_to_let_me_in(request: Request) -> str:
    """For when Discord has refused a message that the permissions seemed to allow."""
    if request.in_private_thread:
        return request.say("I cannot post in this private thread, because I am not in it. Mention me here first.")
    return request.say("Discord does not let me post here. A server manager can allow it, or unlock the thread.")


def can_start_thread(request: Request) -> bool:
    allowed = request.bot_permissions
    return request.channel_type in THREAD_PARENTS and all(getattr(allowed, name) for name in FOR_THREADS)
