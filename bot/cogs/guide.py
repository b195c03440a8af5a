"""/rules and /help."""

from collections.abc import Sequence

import discord
from discord import app_commands

from bot.cogs.arguments import game_argument, game_called
from bot.cogs.wiring import App
from bot.games import SCREENS, say_for, title_of
from bot.games.menus import game_menus
from bot.interactions.request import Request
from bot.screen import Button, ControlId, Row, Screen, in_rows, lines
from bot.tables.screens.rules import rules_screen
from bot.wording import N_, Say
from storage import rule_sets, tables

MOST_LISTED = 8


def install(app: App) -> None:
    @app.commands.command(description=N_("Read a game's rules"))
    @app_commands.describe(game=N_("Which game; at a table, the one being played"))
    @game_argument()
    async def rules(interaction: discord.Interaction, game: str | None = None) -> None:
        async def handle(request: Request) -> None:
            say, here = request.say, await app.workers.read(tables.open_at, request.channel_id)
            key = game_called(game, say) if game else here and here.game
            if here and here.game == key and key in SCREENS:
                await request.tell(
                    rules_screen(key, here.options, 0, say, here.id, way_back=here.started_at is not None)
                )
            elif key and key in SCREENS:
                default = await app.workers.read(rule_sets.default, request.member.guild_id, key)
                await request.tell(rules_screen(key, default.options if default else {}, 0, say))
            else:
                await request.tell(Screen(say("The rules of which game?"), _ways_to_the_rules(say)))

        await app.router.answer(interaction, "/rules", handle)

    @app.commands.command(name="help", description=N_("What Stammtisch can do"))
    async def help_command(interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            await request.tell(help_screen(request.say))

        await app.router.answer(interaction, "/help", handle)


def _ways_to_the_rules(say: Say) -> Sequence[Row]:
    if len(SCREENS) > MOST_LISTED:
        return game_menus(say("Pick a game"), ControlId("rules", action="0"), say)
    buttons = [Button(say("{game} rules", game=title_of(key, say)), ControlId("rules", 0, key, "0")) for key in SCREENS]
    return in_rows(buttons, 2)


def help_screen(say: Say) -> Screen:
    games = [
        say(
            "- **{game}**, for {least} to {most}. {tagline}",
            game=title_of(key, say),
            least=screens.game.seats.start,
            most=screens.game.seats[-1],
            tagline=say_for(key, say)(screens.tagline),
        )
        for key, screens in SCREENS.items()
    ]
    if len(games) > MOST_LISTED:
        games = [say("There are {count} games here. Pick one below to read its rules.", count=len(games))]
    text = lines(
        say("### Stammtisch: table games in a chat"),
        *games,
        "\n"
        + say(
            "`/play` opens a table for others to join. Add `computer` to play alone at once.\n"
            "`/tables` lists your tables and those that you can join.\n"
            "`/hand` brings your private panel to the foot of the chat. You play from there, and only you see it.\n"
            "`/rules` explains a game.\n"
            "`/doko start` opens a Doppelkopf score pad for a game with real cards.\n"
            "`/tournament` runs a knockout or Swiss tournament.\n"
            "`/history`, `/stats` and `/leaderboard` keep the record, and `/privacy` exports or removes yours.\n"
            "-# **More**, on the board or your panel, has the full log, autopilot and leaving."
        ),
        say("-# Server managers also have `/settings`, `/houserules` and `/guests`."),
    )
    return Screen(text, _ways_to_the_rules(say))
