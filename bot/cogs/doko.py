"""The score pad: /doko and its subcommands."""

import discord
from discord import app_commands

from bot.cogs.wiring import App
from bot.interactions.request import Request
from bot.interactions.routing import Handler
from bot.pads import uploads
from bot.pads.clicks.files import FileClicks
from bot.pads.clicks.players import PlayerClicks
from bot.pads.clicks.rounds import RoundClicks
from bot.pads.clicks.settings import SettingClicks
from bot.pads.clicks.sheet import SheetClicks
from bot.pads.forms import RefusedForms
from bot.pads.owner import PadOwner
from bot.pads.screens.files import VALUES
from bot.pads.service import PadService
from bot.pads.stored import KIND
from bot.screen import ControlId
from bot.wording import N_
from storage.sheets.reading import Values


def install(app: App) -> None:
    workers = app.workers
    pads, forms = PadService(workers, app.publisher), RefusedForms()
    sheet, rounds = SheetClicks(pads, workers), RoundClicks(pads, forms)
    players, files = PlayerClicks(pads, forms, workers), FileClicks(pads, workers, app.scheduler)
    app.owners.add(PadOwner(pads, workers, app.publisher))
    app.scheduler.on(uploads.KIND, lambda upload_id: workers.write(uploads.discard, upload_id))
    for clicks in (sheet, rounds, players, files, SettingClicks(pads, forms)):
        app.router.add(clicks, KIND)

    doko = app_commands.Group(name="doko", description=N_("Keep score in Doppelkopf"))

    def like_a_click(
        name: str, description: str, handler: Handler, *, form: bool = False, on_pad: bool = False
    ) -> None:
        @doko.command(name=name, description=description)
        async def command(interaction: discord.Interaction) -> None:
            async def handle(request: Request) -> None:
                if not form:
                    await request.acknowledge()
                await handler(request, ControlId(name, (await pads.meant(request)).id if on_pad else 0))

            await app.router.answer(interaction, f"/doko {name}", handle)

    like_a_click("start", N_("Open a score pad for 4 to 7 players"), players.open_start_form, form=True)
    like_a_click("value", N_("Work out what a game is worth, with no pad"), rounds.open_value, form=True)
    like_a_click("rules", N_("The cheat sheet"), sheet.cheat_sheet)
    like_a_click("list", N_("Find, reopen or export an old pad"), sheet.list_pads)
    like_a_click("reset", N_("Clear the pad's rounds, after asking"), sheet.reset, on_pad=True)
    like_a_click("finish", N_("End the evening and post the result"), sheet.finish, on_pad=True)
    like_a_click("export", N_("Get the pad as a CSV file"), files.export, on_pad=True)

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
            await request.acknowledge_or_refuse()
            await rounds.by_command(request, winners, points, solo, bock)

        await app.router.answer(interaction, "/doko round", handle)

    @round_command.autocomplete("winners")
    async def suggest_winners(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        texts = await rounds.suggest_winners(app.router.request_for(interaction), typed)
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
            await files.receive(request, file, Values(values) if values else None)

        await app.router.answer(interaction, "/doko import", handle)

    app.commands.add_command(doko)
