"""`stammtisch texts`."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.failure import fail


def texts(
    folder: Annotated[
        Path, typer.Argument(help="The folder of a game's Python package.", exists=True, file_okay=False)
    ],
) -> None:
    """Collect the texts of a game that you are writing, as a template for its translations."""
    from bot.locales.extraction import TEMPLATE, write_template

    if not (folder / "__init__.py").is_file():
        fail(f"{folder} has no __init__.py, so give the folder of the game's Python package.")
    try:
        count = write_template(folder)
    except SyntaxError as error:
        fail(f"{error.filename} cannot be read, because of line {error.lineno}: {error.msg}.")
    except OSError as error:
        fail(f"{error.filename} cannot be used ({error.strerror}).")
    typer.echo(f"Wrote {count} texts to {folder / TEMPLATE}.")
