"""Tables: /play, /tables and /hand."""

from datetime import timedelta
from functools import partial

import discord
from discord import app_commands
from sqlmodel import Session

from bot.cogs import guide
from bot.cogs.arguments import game_argument, game_called, level_argument, level_called, rules_argument
from bot.cogs.wiring import App
from bot.games import SCREENS, title_of
from bot.games.package import MOST_SEATS
from bot.house_rules import offers, words
from bot.interactions.access import can_start_thread, require_permissions
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.pads import played
from bot.screen import ControlId, Screen
from bot.tables.answers import TableAnswers
from bot.tables.calls import Calls
from bot.tables.clicks.house_rules import LobbyRules
from bot.tables.clicks.learn import LearnClicks
from bot.tables.clicks.leaving import LeavingClicks
from bot.tables.clicks.lobby import LobbyClicks
from bot.tables.clicks.more import MoreClicks
from bot.tables.clicks.play import PlayClicks
from bot.tables.computers import Computers
from bot.tables.opening import LONGEST_NAME, Opening, open_lobby, open_solo
from bot.tables.owner import TableOwner
from bot.tables.panels import Panels
from bot.tables.screens import terms
from bot.tables.service import TableService
from bot.tables.sounds import Sounds
from bot.tables.table import KIND, Closing
from bot.tables.timekeeper import Timekeeper
from bot.wording import N_, say_in
from storage import persons, tables
from storage.models import Pace, Status, TableRow
from storage.persons import Member


def install(app: App) -> TableService:
    workers, publisher, pause = app.workers, app.publisher, app.settings.computer_pause
    service = TableService(workers, app.scheduler, publisher, timedelta(seconds=pause))
    panels = Panels(service, workers, app.loop, app.chat)
    answers = TableAnswers(service, panels, publisher, workers)
    calls = Calls(service, panels, publisher, app.loop)
    computers = Computers(workers)
    sounds = Sounds(service, workers)
    service.on_commit += [computers.think_ahead, calls.watch]
    service.on_publish.append(panels.redraw)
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
    _add_commands(app, service, answers, lobby)
    guide.add_commands(app, more, learn)
    return service


def _add_commands(app: App, service: TableService, answers: TableAnswers, lobby: LobbyClicks) -> None:
    @app.commands.command(description=N_("Open a table"))
    @app_commands.describe(
        game=N_("What to play"),
        name=N_("A name for the table"),
        pace=N_("Live: 90 seconds for each decision. Relaxed: 24 hours"),
        computer=N_("Play alone against the computer, starting at once"),
        rules=N_("House rules: a preset, or some that this server has saved"),
        players=N_("Against the computer: how many seats, yours included"),
        practice=N_("A practice table: unrated, and everyone has Hint"),
    )
    @game_argument()
    @level_argument()
    @rules_argument(app.workers)
    @app_commands.choices(
        pace=[app_commands.Choice(name=words.label, value=pace.value) for pace, words in terms.PACES.items()],
    )
    async def play(
        interaction: discord.Interaction,
        game: str,
        name: app_commands.Range[str, 1, LONGEST_NAME] | None = None,
        pace: str | None = None,
        computer: str | None = None,
        rules: str | None = None,
        players: app_commands.Range[int, 2, MOST_SEATS] | None = None,
        practice: bool = False,
    ) -> None:
        async def handle(request: Request) -> None:
            require_permissions(request)
            say, member, locale = request.say, request.member, request.server_locale
            key = game_called(game, say)
            if players and not computer:
                raise Refusal(
                    "The number of players is for games against the computer. "
                    "Pick its level too, or leave the number out."
                )
            chosen = await app.workers.read(offers.choose, member, SCREENS[key].game, rules, say)
            opening = Opening(
                game=SCREENS[key].game,
                title=title_of(key, say_in(locale)),
                name=name,
                pace=Pace(pace or request.server.pace),
                locale=locale,
                channel_id=request.channel_id,
                in_thread=can_start_thread(request),
                rules=chosen,
                practice=practice,
            )
            if computer:
                level = level_called(key, computer, say)
                seats = offers.seats_under(opening.game, chosen, players, say)
                table = await service.commit(
                    partial(open_solo, member=member, opening=opening, level=level, seats=seats)
                )
                if not chosen.were_named and opening.game.house_rules.changed(chosen.options):
                    service.publish(table.id)  # the board does not wait for this note
                    await request.tell(Screen(f"{words.summary(key, chosen.options, say)}\n-# {chosen.origin(say)}"))
                await answers.new_game(request, table, is_new_table=True)
            else:
                table = await service.commit(partial(open_lobby, member=member, opening=opening))
                await answers.new_lobby(request, table)

        await app.router.answer(interaction, "/play", handle)

    @app.commands.command(name="tables", description=N_("List your tables and those that you can join"))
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
