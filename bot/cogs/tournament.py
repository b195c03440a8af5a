"""/tournament and /night."""

import discord
from discord import app_commands

from bot.cogs.arguments import game_argument, game_called, pace_argument, rules_argument
from bot.cogs.wiring import App
from bot.house_rules import offers
from bot.interactions.access import can_start_thread, require_permissions
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.tables.service import TableService
from bot.tables.table import TOURNAMENT
from bot.tournaments import hosting
from bot.tournaments.change import paces_for
from bot.tournaments.clicks import TournamentClicks
from bot.tournaments.host_clicks import HostClicks
from bot.tournaments.owner import TournamentOwner
from bot.tournaments.planning import Draft, Planning
from bot.tournaments.screens.managing import LONGEST_TIME
from bot.tournaments.screens.sign_up import REPEATS, SYSTEMS
from bot.tournaments.service import TournamentService
from bot.wording import N_
from engine.pairings import Plan, System
from engine.registry import GAMES
from storage import tournaments
from storage.models import Pace, Repeat, TournamentRow

Name = app_commands.Range[str, 1, hosting.LONGEST_NAME]
When = app_commands.Range[str, 1, LONGEST_TIME]


def _row(request: Request, plan: Plan, pace: str | None, name: str | None, repeat: str | None) -> TournamentRow:
    """Still without its game and its time."""
    if plan.system in (System.LEAGUE, System.NIGHT) and not can_start_thread(request):
        raise Refusal("That needs a thread for each of its tables. Use a text channel in which I may create them.")
    paces = paces_for(plan.system)
    if pace and Pace(pace) not in paces:
        raise Refusal("A league's games are slow ones. Pick a pace of hours or days, or leave it out.")
    usual = next(each for each in (request.server.pace, Pace.RELAXED, Pace.LIVE) if each in paces)
    return TournamentRow(
        guild_id=request.member.guild_id,
        channel_id=request.channel_id,
        in_threads=can_start_thread(request),
        locale=request.server_locale,
        name=hosting.tidy_name(name),
        game="",
        pace=Pace(pace or usual),
        repeat=Repeat(repeat) if repeat else None,
        plan=tournaments.dump(plan),
    )


def install(app: App, tables: TableService) -> None:
    service = TournamentService(tables, app.workers, app.scheduler, app.publisher, app.reach)
    app.owners.add(TournamentOwner(service, app.workers))
    app.scheduler.on(TOURNAMENT, service.wake, service.give_up)
    app.scheduler.on_absence.append(service.forgive)
    hosts = HostClicks(service, app.workers)
    planning = Planning(service, hosts, app.workers)
    for clicks in (TournamentClicks(service, hosts, app.workers), hosts, planning):
        app.router.add(clicks, TOURNAMENT)
    repeats = [app_commands.Choice(name=label, value=repeat.value) for repeat, label in REPEATS.items()]

    @app.commands.command(description=N_("Open a tournament or a league for sign-up"))
    @app_commands.describe(
        game=N_("What to play"),
        system=N_("Knockout if left out"),
        size=N_("Players at a table; as few as the rules allow if left out"),
        pace=N_("The server's default if left out"),
        rules=N_("House rules: a preset, or some that this server has saved"),
        name=N_("What to call it"),
        when=N_("When it starts, such as Fri 20:00; you start it yourself if left out"),
        repeat=N_("Only this once if left out"),
    )
    @game_argument()
    @rules_argument(app.workers)
    @app_commands.choices(
        system=[app_commands.Choice(name=words.label, value=system.value) for system, words in SYSTEMS.items()],
    )
    @pace_argument(paces_for(System.KNOCKOUT))
    @app_commands.choices(repeat=repeats)
    async def tournament(
        interaction: discord.Interaction,
        game: str,
        system: str = System.KNOCKOUT.value,
        size: int | None = None,
        pace: str | None = None,
        rules: str | None = None,
        name: Name | None = None,
        when: When | None = None,
        repeat: str | None = None,
    ) -> None:
        async def handle(request: Request) -> None:
            require_permissions(request)
            played = GAMES[game_called(game, request.say)]
            chosen = await app.workers.read(offers.choose, request.member, played, rules, request.say)
            plan = Plan(System(system), offers.seats_under(played, chosen, size, request.say))
            row = _row(request, plan, pace, name, repeat)
            row.game = played.key
            row.options = chosen.options
            hosting.require_a_time_to_repeat(row.repeat, when is not None)
            await request.acknowledge_or_refuse()
            await planning.begin(request, Draft(row, when, chosen.were_named))

        await app.router.answer(interaction, "/tournament", handle)

    @app.commands.command(description=N_("Plan a game night, at which I seat everyone at the games that they pick"))
    @app_commands.describe(
        when=N_("When it starts, such as Fri 20:00"),
        repeat=N_("Only this once if left out"),
        name=N_("What to call it"),
    )
    @app_commands.choices(repeat=repeats)
    async def night(
        interaction: discord.Interaction, when: When, repeat: str | None = None, name: Name | None = None
    ) -> None:
        async def handle(request: Request) -> None:
            require_permissions(request)
            row = _row(request, Plan(System.NIGHT, 0), None, name, repeat)
            await request.acknowledge_or_refuse()
            await planning.begin(request, Draft(row, when))

        await app.router.answer(interaction, "/night", handle)
