"""/play, /tables and /hand."""

from functools import partial

import discord
from discord import app_commands
from sqlmodel import Session

from bot.access import can_start_thread, require_permissions
from bot.refusal import Refusal
from bot.request import Request
from bot.routing import answer
from bot.screen import ControlId
from bot.screens import SCREENS
from bot.tables.hall import Hall
from bot.tables.lobby_clicks import list_tables
from bot.tables.opening import LONGEST_NAME, Opening, open_lobby, open_solo
from bot.tables.play_clicks import show_panel
from bot.tables.screens import terms
from bot.wording import N_, say_in
from storage import persons, tables
from storage.models import Pace, Status, TableRow
from storage.persons import Member


def game_choices() -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=screens.title, value=key) for key, screens in SCREENS.items()]


def register(tree: app_commands.CommandTree, hall: Hall) -> None:
    @tree.command(description=N_("Open a table"))
    @app_commands.describe(
        game=N_("What to play"),
        name=N_("A name for the table"),
        pace=N_("Live: 90 seconds for each decision. Relaxed: 24 hours"),
        computer=N_("Play alone against the computer, starting at once"),
    )
    @app_commands.choices(
        game=game_choices(),
        pace=[app_commands.Choice(name=words.label, value=pace.value) for pace, words in terms.PACES.items()],
        computer=[app_commands.Choice(name=label, value=level) for level, label in terms.LEVELS.items()],
    )
    async def play(
        interaction: discord.Interaction,
        game: str,
        name: app_commands.Range[str, 1, LONGEST_NAME] | None = None,
        pace: str | None = None,
        computer: str | None = None,
    ) -> None:
        async def handle(request: Request) -> None:
            require_permissions(request)
            screens, locale, in_thread = SCREENS[game], request.server_locale, can_start_thread(request)
            title = say_in(locale)(screens.title)
            opening = Opening(
                screens.game, title, name, Pace(pace or request.server.pace), locale, request.channel_id, in_thread
            )
            if computer:
                table = await hall.commit(partial(open_solo, member=request.member, opening=opening, level=computer))
                await hall.show_new_game(request, table)
                return
            table = await hall.commit(partial(open_lobby, member=request.member, opening=opening))
            try:
                await hall.boards.answer_with_lobby(request, table)
            finally:
                hall.publish(table.id)

        await answer(interaction, "/play", handle)

    @tree.command(name="tables", description=N_("List your tables and those that you can join"))
    async def tables_command(interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            await list_tables(hall, request, ControlId("tables"))

        await answer(interaction, "/tables", handle)

    @tree.command(description=N_("Open your private panel"))
    async def hand(interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            await request.acknowledge()
            match await hall.workers.read(_tables_meant, request.member, request.channel_id):
                case []:
                    raise Refusal(
                        "You are not playing anywhere. `/tables` shows where you can join, and `/play` opens a table."
                    )
                case [only]:
                    await show_panel(hall, request, only.id)
                case _:
                    await list_tables(hall, request, ControlId("tables"))

        await answer(interaction, "/hand", handle)


def _tables_meant(session: Session, member: Member, channel_id: int) -> list[TableRow]:
    """The member's table in this place; failing that, their running games; failing that, their lobbies."""
    person = persons.find(session, member.guild_id, member.user_id)
    own = tables.open_with(session, member.guild_id, person.id) if person else []
    return (
        [row for row in own if row.place_id == channel_id]
        or [row for row in own if row.status is Status.PLAYING]
        or own
    )
