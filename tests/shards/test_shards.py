"""Two processes on one PostgreSQL database, which is restarted under them. Run these alone: others need the server."""

import json
import os
import shlex
import signal
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from sqlalchemy.exc import OperationalError

from storage import facts
from storage.database import Database, InUse, UnusableDatabase
from storage.shards import Shards
from tests.wire.world import World

PG_CTL = os.environ.get("STAMMTISCH_TEST_PG_CTL")
pytestmark = pytest.mark.skipif(not PG_CTL, reason="needs a PostgreSQL server that it may restart; .ci/run has one")


def server(verb):
    subprocess.run([*shlex.split(PG_CTL), verb], check=True, stdout=subprocess.DEVNULL, cwd="/")


class Shard:
    def __init__(self, process):
        self.process = process

    def send(self, step):
        print(step, file=self.process.stdin, flush=True)

    def answer(self):
        return json.loads(self.process.stdout.readline() or pytest.fail(Path("errors").read_text()))

    def do(self, step):
        self.send(step)
        return self.answer()


def together(shards, step):
    for shard in shards:
        shard.send(step)
    return [shard.answer() for shard in shards]


@pytest.fixture
def shards(database_url):
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[2])}
    with ExitStack() as stack:
        pipes = {
            "stdin": subprocess.PIPE,
            "stdout": subprocess.PIPE,
            "stderr": stack.enter_context(Path("errors").open("a")),
        }
        commands = [[sys.executable, "-m", "tests.shards.shard", database_url, number] for number in "01"]
        shards = [
            Shard(stack.enter_context(subprocess.Popen(command, env=environment, text=True, **pipes)))
            for command in commands
        ]
        for shard in shards:
            shard.answer()
        started = together(shards, "start")
        assert sum(each["migrations"] for each in started) == 1 and [each["synced"] for each in started] == [
            True,
            False,
        ]
        assert [(guild_id >> 22) % 2 for guild_id in together(shards, "deal")] == [0, 1]
        yield shards
    assert "Traceback" not in Path("errors").read_text()


def test_both_play_to_the_end_across_a_restart_of_the_database(shards):
    before = together(shards, "play")
    server("stop")
    try:
        assert all("That changed nothing" in told for told in together(shards, "click"))
        together(shards, "wait 300")
    finally:
        server("start")
    together(shards, "wait 20")
    assert together(shards, "late") == [False, False], "the outage is not counted against anyone"
    assert together(shards, "moves") == before
    assert all("Rematch" in labels for labels in together(shards, "finish"))


def test_each_wakes_only_its_own_deadlines_and_forgets_for_the_other(shards):
    first, second = shards
    together(shards, "play")
    first.do("wait 100")
    assert together(shards, "late") == [True, False]
    first.do("forget_anna")
    together(shards, "wait 1")
    assert ["Anna" in board for board in together(shards, "names")] == [False, True]
    second.do("wait 140")
    assert "Anna" not in (board := second.do("names")) and "Former player" in board


def test_each_starts_only_its_own_game_night_and_keeps_its_own_leaderboard(shards):
    first, second = shards
    together(shards, "plan")
    first.do("finish")
    first.do("wait 400")
    (status, board), others = together(shards, "planned")
    assert status == "playing" and "Anna" in board and others == ["lobby", ""]
    second.do("wait 400")
    assert second.do("planned")[0] == "playing"


def test_a_second_process_for_the_same_shard_is_refused(database_url):
    with (
        closing(Database(database_url, Shards(3, (0, 1)))) as first,
        closing(Database(database_url, Shards(3, (1, 2)))) as second,
    ):
        first.open()
        with pytest.raises(UnusableDatabase, match="runs shard 1"):
            second.open()
        first.close()
        second.open()


def end_all_sessions(database):
    with database.engine.connect() as connection:
        connection.exec_driver_sql(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
            "WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )


def test_a_claim_that_the_server_has_dropped_is_won_back_or_else_nothing_more_is_written(database_url):
    with closing(Database(database_url)) as first, closing(Database(database_url)) as second:
        first.open()
        end_all_sessions(first)
        first.claim()
        with pytest.raises(InUse):
            second.open()
        end_all_sessions(first)
        second.open()
        with pytest.raises(OperationalError), first.writing() as session:
            facts.put(session, "written", "by the first")
        with pytest.raises(InUse):
            first.claim()


def test_a_server_that_ends_idle_sessions_leaves_the_claim_alone(database_url):
    with closing(Database(f"{database_url}?options=-c%20idle_session_timeout%3D500")) as database:
        database.claim()
        with database.writing() as session:
            assert session.connection().exec_driver_sql("SHOW idle_session_timeout").scalar() == "0"


@pytest.mark.slow
async def test_a_bot_whose_shard_is_taken_over_stops(database_url, tmp_path):
    async with World(tmp_path) as world:
        old = await world.start(DATABASE_URL=database_url)
        with closing(Database(database_url)) as successor:
            old.process.send_signal(signal.SIGSTOP)
            end_all_sessions(successor)
            successor.open()
            old.process.send_signal(signal.SIGCONT)
            assert await old.ended() == 1 and "Another Stammtisch runs shard 0" in old.output[-1]
