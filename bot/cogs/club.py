"""/history, /stats and /leaderboard."""

import discord
from discord import app_commands
from sqlmodel import Session

from bot.club import leaderboard
from bot.club.board_clicks import BoardClicks
from bot.club.boards import BoardOwner
from bot.club.clicks import RecordClicks
from bot.club.naming import guest_called, titles
from bot.cogs.arguments import game_argument, game_called
from bot.cogs.guests import guest_suggestions
from bot.cogs.wiring import App
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.interactions.routing import Handler
from bot.screen import ControlId
from bot.wording import N_, plain
from storage import persons
from storage.boards import KIND as BOARD


def install(app: App) -> None:
    workers = app.workers
    app.router.add(records := RecordClicks(workers), "record")
    app.router.add(boards := BoardClicks(workers, app.scheduler), BOARD)
    app.owners.add(owner := BoardOwner(workers))
    app.scheduler.on(BOARD, owner.wake)

    def about_someone(name: str, description: str, show: Handler) -> None:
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

            def look_up(session: Session, request: Request) -> int:
                guild_id = request.member.guild_id
                person = guest_called(session, guild_id, guest) if guest else persons.find(session, guild_id, user.id)
                if person is None:
                    raise Refusal("**{name}** has finished no such game here yet.", name=plain(user.display_name))
                return person.id

            async def handle(request: Request) -> None:
                await request.acknowledge()
                person_id = await workers.on_query_thread(look_up, request)
                await show(request, ControlId(name, person_id, game and game_called(game, request.say, titles)))

            await app.router.answer(interaction, f"/{name}", handle)

    about_someone("history", N_("The games that someone has played here"), records.page)
    about_someone("stats", N_("How someone has done here"), boards.show_statistics)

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
            await boards.show(request, leaderboard.control_for("leaderboard", key, period))

        await app.router.answer(interaction, "/leaderboard", handle)
