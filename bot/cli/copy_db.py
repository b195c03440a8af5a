"""`stammtisch copy-db`."""

from typing import Annotated

import typer

from bot.cli.failure import fail


def copy_db(
    source: Annotated[str, typer.Argument(metavar="FROM", help="An SQLite file, or its URL.")],
    target: Annotated[str, typer.Argument(metavar="TO", help="The URL of an empty database.")],
) -> None:
    """Move an SQLite installation to PostgreSQL. Stop the bot first. FROM stays as it is."""
    from storage.copying import copy_all
    from storage.database import Database, UnusableDatabase

    def database(name: str, text: str) -> Database:
        try:
            return Database(text)
        except ValueError as error:
            fail(f"{name} is wrong: {error}.")

    try:
        rows = copy_all(
            database("FROM", source if "://" in source else f"sqlite:///{source}"), new := database("TO", target)
        )
    except UnusableDatabase as error:
        fail(str(error))
    typer.echo(f"Copied all {rows} rows to {new.location}. Set DATABASE_URL to that database and start the bot.")
