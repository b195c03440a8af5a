"""/rules and /help."""

import discord
from discord import app_commands

from bot.cogs.play import game_choices
from bot.request import Request
from bot.routing import answer
from bot.screen import Button, ControlId, Screen, in_rows, lines
from bot.screens import SCREENS
from bot.tables.hall import Hall
from bot.tables.screens.more import rules_screen
from bot.wording import N_, Say
from storage import tables


def register(tree: app_commands.CommandTree, hall: Hall) -> None:
    @tree.command(description=N_("Read a game's rules"))
    @app_commands.describe(game=N_("Which game; at a table, the one being played"))
    @app_commands.choices(game=game_choices())
    async def rules(interaction: discord.Interaction, game: str | None = None) -> None:
        async def handle(request: Request) -> None:
            say, here = request.say, await hall.workers.read(tables.open_at, request.channel_id)
            if key := game or (here and here.game):
                await request.tell(rules_screen(SCREENS[key], 0, say))
            else:
                await request.tell(Screen(say("The rules of which game?"), in_rows(_rules_buttons(say))))

        await answer(interaction, "/rules", handle)

    @tree.command(name="help", description=N_("What Stammtisch can do"))
    async def help_command(interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            await request.tell(help_screen(request.say))

        await answer(interaction, "/help", handle)


def _rules_buttons(say: Say) -> list[Button]:
    return [
        Button(say("{game} rules", game=say(screens.title)), ControlId("rules", 0, key, "0"))
        for key, screens in SCREENS.items()
    ]


def help_screen(say: Say) -> Screen:
    games = [
        say(
            "- **{game}**, for {least} to {most}. {tagline}",
            game=say(screens.title),
            least=screens.game.seats.start,
            most=screens.game.seats[-1],
            tagline=say(screens.tagline),
        )
        for screens in SCREENS.values()
    ]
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
        say("-# Server managers also have `/settings` and `/guests`."),
    )
    return Screen(text, in_rows(_rules_buttons(say)))
