"""`stammtisch doko read`."""

import csv
import json
from contextlib import closing
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.cli.failure import fail

if TYPE_CHECKING:
    from storage.sheets.reading import Sheet

app = typer.Typer(help="Doppelkopf score sheets.", no_args_is_help=True)


class Cells(StrEnum):
    TOTALS = "totals"
    ROUNDS = "rounds"
    PARTS = "parts"
    NEWEST_FIRST = "newest-first"


class Strays(StrEnum):
    COUNT = "count"
    SKIP = "skip"


def _draw(sheet: "Sheet", file: Path, graph: Path) -> None:
    from bot.pads.screens.files import names_in
    from bot.scoresheet.pictures import picture_labels
    from bot.wording import say_in
    from engine.doppelkopf.ledger import ledger_of
    from render.doppelkopf.graph import course
    from render.graph import draw_graph

    say = say_in("en")
    try:
        if graph.exists() and graph.samefile(file):
            fail("The graph would overwrite the sheet, so give it another name.")
        graph.write_bytes(draw_graph(*course(ledger_of(sheet.pad), picture_labels(names_in(sheet, say), say))))
    except OSError as error:
        fail(f"{graph} cannot be written ({error.strerror}).")


@app.command()
def read(
    file: Annotated[Path, typer.Argument(help="A CSV, TSV, xlsx, xls or ods file.")],
    values: Annotated[Cells | None, typer.Option(help="What the cells hold, if that cannot be worked out.")] = None,
    players: Annotated[
        str, typer.Option(help="The players' columns, by heading or letter: Anna,Ben,Cem,Dana or B,D,F,H or B-E.")
    ] = "",
    strays: Annotated[
        Strays | None, typer.Option(help="Whether odd rows above or below the rounds are scores.")
    ] = None,
    minus: Annotated[bool, typer.Option("--minus", help="The points have no sign, but are the losers'.")] = False,
    sheet_name: Annotated[str | None, typer.Option("--sheet", help="Which sheet of a workbook.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")] = False,
    graph: Annotated[Path | None, typer.Option(help="Also draw the running totals into this PNG file.")] = None,
) -> None:
    """Read a score sheet and print its totals."""
    from bot.runtime.process import NoAnswer, WorkerProcess
    from bot.scoresheet.files import REMARKS, fault_in_words, summary
    from bot.wording import say_in
    from engine.doppelkopf.ledger import ledger_of
    from storage.sheets import reading
    from storage.sheets.bounded import within_limits
    from storage.sheets.faults import MOST_BYTES, MOST_SECONDS, BadSheet, Cause
    from storage.sheets.scores import Values

    say = say_in("en")
    columns = tuple(filter(None, map(str.strip, next(csv.reader([players]), []))))
    answers = reading.Answers(
        Values(values) if values else None, columns, None if strays is None else strays is Strays.COUNT, are_minus=minus
    )
    try:
        with file.open("rb") as opened, closing(WorkerProcess()) as process:
            sheet = process.call(
                MOST_SECONDS, within_limits, reading.read, opened.read(MOST_BYTES + 1), answers, sheet_name
            )
    except OSError as error:
        fail(f"{file} cannot be read ({error.strerror}).")
    except NoAnswer:
        sheet = BadSheet(Cause.TOO_COSTLY)
    if isinstance(sheet, BadSheet):
        fail(fault_in_words(sheet, say, lambda found: " ".join(found.split())))
    if graph:
        _draw(sheet, file, graph)
    for remark in sheet.remarks:
        typer.echo(say(REMARKS[remark]), err=True)
    called = [name or say("Player {number}", number=number) for number, name in enumerate(sheet.names, 1)]
    reached = ledger_of(sheet.pad).totals
    totals = [reached.get(player, 0) for player in range(len(called))]
    if as_json:
        typer.echo(json.dumps({"players": called, "rounds": len(sheet.pad.rows), "totals": totals}))
        return
    table = Table("Player", "Total")
    for player, total in zip(called, totals, strict=True):
        table.add_row(Text(player), Text(str(total), justify="right"))
    Console().print(summary(sheet, say), table, highlight=False)
