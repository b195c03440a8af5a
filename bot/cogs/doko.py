"""The score pad: /doko and its subcommands."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.cogs.wiring import App
from bot.doko_club.evening_clicks import EveningClicks
from bot.doko_club.evening_owner import EveningOwner
from bot.doko_club.hub import HubClicks
from bot.doko_club.kitty_clicks import KittyClicks
from bot.doko_club.standing_clicks import StandingClicks
from bot.interactions.command_sync import worded
from bot.interactions.forms import RefusedForms
from bot.interactions.request import Request
from bot.interactions.routing import Handler
from bot.pads import uploads
from bot.pads.clicks.command import RoundCommand
from bot.pads.clicks.files import FileClicks
from bot.pads.clicks.free_rows import FreeRowClicks
from bot.pads.clicks.players import PlayerClicks
from bot.pads.clicks.rounds import RoundClicks
from bot.pads.clicks.settings import SettingClicks
from bot.pads.clicks.sheet import SheetClicks
from bot.pads.owner import PadOwner
from bot.pads.service import PadService
from bot.pads.stored import EVENING, KIND
from bot.scoresheet.files import VALUES
from bot.scoresheet.rows import KINDS
from bot.scoresheet.value import SIDES
from bot.screen import ControlId
from bot.wording import N_
from engine.doppelkopf.entries import Entry
from engine.doppelkopf.pad import LONGEST_NOTE, Kind
from engine.doppelkopf.value import Side
from storage.sheets.scores import Values


def _as_it_is(term: str) -> app_commands.locale_str:
    """The game's German terms are the same in every language."""
    return worded(lambda _: term)


def install(app: App) -> None:
    workers = app.workers
    pads = PadService(workers, app.publisher)
    forms = RefusedForms()
    sheet = SheetClicks(pads, workers)
    rounds = RoundClicks(pads)
    typed_round = RoundCommand(pads)
    players = PlayerClicks(pads, forms, workers)
    files = FileClicks(pads, forms, workers, app.scheduler)
    app.owners.add(PadOwner(pads, workers, app.publisher))
    app.scheduler.on(uploads.KIND, lambda upload_id: workers.write(uploads.discard, upload_id))
    for clicks in (sheet, rounds, players, files, SettingClicks(pads, forms, workers), FreeRowClicks(pads, forms)):
        app.router.add(clicks, KIND)

    hub = HubClicks(forms, workers)
    evening = EveningClicks(pads, forms, workers, app.publisher)
    app.owners.add(EveningOwner(pads, workers, app.publisher))
    app.router.add(evening, EVENING)
    for club_clicks in (hub, KittyClicks(forms, workers), StandingClicks(workers)):
        app.router.add(club_clicks, "club")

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
    like_a_click("evening", N_("Draw tables for 4 to 40 people, with one standing"), evening.open_form, form=True)
    like_a_click("club", N_("The club: standings, statistics, the kitty and house rules"), hub.show)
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
        solo=N_("Not needed: one or three winners make a solo"),
        bock=N_("This round starts Bock"),
        kind=N_("Which solo, or a Hochzeit or an Armut"),
        side=N_("Whether the winners were Re or Kontra, for the statistics"),
        hearts=N_("There was a hearts trick"),
        note=N_("A few words on this round"),
    )
    @app_commands.choices(
        kind=[app_commands.Choice(name=_as_it_is(label), value=kind.value) for kind, label in KINDS.items()],
        side=[app_commands.Choice(name=_as_it_is(label), value=side.value) for side, label in SIDES.items()],
    )
    async def round_command(
        interaction: discord.Interaction,
        winners: app_commands.Range[str, 1, 200],
        points: int = 1,
        solo: bool = False,
        bock: bool = False,
        kind: str | None = None,
        side: str | None = None,
        hearts: bool = False,
        note: app_commands.Range[str, 1, LONGEST_NOTE] = "",
    ) -> None:
        async def handle(request: Request) -> None:
            await request.acknowledge_or_refuse()
            entry = Entry((), points, solo, bock, hearts_trick=hearts, note=" ".join(note.split()))
            entry = replace(entry, kind=Kind(kind) if kind else None, winning_side=Side(side) if side else None)
            await typed_round.write(request, winners, entry)

        await app.router.answer(interaction, "/doko round", handle)

    @round_command.autocomplete("winners")
    async def suggest_winners(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        texts = await typed_round.suggest_winners(app.router.request_for(interaction), typed)
        return [app_commands.Choice(name=text, value=text) for text in texts]

    @doko.command(
        name="import", description=N_("Read a score sheet, or a workbook of evenings: CSV, TSV, xlsx, xls or ods")
    )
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
