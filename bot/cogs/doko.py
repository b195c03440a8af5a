"""/doko and its subcommands."""

import discord
from discord import app_commands

from bot.pads import file_clicks, player_clicks, round_clicks, sheet_clicks
from bot.pads.desk import Desk
from bot.pads.rounds import QUICKER_THAN_A_DEAL
from bot.pads.screens.files import VALUES
from bot.pads.screens.names import names_on
from bot.pads.spelling import completions
from bot.refusal import Refusal
from bot.request import Request
from bot.routing import Handler, answer
from bot.screen import ControlId
from bot.wording import N_
from storage.sheets.reading import Values


def register(tree: app_commands.CommandTree, desk: Desk) -> None:
    doko = app_commands.Group(name="doko", description=N_("Keep score in Doppelkopf"))

    def like_a_click(
        name: str, description: str, handler: Handler[Desk], *, form: bool = False, on_pad: bool = False
    ) -> None:
        @doko.command(name=name, description=description)
        async def command(interaction: discord.Interaction) -> None:
            async def handle(request: Request) -> None:
                if not form:
                    await request.acknowledge()
                await handler(desk, request, ControlId(name, (await desk.meant(request)).id if on_pad else 0))

            await answer(interaction, f"/doko {name}", handle)

    like_a_click("start", N_("Open a score pad for 4 to 7 players"), player_clicks.open_start_form, form=True)
    like_a_click("value", N_("Work out what a game is worth, with no pad"), round_clicks.open_value, form=True)
    like_a_click("rules", N_("The cheat sheet"), sheet_clicks.cheat_sheet)
    like_a_click("list", N_("Find, reopen or export an old pad"), sheet_clicks.list_pads)
    like_a_click("reset", N_("Clear the pad's rounds, after asking"), sheet_clicks.reset, on_pad=True)
    like_a_click("finish", N_("End the evening and post the result"), sheet_clicks.finish, on_pad=True)
    like_a_click("export", N_("Get the pad as a CSV file"), file_clicks.export, on_pad=True)

    @doko.command(name="round", description=N_("Write down a round"))
    @app_commands.describe(
        winners=N_("Two names; in a solo one or three. A name's beginning is enough"),
        points=N_("Before Bock, and for a solo not tripled. 1 if left out"),
        solo=N_("One played against three"),
        bock=N_("This round starts Bock"),
    )
    async def round_command(
        interaction: discord.Interaction,
        winners: app_commands.Range[str, 1, 200],
        points: int = 1,
        solo: bool = False,
        bock: bool = False,
    ) -> None:
        async def handle(request: Request) -> None:
            await request.acknowledge()
            await round_clicks.by_command(desk, request, winners, points, solo, bock)

        await answer(interaction, "/doko round", handle)

    @round_command.autocomplete("winners")
    async def suggest_winners(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        request, now = Request(interaction), discord.utils.utcnow()
        try:
            book = await desk.meant(request)
        except Refusal:
            return []
        pad, key = book.pad, (book.id, request.member.user_id)
        seen, typed_at = desk.typing.get(key, (pad.next_id, now))
        desk.typing[key] = seen if now - typed_at < QUICKER_THAN_A_DEAL else pad.next_id, now
        names = {player: name.bare for player, name in names_on(book, request.say).items()}
        texts = [
            ", ".join(names[player] for player in group)
            for group in completions(typed, names, pad.playing(pad.next_dealer))
        ]
        return [app_commands.Choice(name=text, value=text) for text in texts]

    @doko.command(name="import", description=N_("Read a score sheet from a CSV, TSV or xlsx file"))
    @app_commands.describe(file=N_("The sheet"), values=N_("What its cells hold, if I should not work that out"))
    @app_commands.choices(
        values=[app_commands.Choice(name=label, value=values.value) for values, label in VALUES.items()]
    )
    async def import_command(
        interaction: discord.Interaction, file: discord.Attachment, values: str | None = None
    ) -> None:
        async def handle(request: Request) -> None:
            await request.acknowledge()
            await file_clicks.receive(desk, request, file, Values(values) if values else None)

        await answer(interaction, "/doko import", handle)

    tree.add_command(doko)
