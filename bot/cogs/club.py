"""/history, /stats and /leaderboard."""

from collections.abc import Callable

import discord
from discord import app_commands
from sqlmodel import Session

from bot.club import history, leaderboard, statistics
from bot.club.clicks import RecordClicks
from bot.club.naming import guest_called, titles
from bot.cogs.arguments import game_argument, game_called
from bot.cogs.guests import guest_suggestions
from bot.cogs.wiring import App
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.screen import Screen
from bot.wording import N_, Say, plain
from storage import persons


def install(app: App) -> None:
    workers = app.workers
    app.router.add(RecordClicks(workers), "record")

    def about_someone(name: str, description: str, screen: Callable[[Session, int, str, Say], Screen]) -> None:
        @app.commands.command(name=name, description=description)
        @app_commands.describe(
            player=N_("Whose; yours if left out"),
            game=N_("Only this game"),
            guest=N_("A guest of the score pad, instead of a member"),
        )
        @game_argument(titles)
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
                return screen(session, person.id, game and game_called(game, request.say, titles), request.say)

            async def handle(request: Request) -> None:
                await request.acknowledge()
                await request.tell(await workers.on_query_thread(look_up, request))

            await app.router.answer(interaction, f"/{name}", handle)

    about_someone(
        "history",
        N_("The games that someone has played here"),
        lambda session, person_id, game, say: history.history_screen(session, person_id, game, "", say),
    )
    about_someone("stats", N_("How someone has done here"), statistics.statistics_screen)

    @app.commands.command(name="leaderboard", description=N_("This server's best players"))
    @app_commands.describe(game=N_("In which game"), period=N_("All time if left out"))
    @game_argument(titles)
    @app_commands.choices(
        period=[app_commands.Choice(name=label, value=key) for key, label in leaderboard.PERIODS.items()],
    )
    async def leaderboard_command(interaction: discord.Interaction, game: str, period: str = "all") -> None:
        async def handle(request: Request) -> None:
            await request.acknowledge()
            key = game_called(game, request.say, titles)
            draw = await workers.on_query_thread(
                leaderboard.leaderboard, request.member.guild_id, key, period, discord.utils.utcnow(), request.say
            )
            await request.tell(await workers.on_slow_thread(draw))

        await app.router.answer(interaction, "/leaderboard", handle)
