"""`stammtisch report`.

Nothing is filtered out of it. It is put together from values that cannot hold a token, a name, a path or a hand.
"""

import platform
import re
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from importlib import metadata
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.doctor import examine
from bot.cli.failure import fail

if TYPE_CHECKING:
    from sqlmodel import Session

    from bot.settings import Settings

LATEST_TABLES = 10
HARMLESS_SETTINGS = ("computer_pause", "log_level", "shard_count", "shard_ids", "health_port")


def report(
    file: Annotated[Path | None, typer.Argument(help="Where to write it. Otherwise it is printed.")] = None,
    table: Annotated[int | None, typer.Option(min=1, max=2**31 - 1, help="Say more about this table.")] = None,
) -> None:
    """Write what a bug report needs, with no token, name or hand in it. The bot may be running."""
    text = "".join(f"{line}\n" for line in _lines(table))
    if file is None:
        typer.echo(text, nl=False)
        return
    try:
        with file.open("x", encoding="utf-8") as opened:
            opened.write(text)
    except FileExistsError:
        fail(f"{file} exists already, so pick another name.")
    except OSError as error:
        fail(f"{file} cannot be written ({error.strerror}).")
    typer.echo(f"Wrote {file}. Send it along with what you did, what happened, and when.")


def _lines(table_id: int | None) -> Iterator[str]:
    from bot.settings import BadSetting, load_settings

    yield f"# Stammtisch {metadata.version('stammtisch')}, reported {datetime.now(UTC):%Y-%m-%d %H:%M} UTC"
    yield from _machine()
    yield "\n## Settings"
    try:
        settings = load_settings()
    except BadSetting as error:
        yield str(error)
        return
    yield f"DISCORD_TOKEN: {'set' if settings.discord_token else 'not set'}"
    yield from (f"{name.upper()}: {getattr(settings, name)}" for name in HARMLESS_SETTINGS)
    yield "\n## Doctor"
    yield from (f"{finding.subject}: {finding.verdict}" for finding in examine(settings))  # its words name paths
    yield "\n## Database"
    yield from _database(settings, table_id)


def _machine() -> Iterator[str]:
    import loky

    yield f"{platform.python_implementation()} {platform.python_version()} on {platform.system()} {platform.machine()}"
    yield f"C library: {' '.join(platform.libc_ver()).strip() or 'unknown'}; processors: {loky.cpu_count()}"
    yield "\n## Packages"
    games = {point.dist.name for point in metadata.entry_points(group="stammtisch.games") if point.dist}
    required = {
        re.split(r"[^\w.-]", line)[0] for line in metadata.requires("stammtisch") or () if "extra ==" not in line
    }
    for name in sorted({*required, *games, "aiohttp", "psycopg", "sqlalchemy"} - {"stammtisch"}):
        yield f"{name} {next((found.version for found in metadata.distributions(name=name)), 'is not installed')}"


def _database(settings: "Settings", table_id: int | None) -> Iterator[str]:
    from storage.database import Database, UnusableDatabase
    from storage.schema import is_behind

    try:
        with closing(Database(settings.database_url)) as database, database.explaining("read"):
            revision = database.revision()
            yield f"{'SQLite' if database.file else 'PostgreSQL'}, schema {revision or 'not set up yet'}"
            if revision and is_behind(revision):
                yield "It has not been migrated yet, so it is not looked into."
            elif revision:
                with database.reading() as session:
                    yield from _contents(session, settings, table_id)
    except UnusableDatabase:
        yield "It cannot be read. `stammtisch doctor` says why."


def _contents(session: "Session", settings: "Settings", table_id: int | None) -> Iterator[str]:
    from storage import facts, overview

    alive = facts.last_alive(session, settings.shards)
    yield f"The bot was last at work: {f'{alive:%Y-%m-%d %H:%M} UTC' if alive else 'never'}"
    yield f"Rows: {', '.join(f'{name} {count}' for name, count in overview.row_counts(session).items())}"
    overdue = overview.overdue(session, datetime.now(UTC) - timedelta(minutes=1))
    yield f"Deadlines over a minute late: {overdue or 'none'}"
    yield from _section("Open tables, the latest first", _open_tables(session))
    if table_id:
        yield from _section(f"Table {table_id}", _table(session, table_id))
    yield from _section("Errors, the latest first", _errors(session))


def _section(heading: str, lines: Iterator[str]) -> Iterator[str]:
    """A damaged row is just what a report may be about."""
    yield f"\n## {heading}"
    try:
        yield from list(lines) or ["None."]
    except (ValueError, LookupError, TypeError) as error:
        yield f"This cannot be read ({type(error).__name__})."


def _open_tables(session: "Session") -> Iterator[str]:
    from storage import overview

    yield from map(overview.headline, overview.open_tables(session, LATEST_TABLES))


def _table(session: "Session", table_id: int) -> Iterator[str]:
    from storage import overview
    from storage.models import TableRow

    table = session.get(TableRow, table_id)
    yield from overview.details(session, table) if table else ["There is no such table."]


def _errors(session: "Session") -> Iterator[str]:
    from bot.runtime import mishaps

    for one in reversed(mishaps.latest(session)):
        reference = f", reference {one.reference}" if one.reference else ""
        yield from (f"{one.at:%Y-%m-%d %H:%M:%S} UTC, version {one.version}{reference}", *one.lines, "")
