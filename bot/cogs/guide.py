"""/rules and /help."""

import discord
from discord import app_commands

from bot.cogs.play import game_choices
from bot.cogs.wiring import App
from bot.games import SCREENS
from bot.interactions.request import Request
from bot.screen import Button, ControlId, Screen, in_rows, lines
from bot.tables.screens.more import rules_screen
from bot.wording import N_, Say
from storage import tables


def install(app: App) -> None:
    @app.commands.command(description=N_("Read a game's rules"))
    @app_commands.describe(game=N_("Which game; at a table, the one being played"))
    @app_commands.choices(game=game_choices())
    async def rules(interaction: discord.Interaction, game: str | None = None) -> None:
        async def handle(request: Request) -> None:
            say, here = request.say, await app.workers.read(tables.open_at, request.channel_id)
            if screens := SCREENS.get(game or (here.game if here else "")):
                await request.tell(rules_screen(screens, 0, say))
            else:
                await request.tell(Screen(say("The rules of which game?"), in_rows(_rules_buttons(say))))

        await app.router.answer(interaction, "/rules", handle)

    @app.commands.command(name="help", description=N_("What Stammtisch can do"))
    async def help_command(interaction: discord.Interaction) -> None:
        async def handle(request: Request) -> None:
            await request.tell(help_screen(request.say))

        await app.router.answer(interaction, "/help", handle)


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
