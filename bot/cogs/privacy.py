"""/privacy."""

import discord

from bot.club import privacy
from bot.club.privacy_screens import privacy_screen
from bot.cogs.wiring import App
from bot.interactions.request import Request
from bot.wording import N_


def install(app: App) -> None:
    service = privacy.Privacy(app.client, app.workers, app.scheduler, app.all_owners, app.servers)
    app.router.add(service, "person")
    app.scheduler.on(privacy.KIND, service.erase)
    app.scheduler.on(privacy.FORGETTING, service.forget_person)
    app.on_ready.append(service.take_stock)
    app.on_server_joined.append(service.present_in)
    app.on_server_left.append(service.removed_from)

    @app.commands.command(name="privacy", description=N_("Export what is stored about you, or be forgotten"))
    async def privacy_command(interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            await request.tell(privacy_screen(request.say))

        await app.router.answer(interaction, "/privacy", handle)
