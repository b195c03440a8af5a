"""/rules, /learn and /help."""

from collections.abc import Sequence

import discord
from discord import app_commands

from bot import phone
from bot.cogs.arguments import game_argument, game_called
from bot.cogs.wiring import App
from bot.games import SCREENS, title_of
from bot.games.menus import game_menus
from bot.interactions.request import Request
from bot.screen import Button, ControlId, Row, Screen, lines
from bot.tables.clicks.learn import LearnClicks
from bot.tables.clicks.more import MoreClicks
from bot.tables.table import KIND
from bot.wording import N_, Say
from storage import tables

MOST_LISTED = 5


def add_commands(app: App, more: MoreClicks, lessons: LearnClicks) -> None:
    @app.commands.command(description=N_("Read a game's rules"))
    @app_commands.describe(game=N_("Which game; at a table, the one being played"))
    @game_argument()
    async def rules(interaction: discord.Interaction, game: str | None = None) -> None:
        async def handle(request: Request) -> None:
            say = request.say
            here = await app.workers.read(tables.open_at, request.channel_id)
            key = game_called(game, say) if game else here and here.game
            if key and key in SCREENS:
                await more.show_rules(request, key, here.id if here and here.game == key else 0)
            else:
                await request.tell(Screen(say("The rules of which game?"), _ways_to_the_rules(say)))

        await app.router.answer(interaction, "/rules", handle, KIND)

    @app.commands.command(description=N_("Learn a game by playing it: alone, guided and unrated"))
    @app_commands.describe(game=N_("Which game"))
    @game_argument()
    async def learn(interaction: discord.Interaction, game: str) -> None:
        async def handle(request: Request) -> None:
            await lessons.learn(request, ControlId("learn", moment=game_called(game, request.say)))

        await app.router.answer(interaction, "/learn", handle, KIND)

    @app.commands.command(name="help", description=N_("What Stammtisch can do"))
    async def help_command(interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            await request.tell(help_screen(request.say))

        await app.router.answer(interaction, "/help", handle)


def _ways_to_the_rules(say: Say) -> Sequence[Row]:
    if len(SCREENS) > MOST_LISTED:
        return game_menus(say("Pick a game"), ControlId("rules", action="0"), say)
    buttons = [Button(say("{game} rules", game=title_of(key, say)), ControlId("rules", 0, key, "0")) for key in SCREENS]
    return phone.packed(buttons)


def _with_its_seats(key: str, say: Say) -> str:
    title = title_of(key, say)
    seats = SCREENS[key].game.seats
    if len(seats) == 1:
        return say("**{game}** for {seats}", game=title, seats=seats[0])
    return say("**{game}** for {least} to {most}", game=title, least=seats[0], most=seats[-1])


def help_screen(say: Say) -> Screen:
    games = [_with_its_seats(key, say) for key in SCREENS]
    if len(games) > MOST_LISTED:
        games = [say("There are {count} games here. Pick one below to read its rules.", count=len(games))]
    text = lines(
        say("### Stammtisch: table games in a chat"),
        ", ".join(games),
        "\n"
        + say(
            "`/play` opens a table. Add `with` to invite friends, or `computer` to play alone.\n"
            "`/learn` guides your first game.\n"
            "`/rules` explains a game.\n"
            "`/tables` shows what waits for you, and has **Call me** and your quiet hours.\n"
            "`/hand` brings your panel back. Only you see it.\n"
            "`/doko` keeps the score for Doppelkopf with real cards, and runs a club.\n"
            "`/tournament` and `/night` plan contests and game nights.\n"
            "`/history`, `/stats` and `/leaderboard` keep the record, and `/privacy` exports or removes yours.\n"
            "-# **More** has the log, autopilot and resigning."
        ),
        say("-# Server managers also have `/settings`, `/houserules` and `/guests`."),
    )
    return Screen(text, _ways_to_the_rules(say))
