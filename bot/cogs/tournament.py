"""/tournament."""

from functools import partial

import discord
from discord import app_commands

from bot.cogs.arguments import game_argument, game_called, pace_argument, rules_argument
from bot.cogs.wiring import App
from bot.house_rules import offers
from bot.interactions.access import can_start_thread, require_permissions
from bot.interactions.request import Request
from bot.screen import Screen
from bot.tables.service import TableService
from bot.tables.table import TOURNAMENT
from bot.tournaments import rounds
from bot.tournaments.clicks import TournamentClicks
from bot.tournaments.owner import TournamentOwner
from bot.tournaments.screens import SYSTEMS
from bot.tournaments.service import TournamentService
from bot.wording import N_
from engine.pairings import Plan, System
from engine.registry import GAMES
from storage import tournaments
from storage.models import Pace, TournamentRow


def install(app: App, tables: TableService) -> None:
    service = TournamentService(tables, app.workers, app.scheduler, app.publisher)
    app.owners.add(TournamentOwner(service, app.workers))
    app.scheduler.on(
        TOURNAMENT, partial(service.change, work=rounds.advance), partial(service.change, work=rounds.close)
    )
    app.scheduler.on_absence.append(service.forgive)
    app.router.add(TournamentClicks(service, app.workers), TOURNAMENT)

    @app.commands.command(description=N_("Open a tournament for sign-up"))
    @app_commands.describe(
        game=N_("What to play"),
        system=N_("Knockout if left out"),
        size=N_("Players at a table; as few as the rules allow if left out"),
        pace=N_("The server's default if left out"),
        rules=N_("House rules: a preset, or some that this server has saved"),
    )
    @game_argument()
    @rules_argument(app.workers)
    @app_commands.choices(
        system=[app_commands.Choice(name=words.label, value=system.value) for system, words in SYSTEMS.items()],
    )
    @pace_argument(pace for pace in Pace if pace is not Pace.NO_CLOCK)
    async def tournament(
        interaction: discord.Interaction,
        game: str,
        system: str = System.KNOCKOUT.value,
        size: int | None = None,
        pace: str | None = None,
        rules: str | None = None,
    ) -> None:
        async def handle(request: Request) -> None:
            require_permissions(request)
            played = GAMES[game_called(game, request.say)]
            chosen = await app.workers.read(offers.choose, request.member, played, rules, request.say)
            seats = offers.seats_under(played, chosen, size, request.say)
            usual = Pace.RELAXED if request.server.pace is Pace.NO_CLOCK else request.server.pace  # all others wait
            row = TournamentRow(
                guild_id=request.member.guild_id,
                channel_id=request.channel_id,
                in_threads=can_start_thread(request),
                locale=request.server_locale,
                game=played.key,
                options=chosen.options,
                pace=Pace(pace or usual),
                plan=tournaments.dump(Plan(System(system), seats)),
            )
            await request.acknowledge_or_refuse()
            await service.open(request, row, rules_were_named=chosen.were_named)
            await request.tell(Screen(request.say("The sign-up is open. Press **Start** there when everyone is in.")))

        await app.router.answer(interaction, "/tournament", handle)
