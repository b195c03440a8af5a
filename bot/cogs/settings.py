"""/settings, and the menus on its answer."""

import discord
from discord import app_commands

from bot.access import require_manager
from bot.club.settings import AUTOMATIC, settings_screen
from bot.request import Request
from bot.routing import Routes, answer
from bot.screen import ControlId
from bot.surroundings import Surroundings
from bot.wording import N_
from storage.models import Pace

routes = Routes[Surroundings]()


def register(tree: app_commands.CommandTree) -> None:
    @tree.command(description=N_("Set this server's language, channels and pace"))
    @app_commands.default_permissions(manage_guild=True)
    async def settings(interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            require_manager(request)
            await request.tell(settings_screen(request))

        await answer(interaction, "/settings", handle)


@routes.on("settings")
async def choose(surroundings: Surroundings, request: Request, control: ControlId) -> None:
    require_manager(request)
    servers, guild_id, values = surroundings.servers, request.member.guild_id, request.values
    if control.action == "channels":
        request.server = await servers.change(guild_id, channel_ids=[int(value) for value in values])
    elif control.action == "pace":
        request.server = await servers.change(guild_id, pace=Pace(values[0]))
    else:
        request.server = await servers.change(guild_id, language=None if values[0] == AUTOMATIC else values[0])
        await surroundings.language_changed(guild_id, request.server_locale)
    await request.update(settings_screen(request))
