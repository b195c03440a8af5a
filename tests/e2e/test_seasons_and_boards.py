"""Seasons and their podiums, leaderboards that everyone sees, and the names on them."""

import pytest

from storage.models import BoardRow, Ranking, Result, Title
from tests.e2e.events import every, keep_live, set_seasons, wait_until
from tests.e2e.pads import start_pad
from tests.e2e.tables import deal, on_autopilot, win
from tests.e2e.test_club import an_evening
from tests.positions import position

pytestmark = pytest.mark.starting_at("2027-03-10T12:00+00:00")


def podiums(club):
    return [seen for seen in club.messages() if "The season is over" in seen.text]


async def test_a_season_ends_with_a_podium_and_titles_and_the_next_begins_level(club):
    (anna, ben, cem, dana), boss = club.members(4), club.member("Boss", manager=True)
    assert "has no seasons" in (await anna.slash("leaderboard", game="durak", period="season")).text
    assert f"podiums in <#{club.channel.id}>" in (await set_seasons(boss, "3 months")).text
    for winner, fool in ((anna, ben), (anna, cem), (anna, dana), (ben, dana), (ben, cem), (cem, dana)):
        await win(club, winner, fool)
    await an_evening(club, anna)
    live = await keep_live(boss, game="durak", period="season")
    await wait_until(club, "2027-04-01 13:00")
    assert "Apr – Jun 2027" in live.now().text and not podiums(club)
    await club.restart(down_for=7200)
    await club.wait(1)
    durak, pad = sorted(podiums(club), key=lambda seen: "pad" in seen.text)
    assert "Jan – Mar 2027" in durak.text and "Anna wins!" in durak.text and "Dana" not in durak.alt
    assert durak.alt.index("1. Anna") < durak.alt.index("2. Ben") < durak.alt.index("3. Cem") and " win!" in pad.text
    assert "2. Durak, Season Jan – Mar 2027" in (await ben.slash("stats", game="durak")).read
    await win(club, dana, anna)
    assert "1. Dana" in live.now().alt and "Ben" not in live.now().alt and live.now().alt.count("Games 1.") == 2
    board = (await cem.slash("leaderboard", game="durak")).last
    await cem.select(board, "Which time", "Jan – Mar 2027")
    assert "4. Dana" in board.now().alt and "Games 3." in board.now().alt
    await set_seasons(boss, "1 month")
    await club.restart(down_for=100 * 86400)
    await club.wait(1)
    assert len(podiums(club)) == 3 and "Apr 2027" in podiums(club)[-1].text
    assert sum(title.game == "durak" for title in every(club, Title)) == 5


async def test_shortening_the_seasons_crowns_those_that_are_then_over(club):
    (anna, ben), boss = club.members(2), club.member("Boss", manager=True)
    await set_seasons(boss, "12 months")
    await win(club, anna, ben)
    await wait_until(club, "2027-04-10 12:00")
    for length in ("3 months", "12 months", "3 months"):
        await set_seasons(boss, length)
        await club.wait(1)
    assert len(podiums(club)) == 1 and len(every(club, Title)) == 2


async def test_a_months_leaderboard_counts_that_months_games(club):
    anna, ben = club.members(2)
    for _ in range(3):
        await win(club, anna, ben)
    await wait_until(club, "2027-04-02 12:00")
    await win(club, ben, anna)
    month, ever = [(await anna.slash("leaderboard", game="durak", period=each)).read for each in ("month", "all")]
    assert "1. Ben" in month and month.count("Games 1.") == 2 and "1. Anna" in ever and ever.count("Games 4.") == 2


async def test_leaderboards_and_statistics_are_posted_once_however_often_one_taps(club):
    anna, ben = club.members(2)
    await win(club, anna, ben)
    for command, options, shown in (("leaderboard", {"game": "durak"}, "1. Anna"), ("stats", {}, "Ben: 1 ahead")):
        own = (await anna.slash(command, **options)).last
        assert "☐ Keep live here" not in own.labels
        await club.settle(anna.press(own, "Post"), anna.press(own, "Post"))
        (posted,) = (seen for seen in club.messages() if f"Posted by Anna. `/{command}`" in seen.text)
        assert shown in posted.alt and "Post" not in own.now().labels


async def test_a_live_leaderboard_follows_games_and_pads_and_only_a_manager_removes_it(club):
    (anna, ben), boss = club.members(2), club.member("Boss", manager=True)
    pads = await keep_live(boss, game="doko")
    games = await keep_live(boss, game="durak")
    assert "No game between people" in games.text
    await win(club, anna, ben)
    await an_evening(club, anna)
    assert "1. Anna" in games.now().alt and "Cem: Points +2" in pads.now().alt
    await anna.click((await anna.click((await anna.slash("privacy")).last, "Forget me")).last, "Forget me for good")
    assert "Anna" not in games.now().alt + pads.now().alt
    club.env.backend.delete_message(club.channel.id, games.id)
    await club.settle()
    games = club.showing("Remove")
    assert "1. Ben" in games.alt and "Only a server manager" in (await ben.click(games, "Remove")).text
    await boss.click((await boss.click(games, "Remove")).last, "Remove")
    assert games.now() is None and [row.is_live for row in every(club, BoardRow)] == [True, False]


async def test_names_are_the_present_ones_and_namesakes_are_told_apart(club):
    anna, ben, other = club.member("Anna"), club.member("Ben"), club.member("Ben")
    await win(club, anna, ben)
    await win(club, anna, other)
    await start_pad(club, ben, "Cem\nDana\nEmil")
    club.env.backend.get_member(club.guild.id, anna.id).nick = "Cem"
    board = (await anna.slash("leaderboard", game="durak")).read
    named = {anna: "Cem", ben: "Ben", other: "Ben"}
    assert "Anna" not in board and all(f"{name} ({each.actor.user.name})" in board for each, name in named.items())
    await an_evening(club, other, "Cem\nDana\nEmil", "Dana, Emil")
    assert "Cem (guest)" in (await anna.slash("leaderboard", game="doko")).read


async def test_someone_who_is_forgotten_in_mid_game_gets_no_rating_back(club):
    anna, ben = club.members(2)
    await win(club, anna, ben)
    await deal(club, [anna, ben], position("9♠", "6♦ 7♦"), name="Annas game")
    question = (await anna.click((await anna.slash("privacy")).last, "Forget me")).last
    assert "names of threads" in question.text
    await anna.click(question, "Forget me for good")
    await on_autopilot(club, [ben])
    assert [each.person_id for each in every(club, Ranking)] == [2] and "Anna" not in (await ben.slash("history")).text
    assert [each.rating for each in every(club, Result) if each.person_id == 1] == [None, None]
