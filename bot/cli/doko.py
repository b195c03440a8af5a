"""`stammtisch doko read`."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.cli.failure import fail

app = typer.Typer(help="Doppelkopf score sheets.", no_args_is_help=True)


class Cells(StrEnum):
    TOTALS = "totals"
    ROUNDS = "rounds"


@app.command()
def read(
    file: Annotated[Path, typer.Argument(help="A CSV, TSV or xlsx file.")],
    values: Annotated[Cells | None, typer.Option(help="What the cells hold, if that cannot be worked out.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")] = False,
    graph: Annotated[Path | None, typer.Option(help="Also draw the running totals into this PNG file.")] = None,
) -> None:
    """Read a score sheet and print its totals."""
    from bot.pads.screens.faults import REMARKS, sheet_refusal
    from bot.pads.screens.files import names_in, summary
    from bot.scoresheet.pictures import picture_labels
    from bot.wording import say_in
    from engine.doppelkopf.ledger import ledger_of
    from render.doppelkopf.graph import course
    from render.graph import draw_graph
    from storage.sheets import reading
    from storage.sheets.faults import MOST_BYTES, BadSheet

    say = say_in("en")
    try:
        with file.open("rb") as opened:
            sheet = reading.read(opened.read(MOST_BYTES + 1), reading.Values(values) if values else None)
    except OSError as error:
        fail(f"{file} cannot be read ({error.strerror}).")
    except BadSheet as fault:
        fail(sheet_refusal(fault, lambda found: " ".join(found.split())).screen(say).text)
    ledger, names = ledger_of(sheet.pad), names_in(sheet, say)
    if graph:
        try:
            if graph.exists() and graph.samefile(file):
                fail("The graph would overwrite the sheet, so give it another name.")
            graph.write_bytes(draw_graph(*course(ledger, picture_labels(names, say))))
        except OSError as error:
            fail(f"{graph} cannot be written ({error.strerror}).")
    for remark in sheet.remarks:
        typer.echo(say(REMARKS[remark]), err=True)
    players, totals = [name.bare for name in names.values()], [ledger.totals.get(player, 0) for player in names]
    if as_json:
        typer.echo(json.dumps({"players": players, "rounds": len(sheet.pad.rows), "totals": totals}))
        return
    table = Table("Player", "Total")
    for player, total in zip(players, totals, strict=True):
        table.add_row(Text(player), Text(str(total), justify="right"))
    Console().print(summary(sheet, say), table, highlight=False)
