"""python -m benchmarks NAME [--json]"""

import json
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from benchmarks import pictures

app = typer.Typer(no_args_is_help=True, add_completion=False)
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")]


@app.callback()
def benchmarks() -> None:
    """Measure Stammtisch. Times are compared with a peer library, measured in turn in the same process."""


@app.command()
def render(as_json: AsJson = False) -> None:
    """Draw each game's board and panel over mid-game positions."""
    figures = pictures.measure()
    if as_json:
        typer.echo(json.dumps(figures))
        return
    table = Table("Picture", "Mean ms", "Of the peer's time", "Largest, kB", title=f"Peer: {figures['peer_ms']} ms")
    for name, picture in figures["pictures"].items():
        table.add_row(
            name, str(picture["ms"]), f"{picture['ms'] / figures['peer_ms']:.2f}", f"{picture['bytes'] / 1000:.0f}"
        )
    Console().print(table)


app(prog_name="python -m benchmarks")
