import gc
import logging
import os
import secrets
import shutil
from datetime import datetime
from itertools import count
from random import Random

import pytest
from hypothesis import settings as hypothesis_settings
from simcord.http import router
from sqlalchemy import create_engine

from bot.app import create_bot
from bot.demo.simulator import simulate
from bot.settings import Settings
from engine.chance import seed_from
from storage.database import Database, parse_url
from tests.driver import Club

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100, database=None)
hypothesis_settings.load_profile("seeded")

AN_ORDINARY_DAY = pytest.mark.starting_at("2026-11-10T12:00+00:00").mark


def pytest_collection_finish():
    """The collector would otherwise go through every module and test again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def no_real_settings(monkeypatch, tmp_path):
    """No test may find the developer's token or database, or connect to Discord."""
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.delenv("DYNO", raising=False)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("discord.gateway.DiscordWebSocket.from_client", lambda *_, **__: pytest.fail("calls Discord"))


@pytest.fixture(autouse=True)
def plain_signs(monkeypatch, request):
    """Uploading emojis and warming sprites would cost every start seconds, so only marked tests have them."""
    if not request.node.get_closest_marker("with_art"):
        monkeypatch.setattr("bot.cogs.art.install", lambda app: None)


@pytest.fixture(autouse=True)
def seats_as_joined(monkeypatch, request):
    if not request.node.get_closest_marker("with_drawn_seats"):
        monkeypatch.setattr("bot.tables.dealing.draw_seats", lambda row: None)


@pytest.fixture
def database_url(tmp_path):
    """An empty database: on the PostgreSQL server that STAMMTISCH_TEST_POSTGRES names, or else an SQLite file."""
    server = os.environ.get("STAMMTISCH_TEST_POSTGRES")
    if not server:
        yield f"sqlite:///{tmp_path}/test.db"
        return
    name, engine = f"test_{secrets.token_hex(6)}", create_engine(parse_url(server), isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
    engine.dispose()  # the test may restart the server
    yield parse_url(server).set(database=name).render_as_string(hide_password=False)
    with engine.connect() as connection:
        connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    engine.dispose()


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """An SQLite file with the schema and nothing in it. Copying it takes a hundredth of the time of migrating."""
    database = Database(f"sqlite:///{tmp_path_factory.mktemp('migrated')}/empty.db")
    database.open()
    database.close()
    return database.file


class Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.logged = []

    def emit(self, record):
        self.logged.append(self.format(record))

    def take(self):
        """For a test that expects them."""
        taken, self.logged = self.logged, []
        return taken


@pytest.fixture
def errors():
    """Fails the test if an error is logged and not taken."""
    handler = Errors()
    logging.getLogger().addHandler(handler)
    yield handler
    logging.getLogger().removeHandler(handler)
    assert not handler.logged, "\n".join(handler.logged)


@pytest.fixture
async def club(database_url, migrated, errors, monkeypatch, request):
    """Deals, draws and the computer's choices depend on the test's name only, not on today, so a failure repeats."""
    deals, choices, draws = count(), count(), count()
    monkeypatch.setattr("bot.tables.computers.Random", lambda: Random(f"{request.node.name} {next(choices)}"))
    for module in ("schedule", "nights"):
        monkeypatch.setattr(f"bot.tournaments.{module}.SystemRandom", lambda: Random(request.node.name))
    monkeypatch.setattr("bot.tables.dealing.new_seed", lambda: seed_from((request.node.name, next(deals))))
    monkeypatch.setattr("bot.tables.dealing.SystemRandom", lambda: Random(f"{request.node.name} {next(draws)}"))
    # Tests read the board right after a click. One test turns the merging of edits back on.
    monkeypatch.setattr("bot.tables.owner.BOARD_REST", 0)
    settings, file = Settings(database_url=database_url), Database(database_url).file
    if file and not file.exists():
        shutil.copy(migrated, file)
    start = request.node.get_closest_marker("starting_at", AN_ORDINARY_DAY)
    async with simulate(create_bot(settings), datetime.fromisoformat(*start.args)) as env:
        club = Club(env, settings)
        monkeypatch.setattr(router, "dispatch", club.dispatch)
        yield club
        env.raise_errors()
