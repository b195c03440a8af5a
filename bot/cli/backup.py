"""`stammtisch backup` and `stammtisch copy-db`."""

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


def copy_db(
    source: Annotated[str, typer.Argument(metavar="FROM", help="An SQLite file, or its URL.")],
    target: Annotated[str, typer.Argument(metavar="TO", help="The URL of an empty database.")],
) -> None:
    """Move an SQLite installation to PostgreSQL. Stop the bot first. FROM stays as it is."""
    from storage.copying import copy_all
    from storage.database import Database, UnusableDatabase

    def database(name: str, text: str) -> Database:
        try:
            return Database(text if "://" in text else f"sqlite:///{text}")
        except ValueError as error:
            fail(f"{name} is wrong: {error}.")

    try:
        rows = copy_all(database("FROM", source), new := database("TO", target))
    except UnusableDatabase as error:
        fail(str(error))
    typer.echo(f"Copied all {rows} rows to {new.location}. Set DATABASE_URL to that database and start the bot.")
