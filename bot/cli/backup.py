"""`stammtisch backup`."""

import sqlite3
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.failure import fail, settings_or_fail


def backup(file: Annotated[Path, typer.Argument(help="The copy to make.")]) -> None:
    """Copy the SQLite database. The bot may be running."""
    from storage import backups
    from storage.database import parse_url

    url = parse_url(settings_or_fail().database_url)
    database = Path(url.database or "")
    if url.drivername != "sqlite":
        fail("This copies SQLite only, so use pg_dump for PostgreSQL.")
    if not database.exists():
        fail(f"There is no database at {database}, so run this where the bot runs.")
    if file.exists():
        fail(f"{file} exists already, so pick another name.")
    try:
        backups.copy(database, file)
    except (OSError, sqlite3.Error) as error:
        fail(f"The backup could not be made ({getattr(error, 'strerror', error)}).")
    typer.echo(f"Copied {database} to {file}.")
