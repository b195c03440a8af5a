"""Tables: /play, Challenge, /tables and /hand."""

from datetime import timedelta
from functools import partial

import discord
from discord import app_commands
from sqlmodel import Session

from bot.cogs import guide
from bot.cogs.arguments import game_argument, game_called, level_argument, pace_argument, rules_argument, users_in
from bot.cogs.wiring import App
from bot.games.package import MOST_SEATS
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.pads import played
from bot.screen import ControlId
from bot.tables.answers import TableAnswers
from bot.tables.calls import Calls
from bot.tables.clicks.hosting import HostClicks
from bot.tables.clicks.house_rules import LobbyRules
from bot.tables.clicks.learn import LearnClicks
from bot.tables.clicks.leaving import LeavingClicks
from bot.tables.clicks.lobby import LobbyClicks
from bot.tables.clicks.more import MoreClicks
from bot.tables.clicks.onlookers import OnlookerClicks
from bot.tables.clicks.opening import OpeningClicks
from bot.tables.clicks.play import PlayClicks
from bot.tables.computers import Computers
from bot.tables.host_pages import HostPages
from bot.tables.opening import LONGEST_NAME
from bot.tables.owner import TableOwner
from bot.tables.panels import Panels
from bot.tables.service import TableService
from bot.tables.sounds import Sounds
from bot.tables.table import KIND, Closing
from bot.tables.timekeeper import Timekeeper
from bot.tables.wish import Wish
from bot.wording import N_
from storage import persons, tables
from storage.models import Pace, Status, TableRow
from storage.persons import Member


def install(app: App) -> TableService:
    workers = app.workers
    publisher = app.publisher
    pause = app.settings.computer_pause
    service = TableService(workers, app.scheduler, publisher, timedelta(seconds=pause))
    panels = Panels(service, workers, app.loop, app.chat)
    answers = TableAnswers(service, panels, publisher, workers)
    calls = Calls(service, panels, publisher, app.loop)
    computers = Computers(workers)
    sounds = Sounds(service, workers)
    service.on_commit += [computers.think_ahead, calls.watch]
    pages = HostPages(service, app.loop)
    service.on_publish += [panels.redraw, pages.redraw]
    service.on_score_pad.append(played.keep)
    panels.on_arrival.append(calls.something_arrived)

    app.owners.add(TableOwner(service, calls, panels, sounds, workers, publisher, pause))
    timekeeper = Timekeeper(service, workers, computers, app.reach)
    app.scheduler.on(KIND, timekeeper.wake, give_up=partial(service.close, Closing.BROKEN))
    app.scheduler.on_absence.append(timekeeper.forgive)
    app.router.add(lobby := LobbyClicks(service, answers, workers), KIND)
    app.router.add(PlayClicks(service, answers, panels, computers, publisher), KIND)
    app.router.add(more := MoreClicks(service, answers, sounds, workers), KIND)
    app.router.add(LeavingClicks(service, answers, workers), KIND)
    app.router.add(learn := LearnClicks(service, answers), KIND)
    app.router.add(LobbyRules(service, workers), KIND)
    app.router.add(HostClicks(service, answers, pages), KIND)
    app.router.add(OnlookerClicks(service, answers, workers), KIND)
    app.router.add(opening := OpeningClicks(service, answers, workers), KIND)
    _add_ways_to_open(app, opening)
    _add_ways_back(app, answers, lobby)
    guide.add_commands(app, more, learn)
    return service


def _add_ways_to_open(app: App, opening: OpeningClicks) -> None:
    @app.commands.command(description=N_("Open a table"))
    @app_commands.rename(invited="with", is_open="open")
    @app_commands.describe(
        game=N_("What to play; leave it out to pick from a list"),
        invited=N_("Whom to invite: type @ and pick them"),
        name=N_("A name for the table"),
        pace=N_("The time for each decision"),
        computer=N_("Play against the computer; alone, it starts at once"),
        rules=N_("House rules: a preset, or some that this server has saved"),
        players=N_("How many seats, yours included"),
        practice=N_("A practice table: unrated, and everyone has Hint"),
        is_open=N_("Whether anyone can join; by default unless you invite people"),
    )
    @game_argument()
    @level_argument()
    @rules_argument(app.workers)
    @pace_argument(Pace)
    async def play(
        interaction: discord.Interaction,
        game: str | None = None,
        invited: str | None = None,
        name: app_commands.Range[str, 1, LONGEST_NAME] | None = None,
        pace: str | None = None,
        computer: str | None = None,
        rules: str | None = None,
        players: app_commands.Range[int, 2, MOST_SEATS] | None = None,
        practice: bool = False,
        is_open: bool | None = None,
    ) -> None:
        async def handle(request: Request) -> None:
            guests = tuple(user_id for user_id in users_in(invited or "") if user_id != request.member.user_id)
            if invited and not guests:
                raise Refusal("You have a seat at your own table anyway. Invite only the others.")
            wish = Wish(name, Pace(pace) if pace else None, computer, rules, players, practice, is_open, guests)
            if game:
                await opening.open(request, game_called(game, request.say), wish)
            else:
                await opening.ask_for_the_game(request, wish)

        await app.router.answer(interaction, "/play", handle)

    @app.commands.context_menu(name=N_("Challenge"))
    async def challenge(interaction: discord.Interaction, user: discord.User) -> None:
        async def handle(request: Request) -> None:
            guest = Member(request.member.guild_id, user.id, user.display_name, user.name, user.bot)
            await opening.challenge(request, guest)

        await app.router.answer(interaction, "a challenge", handle)


def _add_ways_back(app: App, answers: TableAnswers, lobby: LobbyClicks) -> None:
    @app.commands.command(name="tables", description=N_("What waits for you, your tables, and those to join or watch"))
    async def tables_command(interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            await lobby.list_tables(request, ControlId("tables"))

        await app.router.answer(interaction, "/tables", handle)

    @app.commands.command(description=N_("Open your private panel"))
    async def hand(interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            await request.acknowledge()
            match await app.workers.read(_tables_meant, request.member, request.channel_id):
                case []:
                    raise Refusal(
                        "You are not playing anywhere. `/tables` shows where you can join, and `/play` opens a table."
                    )
                case [only]:
                    await answers.panel(request, only.id)
                case _:
                    await lobby.list_tables(request, ControlId("tables"))

        await app.router.answer(interaction, "/hand", handle, KIND)


def _tables_meant(session: Session, member: Member, channel_id: int) -> list[TableRow]:
    """The member's table in this place; failing that, their running games; failing that, their lessons and lobbies."""
    person = persons.find(session, member.guild_id, member.user_id)
    own = tables.open_with(session, member.guild_id, person.id) if person else []
    return (
        [row for row in own if row.place_id == channel_id]
        or [row for row in own if row.status is Status.PLAYING and not row.is_lesson]
        or own
    )
