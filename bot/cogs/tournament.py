"""/tournament."""

import discord
from discord import app_commands

from bot.access import can_start_thread, require_permissions
from bot.cogs.play import game_choices
from bot.refusal import Refusal
from bot.request import Request
from bot.routing import answer
from bot.screen import Screen
from bot.tables.screens import terms
from bot.tournaments.director import Director
from bot.tournaments.screens import SYSTEMS
from bot.wording import N_
from engine.pairings import Plan, System
from engine.registry import GAMES
from storage import tournaments
from storage.models import Pace, TournamentRow


def register(tree: app_commands.CommandTree, director: Director) -> None:
    @tree.command(description=N_("Open a tournament for sign-up"))
    @app_commands.describe(
        game=N_("What to play"),
        system=N_("Knockout if left out"),
        size=N_("Players at a table; 2 if left out"),
        pace=N_("The server's default if left out"),
    )
    @app_commands.choices(
        game=game_choices(),
        system=[app_commands.Choice(name=words.label, value=system.value) for system, words in SYSTEMS.items()],
        pace=[app_commands.Choice(name=words.label, value=pace.value) for pace, words in terms.PACES.items()],
    )
    async def tournament(
        interaction: discord.Interaction,
        game: str,
        system: str = System.KNOCKOUT.value,
        size: int = 2,
        pace: str | None = None,
    ) -> None:
        async def handle(request: Request) -> None:
            require_permissions(request)
            if size not in (seats := GAMES[game].seats):
                raise Refusal("That game seats {least} to {most}. Pick such a size.", least=seats.start, most=seats[-1])
            row = TournamentRow(
                guild_id=request.member.guild_id,
                channel_id=request.channel_id,
                in_threads=can_start_thread(request),
                locale=request.server_locale,
                game=game,
                pace=Pace(pace or request.server.pace),
                plan=tournaments.dump(Plan(System(system), size)),
            )
            await request.tell(Screen(request.say("Opening the sign-up. Press **Start** there when everyone is in.")))
            await director.open(row, request.member)

        await answer(interaction, "/tournament", handle)
