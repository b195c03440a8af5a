"""/history, /stats, /leaderboard and /privacy."""

from collections.abc import Callable

import discord
from discord import app_commands
from sqlmodel import Session

from bot.club import history, leaderboard, statistics
from bot.club.clicks import Club
from bot.club.naming import guest_called, titles
from bot.club.privacy_screens import privacy_screen
from bot.cogs.guests import guest_suggestions
from bot.refusal import Refusal
from bot.request import Request
from bot.routing import answer
from bot.screen import Screen
from bot.wording import N_, Say, plain
from storage import persons


def register(tree: app_commands.CommandTree, club: Club) -> None:
    workers = club.workers
    all_games = [app_commands.Choice(name=title, value=key) for key, title in titles().items()]

    def about_someone(name: str, description: str, screen: Callable[[Session, int, str, Say], Screen]) -> None:
        @tree.command(name=name, description=description)
        @app_commands.describe(
            player=N_("Whose; yours if left out"),
            game=N_("Only this game"),
            guest=N_("A guest of the score pad, instead of a member"),
        )
        @app_commands.choices(game=all_games)
        @app_commands.autocomplete(guest=guest_suggestions(workers))
        async def command(
            interaction: discord.Interaction, player: discord.User | None = None, game: str = "", guest: str = ""
        ) -> None:
            user = player or interaction.user

            def look_up(session: Session, request: Request) -> Screen:
                guild_id = request.member.guild_id
                person = guest_called(session, guild_id, guest) if guest else persons.find(session, guild_id, user.id)
                if person is None:
                    raise Refusal("**{name}** has finished no such game here yet.", name=plain(user.display_name))
                return screen(session, person.id, game, request.say)

            async def handle(request: Request) -> None:
                await request.acknowledge()
                await request.tell(await workers.browse(look_up, request))

            await answer(interaction, f"/{name}", handle)

    about_someone(
        "history",
        N_("The games that someone has played here"),
        lambda session, person_id, game, say: history.history_screen(session, person_id, game, "", say),
    )
    about_someone("stats", N_("How someone has done here"), statistics.statistics_screen)

    @tree.command(name="leaderboard", description=N_("This server's best players"))
    @app_commands.describe(game=N_("In which game"), period=N_("All time if left out"))
    @app_commands.choices(
        game=all_games,
        period=[app_commands.Choice(name=label, value=key) for key, label in leaderboard.PERIODS.items()],
    )
    async def leaderboard_command(interaction: discord.Interaction, game: str, period: str = "all") -> None:
        async def handle(request: Request) -> None:
            await request.acknowledge()
            draw = await workers.browse(
                leaderboard.leaderboard, request.member.guild_id, game, period, discord.utils.utcnow(), request.say
            )
            await request.tell(await workers.toil(draw))

        await answer(interaction, "/leaderboard", handle)

    @tree.command(description=N_("Export what is stored about you, or be forgotten"))
    async def privacy(interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            await request.tell(privacy_screen(request.say))

        await answer(interaction, "/privacy", handle)
