"""/guests and its subcommands."""

import discord
from discord import app_commands
from sqlmodel import Session

from bot.club.guests import GuestClicks, replacing_screen
from bot.club.naming import guest_called
from bot.cogs.arguments import Suggest, suggestions
from bot.cogs.wiring import App
from bot.interactions.access import require_manager
from bot.interactions.request import Request
from bot.runtime.workers import Workers
from bot.screen import Screen
from bot.wording import N_
from storage import persons
from storage.persons import Member


def guest_suggestions(workers: Workers) -> Suggest:
    async def suggest_guests(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        names = [guest.name for guest in await workers.on_query_thread(persons.guests, interaction.guild_id or 0)]
        return suggestions(((name, name) for name in names), typed)

    return suggest_guests


def install(app: App) -> None:
    workers = app.workers
    app.router.add(GuestClicks(app.all_owners, workers), "guest")
    suggest_guests = guest_suggestions(workers)
    guests = app_commands.Group(
        name="guests",
        description=N_("Tidy up the score pad's guests"),
        default_permissions=discord.Permissions(manage_guild=True),
    )

    async def ask_first(interaction: discord.Interaction, guest: str, heir: str | discord.User | None) -> None:
        def question(session: Session, request: Request) -> Screen:
            guild_id = request.member.guild_id
            say = request.say
            old = guest_called(session, guild_id, guest)
            if isinstance(heir, str):
                return replacing_screen(session, old, guest_called(session, guild_id, heir), say)
            new = persons.meet(session, Member(guild_id, heir.id, heir.display_name, heir.name)) if heir else None
            return replacing_screen(session, old, new, say)

        async def handle(request: Request) -> None:
            require_manager(request)
            await request.tell(await workers.write(question, request))

        await app.router.answer(interaction, "/guests", handle)

    @guests.command(description=N_("Two guests are the same person"))
    @app_commands.describe(guest=N_("The name that goes"), into=N_("The name that stays"))
    @app_commands.autocomplete(guest=suggest_guests, into=suggest_guests)
    async def merge(interaction: discord.Interaction, guest: str, into: str) -> None:
        await ask_first(interaction, guest, into)

    @guests.command(description=N_("A guest is a member of this server"))
    @app_commands.describe(guest=N_("The guest"), member=N_("Who gets their scores"))
    @app_commands.autocomplete(guest=suggest_guests)
    async def link(interaction: discord.Interaction, guest: str, member: discord.User) -> None:
        await ask_first(interaction, guest, member)

    @guests.command(description=N_("Remove a guest's name from every pad"))
    @app_commands.describe(guest=N_("The guest"))
    @app_commands.autocomplete(guest=suggest_guests)
    async def delete(interaction: discord.Interaction, guest: str) -> None:
        await ask_first(interaction, guest, None)

    app.commands.add_command(guests)
