"""`stammtisch doctor`. It changes nothing, does not contact Discord, and may run beside the bot."""

import os
from contextlib import closing
from typing import TYPE_CHECKING

import typer

from bot.cli.failure import settings_or_fail
from bot.cli.setup import application_id

if TYPE_CHECKING:
    from bot.settings import Settings
    from storage.database import Database


class Ailment(Exception):
    """One sentence that names the cause and the cure."""


def doctor() -> None:
    """Check the settings, the database, the fonts and the games, and print the invite link."""
    from bot.settings import BadSetting
    from storage.database import UnusableDatabase

    settings, well = settings_or_fail(), True
    checks = {"Settings": _settings, "Database": _database, "Fonts": _fonts, "Games": _games, "Token": _token}
    for name, check in checks.items():
        try:
            typer.echo(f"ok     {name}: {check(settings)}")
        except (Ailment, BadSetting, UnusableDatabase) as error:
            typer.echo(f"WRONG  {name}: {error}")
            well = False
    raise typer.Exit(0 if well else 1)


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


def _token(settings: "Settings") -> str:
    from bot.interactions.access import invite_link

    if settings.discord_token is None:
        raise Ailment("No DISCORD_TOKEN is set, so run `stammtisch setup` to get one.")
    application = application_id(settings.discord_token.get_secret_value())
    if application is None:
        raise Ailment("DISCORD_TOKEN does not look like a bot token, so run `stammtisch setup` to enter it again.")
    return f"It looks right, though only Discord can tell. Invite the bot with this link:\n{invite_link(application)}"
