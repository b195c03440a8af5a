"""`stammtisch doctor`. It changes nothing and may run beside the bot. Only with `--online` does it contact Discord."""

import asyncio
import os
import sys
from collections.abc import Iterator
from contextlib import closing
from importlib.util import find_spec
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.failure import settings_or_fail
from bot.cli.findings import Finding
from bot.cli.setup import application_id

if TYPE_CHECKING:
    from bot.settings import Settings
    from storage.database import Database


class Ailment(Exception):
    """One sentence that names the cause and the cure."""


def doctor(
    online: Annotated[
        bool, typer.Option("--online", help="Also ask Discord about the token, the commands and each server.")
    ] = False,
) -> None:
    """Check the settings, the database, the fonts and the games, and print the invite link."""
    settings = settings_or_fail()
    found: list[Finding] = []

    def tell(finding: Finding) -> None:
        found.append(finding)
        typer.echo(finding)

    for finding in examine(settings):
        tell(finding)
    token = _token(settings)
    if online and token.verdict == "ok":
        from bot.cli.online import ask_discord

        asyncio.run(ask_discord(settings, tell))
    else:
        tell(token)
    raise typer.Exit(any(finding.verdict == "WRONG" for finding in found))


def examine(settings: "Settings") -> Iterator[Finding]:
    """This machine."""
    from bot.settings import BadSetting
    from storage.database import UnusableDatabase

    for subject, check in {"Settings": _settings, "Database": _database, "Fonts": _fonts, "Games": _games}.items():
        try:
            yield Finding("ok", subject, check(settings))
        except (Ailment, BadSetting, UnusableDatabase) as error:
            yield Finding("WRONG", subject, str(error))
    yield from _what_it_does_without()


def _what_it_does_without() -> Iterator[Finding]:
    from render.musikclub.sound import HAS_MP3

    if not HAS_MP3:
        yield Finding("note", "Sound", "Clips go out as WAV. Install libsndfile 1.1 or newer for the far smaller MP3.")
    missing = [name for name in ("isal", "orjson", "uvloop") if not find_spec(name)]
    if sys.platform == "win32":  # uvloop is not made for it
        missing = [name for name in missing if name != "uvloop"]
    if missing:
        yield Finding("note", "Speed", f"The bot runs without {', '.join(missing)}, only a little slower.")


def _settings(settings: "Settings") -> str:
    from bot.settings import ENV_FILE, require_lasting_data

    require_lasting_data(settings)
    source = f"{ENV_FILE.absolute()} and the environment" if ENV_FILE.exists() else "the environment"
    endpoint = f"on {settings.health_host}:{settings.health_port}" if settings.health_port else "off"
    return f"From {source}. Shards {settings.shards}; health endpoint {endpoint}."


def _database(settings: "Settings") -> str:
    from storage.database import Database
    from storage.schema import is_behind

    with closing(Database(settings.database_url)) as database, database.explaining("used"):
        revision = database.revision()
        _require_sound(database, exists=revision is not None)
    if revision is None:
        return f"{database.location} will be set up at the first start."
    return f"{database.location} {'will be migrated at the next start' if is_behind(revision) else 'is up to date'}."


def _require_sound(database: "Database", exists: bool) -> None:
    from storage.backups import read_only

    if database.file is None:
        with database.engine.connect() as connection:  # never committed
            connection.exec_driver_sql("CREATE TABLE stammtisch_doctor (id integer)")
        return
    folder = next(folder for folder in database.file.parents if folder.exists())
    for path in (folder, database.file):
        if path.exists() and not os.access(path, os.W_OK):
            raise Ailment(f"{path} cannot be written, so fix that or set DATABASE_URL to another place.")
    if not folder.is_dir():
        raise Ailment(f"{folder} is no folder, so set DATABASE_URL to another place.")
    if exists:
        with read_only(database.file) as file:
            if file.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise Ailment(f"{database.file} is damaged, so restore a backup.")


def _fonts(settings: "Settings") -> str:
    import fontpkg

    try:
        from render import lettering, svg

        for face in svg.Face:
            lettering.inked("Ää", 24, face)
    except (OSError, ImportError, fontpkg.FontpkgError) as error:
        raise Ailment(f"They cannot be loaded ({error}), so install Stammtisch again.") from None
    return "Bitter, Fira Sans and DejaVu Sans draw."


def _games(settings: "Settings") -> str:
    from engine.registry import GAMES, NO_GAMES, found

    loaded = f"Loaded: {', '.join(GAMES) or 'none'}."
    if failures := found().failures:
        causes = [f"{failure}, so update or uninstall that package." for failure in failures]
        raise Ailment("\n       ".join([*causes, loaded]))
    if not GAMES:
        raise Ailment(NO_GAMES)
    return loaded


def _token(settings: "Settings") -> Finding:
    from bot.interactions.access import invite_link

    if settings.discord_token is None:
        return Finding("WRONG", "Token", "No DISCORD_TOKEN is set, so run `stammtisch setup` to get one.")
    application = application_id(settings.discord_token.get_secret_value())
    if application is None:
        cure = "DISCORD_TOKEN does not look like a bot token, so run `stammtisch setup` to enter it again."
        return Finding("WRONG", "Token", cure)
    words = "It looks right, and `stammtisch doctor --online` asks Discord. Invite the bot with this link:"
    return Finding("ok", "Token", f"{words}\n{invite_link(application)}")
