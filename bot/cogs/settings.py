"""/settings."""

import discord
from discord import app_commands

from bot.club import season_end
from bot.club.seasons import SeasonClicks
from bot.club.settings import ServerSettings, settings_screen
from bot.cogs.wiring import App
from bot.interactions.access import require_manager
from bot.interactions.request import Request
from bot.wording import N_


def install(app: App) -> None:
    service = ServerSettings(app.servers, app.all_owners)
    app.router.add(service, "server")
    app.router.add(seasons := SeasonClicks(app.servers, app.workers, app.scheduler), "server")
    app.scheduler.on(season_end.KIND, seasons.wake)
    app.on_channel_deleted.extend((service.drop_channel, seasons.drop_channel))

    @app.commands.command(description=N_("Set this server's language, channels, pace, seasons and roles to call"))
    @app_commands.default_permissions(manage_guild=True)
    async def settings(interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            require_manager(request)
            await request.tell(settings_screen(request))

        await app.router.answer(interaction, "/settings", handle)
