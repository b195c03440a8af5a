"""Names as long as Discord allows, and twice that once they are escaped. No message fails or loses anything."""

import re

import pytest

from bot.wording import plain
from tests.e2e.pads import behind_more, start_pad
from tests.e2e.test_tournaments import notice

pytestmark = pytest.mark.slow


async def test_a_penalty_for_seven_is_confirmed_in_full(club):
    names, scorer = [letter.rjust(32, "*") for letter in "TUVWXYZ"], club.member("_" * 32)
    thread = await start_pad(club, scorer, "\n".join(names))
    await scorer.select((await behind_more(club, scorer, "Settings")).last, "House rules: none", "Pflichtsolo")
    await scorer.slash("doko round", thread, winners=f"{names[1]}, {names[2]}", points=150, bock=True)
    amounts = "\n".join(f"{name}: {600 if name != names[0] else -3600}" for name in names)
    answer = (await scorer.submit(await behind_more(club, scorer, "Correction"), amounts=amounts, note="~" * 60)).last
    assert "Saved" in answer.text and len(answer.whole_text) > 2000 and "Undo" in answer.labels
    assert all(plain(name) in answer.whole_text.splitlines()[-1] for name in names)


async def test_a_tournament_of_32_lists_every_entrant_and_every_table(club):
    host, *others = players = [club.member(str(number).rjust(32, "_")) for number in range(10, 42)]
    await host.slash("tournament", game="durak", system="swiss")
    for player in others:
        await player.click(notice(club), "Sign up")
    names = (await host.click(notice(club), "All names")).last
    listed = names.text + (await host.click(names, "Next ›")).text
    assert all(plain(player.name) in listed for player in players) and "and 16 others" in notice(club).text
    await host.click(notice(club), "Start")
    await club.wait(1)
    assert len(club.channel.threads) == 16 and "16 tables are playing" in notice(club).text
    places = {re.search(r"<#(\d+)>", (await player.click(notice(club), "My table")).text)[1] for player in players}
    assert places == {str(thread.id) for thread in club.channel.threads}
