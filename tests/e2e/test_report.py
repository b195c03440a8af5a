"""`stammtisch report`, of a bot with a game under way."""

import asyncio
import logging
from contextlib import closing
from pathlib import Path

from typer.testing import CliRunner

from bot.cli import app
from bot.runtime import mishaps
from storage.database import Database
from storage.models import TableRow
from tests.e2e.tables import open_game


def report(*arguments, **settings):
    return CliRunner().invoke(app, ["report", *arguments], env=settings, catch_exceptions=False)


async def test_it_tells_of_tables_and_errors_and_of_nobody(club, database_url, errors):
    players = club.members(2)
    await open_game(club, players, "durak")
    with mishaps.kept(club.env.bot.workers):
        for name in ("Anna", "Anna", "Ben"):
            try:
                raise KeyError(f"{name} holds the ace of spades")
            except KeyError as error:
                logging.getLogger("bot.tables").exception("A tap by %s failed.", name, extra={"reference": "0badf00d"})
                logging.getLogger("asyncio").error(str(error))
        await asyncio.sleep(0)
        await asyncio.gather(*club.env.bot.workers.busy)
    assert len(errors.take()) == 6

    written = report("--table", "1", DATABASE_URL=database_url, DISCORD_TOKEN="MTIz.made.up").stdout
    assert "DISCORD_TOKEN: set" in written and "discord-py 2." in written
    assert "Table 1: durak, playing" in written and "Seat 1: person" in written and "Games: ok" in written
    assert "reference 0badf00d" in written and "automatic" not in written
    assert written.count("A tap by %s failed.") == written.count("KeyError") == written.count("asyncio:") == 1
    with closing(Database(database_url)) as database, database.reading() as session:
        table = session.get(TableRow, 1)
        people = [part for seat in table.seats for part in (seat.person.name, str(seat.person.user_id))]
        secrets = [table.seed, table.name, str(table.guild_id), str(table.place_id), database.location, *people]
    assert not [secret for secret in (*secrets, "made.up", "spades", str(Path.home())) if secret in written]

    with closing(Database(database_url)) as database, database.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE tables SET pace = 'Anna'")
    damaged = report("--table", "1", DATABASE_URL=database_url).stdout
    assert damaged.count("This cannot be read (LookupError)") == 2 and "KeyError" in damaged and "Anna" not in damaged


def test_it_is_written_whatever_is_wrong_and_overwrites_nothing():
    assert "The setting LOG_LEVEL is wrong" in report(LOG_LEVEL="loud").stdout
    assert "schema not set up yet" in report().stdout and not list(Path().iterdir())
    Path("anna.db").write_text("This is no database. " * 20)
    said = report(DATABASE_URL="sqlite:///anna.db").stdout
    assert "Database: WRONG" in said and "It cannot be read" in said and "anna" not in said
    assert "exists already" in report("anna.db").stderr and Path("anna.db").read_text().startswith("This is no")
    assert "Wrote bug.txt" in report("bug.txt").stdout and "## Packages" in Path("bug.txt").read_text()
