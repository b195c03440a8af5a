"""/houserules."""

import discord
from discord import app_commands

from bot.club.house_rules import SavedRules
from bot.cogs.arguments import game_argument, game_called
from bot.cogs.wiring import App
from bot.interactions.request import Request
from bot.screen import ControlId
from bot.wording import N_


def install(app: App) -> None:
    app.router.add(saved := SavedRules(app.workers), "house rules")

    @app.commands.command(description=N_("Save this server's house rules for a game, and pick a default"))
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.describe(game=N_("For which game"))
    @game_argument()
    async def houserules(interaction: discord.Interaction, game: str) -> None:
        async def handle(request: Request) -> None:
            await saved.list_all(request, ControlId("saved.list", moment=game_called(game, request.say)))

        await app.router.answer(interaction, "/houserules", handle)
