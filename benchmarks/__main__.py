"""python -m benchmarks NAME [--json]"""

import asyncio
import json
from collections.abc import Iterable, Sequence
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from benchmarks import memory, moves, pad, pictures, rush, wire

app = typer.Typer(no_args_is_help=True, add_completion=False)
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")]


@app.callback()
def benchmarks() -> None:
    """Measure Stammtisch. Times are compared with a peer library, measured in turn in the same process."""


@app.command()
def render(as_json: AsJson = False) -> None:
    """Draw each game's board and panel over mid-game positions, its fullest, and its first after a start."""
    figures = pictures.measure()
    peer = figures["peer_ms"]
    rows = [
        (name, own["ms"], round(own["ms"] / peer, 2), own["bytes"] // 1000) for name, own in figures["pictures"].items()
    ]
    _show(figures, as_json, ("Picture", "Mean ms", f"Of the peer's {peer} ms", "Largest, kB"), rows)
    if not as_json:
        _show(figures, as_json, ("Game", "First board, s"), figures["first_board_s"].items())


@app.command()
def load(as_json: AsJson = False) -> None:
    """Play through the real bot: the cost of a move, a hundred live tables, and the memory of idle ones."""
    figures = asyncio.run(moves.measure()) | asyncio.run(rush.measure()) | asyncio.run(memory.per_idle_table())
    _show(figures, as_json, ("Figure", "Value"), figures.items())


@app.command("wire")
def over_the_wire(as_json: AsJson = False) -> None:
    """Run the bot as its own process, over HTTP: the cost of a move, and 300 live tables with latency and limits."""
    figures = asyncio.run(wire.one_move()) | asyncio.run(wire.many_tables())
    _show(figures, as_json, ("Figure", "Value"), figures.items())


@app.command("pad")
def pad_round(as_json: AsJson = False) -> None:
    """Add rounds to a score pad of 200 and to one of 2,000."""
    figures = asyncio.run(pad.measure())
    _show(figures, as_json, ("Figure", "Value"), figures.items())


@app.command("memory")
def memory_over_time(as_json: AsJson = False) -> None:
    """Make 10,000 moves, and read the memory in use after each thousand."""
    figures = asyncio.run(memory.over_many_moves())
    _show(
        figures, as_json, ("Moves", "Held by the bot, MB", "Process, MB"), (row.values() for row in figures["readings"])
    )


def _show(figures: object, as_json: bool, heads: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    if as_json:
        typer.echo(json.dumps(figures))
        return
    table = Table(*heads)
    for row in rows:
        table.add_row(*map(str, row))
    Console().print(table)


if __name__ == "__main__":
    app(prog_name="python -m benchmarks")
