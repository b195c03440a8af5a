"""Real processes: killed, stopped, doubled, and backed up while they run."""

import json
import os
import re
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.games import SCREENS
from bot.signs import spelt_out
from bot.tables.screens.scene import names_at
from bot.tables.table import Table
from bot.wording import say_in
from engine.arena import play
from engine.replay import replay
from storage import codec, tables
from storage.database import Database, UnusableDatabase

KILLS = int(os.environ.get("STAMMTISCH_KILLS", "3"))
ROOT = Path(__file__).parents[2]


@contextmanager
def playing(folder, seed):
    command = [sys.executable, "-m", "tests.cli.doomed", folder / "stammtisch.db", folder / f"journal{seed}", str(seed)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline() == "playing\n"
            yield
            assert process.poll() is None
        finally:
            process.kill()


def check(file, journal):
    """The database is sound, holds every move that was shown, and its running games can be finished."""
    with closing(sqlite3.connect(file)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    boards, told, say = list(map(json.loads, journal)), {}, say_in("en")
    with closing(Database(f"sqlite:///{file}")) as database:
        database.open()
        with database.reading() as session:
            for table_id in {table_id for table_id, _ in boards}:
                table = Table.load(session, table_id)
                row, game, names = table.row, table.game, names_at(table, say)
                log = tables.log_until(session, row.id, row.entries, row.entries)[::-1]
                moves = [(entry.seat, entry.action) for entry in log if entry.kind == "moved"]
                assert list(replay(game, len(row.seats), row.options, row.seed, moves))[-1][0] == table.state
                steps = list(play(game, table.state, ["normal"] * len(row.seats), Random(0)))
                assert game.outcome(steps[-1].state if steps else table.state)
                events = [event for entry in log for event in codec.load_events(game, entry.events)]
                told[table_id] = [spelt_out(SCREENS[row.game].tell(event, say, names) or "") for event in events]
    assert len(told) >= 2
    position, compared = dict.fromkeys(told, 0), 0
    for table_id, content in boards:
        # Each board's newest line stands in the log, no earlier than that of the board before it.
        for newest in re.findall(r"^> (.*)", content, re.MULTILINE)[-1:]:
            position[table_id] = told[table_id].index(newest, position[table_id])
            compared += 1
    assert compared


@pytest.mark.slow
def test_sigkill_at_random_moments_loses_no_move_that_was_shown(tmp_path):
    for seed in range(KILLS):
        with playing(tmp_path, seed):
            time.sleep(Random(seed).uniform(0.05, 0.7))
        journal = (tmp_path / f"journal{seed}").read_text().splitlines()
        assert len(journal) >= 2
        check(tmp_path / "stammtisch.db", journal)


@pytest.mark.slow
def test_a_second_bot_is_refused_and_a_live_backup_restores(tmp_path):
    file = tmp_path / "stammtisch.db"
    with playing(tmp_path, 0):
        with pytest.raises(UnusableDatabase, match="Another Stammtisch"):
            Database(f"sqlite:///{file}").open()
        time.sleep(0.3)
        shown = (tmp_path / "journal0").read_text().splitlines()
        assert CliRunner().invoke(app, ["backup", "copy.db"]).exit_code == 0
        assert "exists already" in CliRunner().invoke(app, ["backup", "stammtisch.db"]).stderr
    # As docs/discord-setup.md says: remove the database with its two side files, and put the copy in its place.
    for old in (file, Path(f"{file}-wal"), Path(f"{file}-shm")):
        old.unlink(missing_ok=True)
    (tmp_path / "copy.db").rename(file)
    check(file, shown)


WITHOUT_DISCORD = """
import asyncio, discord
async def login(self, token): pass
async def connect(self):
    print("connected", flush=True)
    await asyncio.Event().wait()
discord.Client.login, discord.AutoShardedClient.connect = login, connect
from bot.cli import app
app(["run"])
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_sigterm_exits_cleanly(tmp_path):
    environment = {**os.environ, "DISCORD_TOKEN": "made.up.token", "PYTHONPATH": str(ROOT)}
    with subprocess.Popen(
        [sys.executable, "-c", WITHOUT_DISCORD],
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        assert "connected\n" in iter(process.stdout.readline, "")
        process.send_signal(signal.SIGTERM)
        assert (process.communicate()[1], process.returncode) == ("", 0)
    assert not (tmp_path / "stammtisch.db-wal").exists()
