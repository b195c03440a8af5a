"""A backup is put in the database's place, while Discord still shows all that came after it."""

import shutil
import subprocess
from pathlib import Path

import pytest

from storage import backups
from storage.database import Database
from tests.e2e.pads import sheet, start_pad, totals
from tests.e2e.tables import deal, moves_made
from tests.positions import position

pytestmark = pytest.mark.slow


class Backup:
    def __init__(self, club, by_hand=False):
        self.file, self.url = (
            Database(club.settings.database_url).file,
            club.settings.database_url.replace("+psycopg", ""),
        )
        if self.file:
            backups.copy(self.file, Path("backup"), is_backup=not by_hand)
        else:
            subprocess.run(["pg_dump", "--clean", "--file=backup", self.url], check=True)

    def restore(self):
        if file := self.file:
            for part in ("", "-wal", "-shm"):
                Path(f"{file}{part}").unlink(missing_ok=True)
            shutil.copy("backup", file)
        else:
            subprocess.run(["psql", "--quiet", "--file=backup", self.url], check=True, stdout=subprocess.DEVNULL)


@pytest.mark.parametrize("by_hand", [False, True])
async def test_messages_match_the_restored_data_and_none_is_left_over(club, by_hand):
    anna, ben = club.members(2)
    pad = await start_pad(club, anna)
    table = await deal(club, [anna, ben], position("7♠ K♠ A♦", "8♠ 6♦ 7♦"), pace="relaxed")
    backup = Backup(club, by_hand)
    if by_hand:  # a plain copy is made while the bot is stopped
        await club.restart()
    await club.wait(4000)
    await anna.slash("doko round", pad, winners="Anna, Ben")
    await anna.click((await anna.slash("hand", table)).last, "7♠")
    await anna.slash("doko finish", pad)
    assert totals(club)["Anna"] == 1 and str(ben.id) in club.pings()[0].text

    await club.restart(down_for=60, meanwhile=backup.restore)
    assert [seen.id for seen in club.messages(pad)] == [sheet(club).id] and totals(club)["Anna"] == 0
    assert ["Anna to attack" in seen.text for seen in club.messages(table) if seen.files] == [True]
    assert [str(anna.id) in seen.text for seen in club.pings()] == [True] and moves_made(club) == []


async def test_old_buttons_never_lead_to_new_things_however_often_it_is_restored(club):
    anna, ben = club.members(2)
    await anna.slash("play", game="durak", computer="easy")
    backup, lost = Backup(club), []
    for _ in range(3):
        await anna.slash("play", game="ludo", pace="relaxed")
        await start_pad(club, anna)
        await anna.slash("tournament", game="ludo")
        for message, label in lost:
            assert "no longer exists" in (await ben.click(message, label)).text
        lost += [(club.lobby(), "Join"), (sheet(club), "More"), (club.messages()[-1], "Sign up")]
        await club.restart(down_for=60, meanwhile=backup.restore)
