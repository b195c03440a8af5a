"""A knockout and a Swiss tournament in their first round, and a sign-up, as the release with schema 0003 left them."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from storage import copying
from storage.database import Database
from tests.e2e.events import open_tables, plan_of, posts, row_of
from tests.e2e.tables import on_autopilot

DUMP = (Path(__file__).parents[1] / "fixtures" / "tournaments.sql").read_text(encoding="utf-8")

pytestmark = pytest.mark.starting_at("2026-12-31T09:00+00:00")


async def take_over(club):
    """With Discord's ids changed to those of this server."""
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript(DUMP)
        ((guild_id, channel_id),) = old.execute("SELECT DISTINCT guild_id, channel_id FROM tournaments")
        ids = {guild_id: club.guild.id, channel_id: club.channel.id}
        ids |= {place: club.new_thread().id for (place,) in old.execute("SELECT place_id FROM tables")}
        ids |= {user: club.member(name).id for user, name in old.execute("SELECT user_id, name FROM persons")}
    with closing(sqlite3.connect("released.db")) as moved:
        moved.executescript(re.sub(r"\b\d{19}\b", lambda found: str(ids.get(int(found[0]), found[0])), DUMP))
    databases = Database("sqlite:///released.db"), Database(club.settings.database_url)
    await club.restart(meanwhile=lambda: copying.copy_all(*databases))
    await club.wait(5)


@pytest.mark.slow
async def test_those_under_way_reach_their_champions(club, short_games):
    await take_over(club)
    first_rounds = [plan_of(club, number).rounds[0][0] for number in (1, 2)]
    for _ in range(8):
        for row in open_tables(club):
            if row.tournament_id:
                players = [club.people[seat.person.user_id] for seat in row.seats]
                await on_autopilot(club, players, club.thread_with(row.place_id))
        await club.wait(11)
    assert [plan_of(club, number).rounds[0][0] for number in (1, 2)] == first_rounds
    assert sum("is the champion" in seen.text for seen in posts(club, "Durak tournament")) == 2


async def test_an_open_sign_up_keeps_its_entrants_its_buttons_and_its_week(club):
    await take_over(club)
    anna, *_, emil = club.people.values()
    await club.wait(86400)
    assert f"{row_of(club, 3).due_at:%m-%d}" == "01-07"
    (anything,) = club.messages(club.channel)[-1:]
    for player, action in ((emil, "join"), (anna, "start")):
        await player.click(anything, {"custom_id": f"1:tournament:3::{action}", "type": 2})
    assert row_of(club, 3).status == "playing" and sorted(plan_of(club, 3).entrants) == [1, 2, 3, 5]
