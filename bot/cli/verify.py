"""`stammtisch verify`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.failure import fail


def verify(
    record: Annotated[Path, typer.Argument(help="A game's record, as downloaded from its replay.")],
    shown_hash: Annotated[
        str | None, typer.Option("--hash", help="The seed hash that the board showed at the start.")
    ] = None,
) -> None:
    """Replay a finished game from its seed, and name the first thing that differs."""
    from pydantic import ValidationError

    from storage.records import Record, first_difference
    from storage.text import NotText, decode

    try:
        read = Record.model_validate_json(decode(record.read_bytes()))
    except (OSError, NotText) as error:
        fail(f"{record} cannot be read ({getattr(error, 'strerror', 'it is not text')}).")
    except ValidationError as error:
        first = error.errors()[0]
        fail(f"{record} is not a game's record ({'.'.join(map(str, first['loc'])) or 'the file'}: {first['msg']}).")
    if difference := first_difference(read, shown_hash):
        fail(difference)
    checked = f"All {len(read.moves)} moves follow from the seed and the rules"
    typer.echo(
        f"{checked}, and give the recorded result." if read.outcome else f"{checked}. The game was not played out."
    )
    if read.ended_early and read.outcome:
        typer.echo("The record says that the game ended early, so that result is the standings after its last move.")
    if any(placing.remark for placing in read.standings):
        typer.echo("Not everyone played their own seat to the end, so the standings that counted may differ.")
    typer.echo(
        "The seed matches the hash that you gave."
        if shown_hash
        else f"Check that the board showed this hash: {read.seed_hash}"
    )
