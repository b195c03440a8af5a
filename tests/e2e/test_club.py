"""History, statistics, leaderboards, replays and guests."""

import json
import re
from datetime import timedelta
from zoneinfo import ZoneInfo

import discord
import pytest
from sqlalchemy import insert
from typer.testing import CliRunner

from bot.cli import app
from bot.club import history, leaderboard
from bot.wording import say_in
from engine.registry import GAMES
from storage.models import Result
from storage.persons import Member
from tests.e2e.pads import behind_more, sheet, start_pad
from tests.e2e.tables import deal, is_over, on_autopilot, on_record, open_game, set_hours, win
from tests.positions import position

PICK = "Pick one game, or several to add up"


@pytest.fixture
def players(club):
    return club.members(3)


async def pick(player, listing, *positions):
    options = listing.control(PICK)["options"]
    return (await player.club.settle(player.press(listing, PICK, [options[at]["value"] for at in positions])))[0]


async def an_evening(club, scorer, names="Anna\nBen\nCem\nDana", winners="Cem, Dana"):
    thread = await start_pad(club, scorer, names)
    await scorer.slash("doko round", thread, winners=winners, points=2)
    await scorer.slash("doko finish", thread)
    return thread


async def test_history_is_paged_and_links_to_each_thread(club, players):
    anna, ben, cem = players
    threads = [await win(club, anna, ben) for _ in range(11)]
    listing = (await cem.slash("history", player=ben.actor)).last
    assert listing.private and listing.text.count("**Durak 1** · lost") == listing.text.count("with Anna") == 10
    assert f"<#{threads[-1].id}>" in listing.text and f"<#{threads[0].id}>" not in listing.text
    await cem.click(listing, "‹ Older")
    assert listing.now().text.count("Durak") == 1 and f"<#{threads[0].id}>" in listing.now().text
    await cem.click(listing.now(), "Newer ›")
    assert listing.now().text == listing.text and listing.now().control("Newer ›")["disabled"]
    assert len({option["label"] for option in listing.control(PICK)["options"]}) == 10
    assert "no such game" in (await ben.slash("history", game="ludo")).text
    assert "no such game" in (await cem.slash("history")).text


async def test_games_of_one_group_add_up_and_an_odd_one_is_named(club, players):
    anna, ben, cem = players
    for winner, fool in ((anna, ben), (ben, anna), (anna, ben), (anna, cem)):
        await win(club, winner, fool)
    listing = (await anna.slash("history")).last
    both = (await pick(anna, listing, 1, 2)).last
    assert "**Anna** 1 win" in both.text and "**Ben** 1 win" in both.text and both.file.startswith(b"\x89PNG")
    assert "other players than the rest: Anna and Cem" in (await pick(anna, listing, 0, 1, 2)).text
    group = await anna.click((await pick(anna, listing, 1)).last, "All with this group")
    assert "3 games together\n**Anna** 2 wins\n**Ben** 1 win" in group.text


async def test_a_groups_sum_keeps_to_the_game_that_was_asked_for_and_a_replay_leads_back(club, players):
    anna, ben, _ = players
    await win(club, anna, ben)
    await open_game(club, [anna, ben], "arboretum", name="Spring")
    await on_autopilot(club, [anna, ben])
    await set_hours(anna, "Tokyo", None)
    listing = (await anna.slash("history", game="arboretum")).last
    (option,) = listing.control(PICK)["options"]
    assert re.fullmatch(r"1 · Spring · Arboretum · .*", option["label"])
    assert f"{on_record(club, 2)[0].at.astimezone(ZoneInfo('Asia/Tokyo')):%H:%M} · with Ben" in option["description"]
    game = (await pick(anna, listing, 0)).last
    await anna.click(game, "Replay")
    await anna.click(game.now(), "Back")
    assert game.now().text == game.text
    total = (await anna.click(game.now(), "All with this group")).text
    assert "1 game together" in total and f"0 wins · {on_record(club, 2)[0].score} point" in total


async def test_a_games_page_says_how_it_ended(club, players):
    anna, ben, _ = players
    await win(club, anna, ben)
    headline = club.board().text.splitlines()[0].removeprefix("### ")
    assert f"**{headline}**" in (await pick(anna, (await anna.slash("history")).last, 0)).text


async def test_statistics_count_streaks_rivals_and_the_computer_apart(club, players):
    anna, ben, cem = players
    for winner, fool in ((anna, ben), (anna, ben), (ben, anna), (anna, cem)):
        await win(club, winner, fool)
    await deal(club, [anna], position("9♠", "6♦ 7♦"), computers=1)
    await anna.click(anna.panel, "9♠")
    await club.wait(10)
    text = (await anna.slash("stats")).read
    assert "Durak: played 4 · won 3 · lost 1 · drawn 0 · streak 1, best 2" in text and "fool" in text
    assert "Against the computer: played 1 · won 1" in text and "Ben: 2 ahead, 1 behind, 0 level" in text


async def test_ratings_count_a_game_once_and_a_leaver_last(club, players):
    anna, ben, cem = players
    assert "No game between people" in (await anna.slash("leaderboard", game="durak")).read
    await win(club, anna, ben)
    await club.restart()
    board = (await anna.slash("leaderboard", game="durak", period="month")).last
    assert board.alt.index("1. Anna") < board.alt.index("2. Ben") and board.alt.count("Games 1.") == 2
    await deal(club, [cem, ben], position("9♠", "6♦ 7♦"))
    question = (await cem.click((await cem.click(club.board(), "More")).last, "Leave")).last
    await cem.click(question, "Leave for good")
    await on_autopilot(club, [ben])
    assert "won 0 · lost 1" in (await cem.slash("stats")).read


async def test_a_seat_that_the_computer_played_earns_no_win(club, players):
    anna, ben, _ = players
    await deal(club, [anna, ben], position("9♠", "6♦ 7♦"))
    await on_autopilot(club, [anna, ben])
    assert "played 1 · won 0" in (await anna.slash("stats")).read


async def test_editing_an_old_pad_moves_the_tables_of_its_month(club, players):
    anna = players[0]
    thread = await an_evening(club, anna)
    assert "Cem: Points +2, Evenings 1." in (await anna.slash("leaderboard", game="doko", period="month")).read
    await club.wait(40 * 86400)
    assert "No pad" in (await anna.slash("leaderboard", game="doko", period="month")).read
    await behind_more(club, anna, "Reopen")
    await anna.slash("doko round", thread, winners="Cem, Ben", points=3)
    assert "Cem: Points +5, Evenings 1." in (await anna.slash("leaderboard", game="doko")).read
    text = (await anna.slash("stats", guest="cem")).read
    assert "+5 in 2 rounds, +2.50 a round" in text and "best partner Ben (+3)" in text


async def test_a_manager_merges_links_and_deletes_guests(club, players):
    anna, cem, boss = players[0], players[2], club.member("Boss", manager=True)

    async def change(command, **options):
        return await boss.click((await boss.slash(f"guests {command}", **options)).last, "Yes, for good")

    await an_evening(club, anna)
    await an_evening(club, anna, "Anna\nBen\nJem\nDana", "Jem, Dana")
    await start_pad(club, anna)
    assert "Only a server manager" in (await anna.click(sheet(club), {"custom_id": "1:guest:2::", "type": 2})).text
    assert "no guest called **Tom**" in (await boss.slash("guests delete", guest="Tom")).text
    assert "sat at the same pad" in (await boss.slash("guests merge", guest="Dana", into="Jem")).text
    await change("merge", guest="Jem", into="Cem")
    await change("link", guest="Cem", member=cem.actor)
    assert "+4 in 2 rounds" in (await cem.slash("stats")).read
    await change("delete", guest="Dana")
    assert "Dana" not in (await anna.slash("leaderboard", game="doko")).read + sheet(club).text
    assert await anna.suggestions(club.channel, "stats", "guest", "a") == []


def verify(tmp_path, record, *more):
    (file := tmp_path / "record.json").write_text(json.dumps(record))
    result = CliRunner().invoke(app, ["verify", str(file), *more])
    return result.exit_code, " ".join(result.output.split())


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
async def test_a_finished_game_is_replayed_downloaded_and_verified(club, players, game, tmp_path):
    anna, ben, cem = players
    await open_game(club, [anna, ben], game, panels=False)
    early = await cem.click(club.board(), {"custom_id": "1:record:1::", "type": 2})
    assert "Only a finished game" in early.text and not early.last.files
    await on_autopilot(club, [anna, ben])
    assert is_over(club)
    replay = (await pick(cem, (await cem.slash("history", player=anna.actor)).last, 0)).last
    await cem.click(replay, "Replay")
    for label in ["Next ›"] * 11 if game == "doppelkopf" else ("+10", "Next ›"):
        await cem.click(replay.now(), label)
    assert replay.private and "move 11 of" in replay.now().text and replay.now().files
    assert game == "ludo" or ("Anna**: " in replay.now().text and "Ben**: " in replay.now().text)
    await cem.click(replay.now(), "End")
    record = json.loads((await cem.click(replay.now(), "Download")).last.file)
    assert verify(tmp_path, record, "--hash", record["seed_hash"])[0] == 0
    assert "does not match the hash that you gave" in verify(tmp_path, record, "--hash", "0" * 64)[1]
    first, *rest = record["moves"]
    for tampering, named in (
        ({"seed": "0" * 64}, "seed does not match"),
        ({"rules_version": 99}, "rules version 99"),
        ({"moves": [{**first, "action": "nonsense"}, *rest]}, "Move 1 "),
        ({"moves": [first]}, "stop before"),
        ({"outcome": None}, "result differs"),
        ({"moves": 3}, "not a game's record"),
    ):
        code, output = verify(tmp_path, record | tampering)
        assert code and named in output


@pytest.mark.slow
async def test_history_and_leaderboard_read_only_what_they_show(club, players):
    """SQLite counts the steps of its virtual machine, which is a measure of work and not of time."""
    database, say, now = club.env.bot.workers.database, say_in("en"), discord.utils.utcnow()
    if database.file is None:
        pytest.skip("only SQLite counts its steps")
    await win(club, *players[:2])
    reader = Member(club.guild.id, players[0].id, "Anna", "anna")

    def add_games(ids):
        game = {"game": "durak", "guild_id": club.guild.id, "verdict": "won", "company": "1 2", "rating": 1.0}
        game |= {"score": 0, "statistics": {}, "alone": False}
        rows = [
            game
            | {
                "owner_id": id,
                "seat": seat,
                "person_id": seat + 1,
                "place": seat + 1,
                "at": now - timedelta(hours=id / 10),
            }
            for id in ids
            for seat in (0, 1)
        ]
        with database.writing() as session:
            session.connection().execute(insert(Result), rows)

    def steps(session):
        taken, connection = [], session.connection().connection.driver_connection
        connection.set_progress_handler(lambda: taken.append(1), 10)
        assert history.history_screen(session, 1, "", "", reader, say).text.count("Durak") == 10
        assert history.history_screen(session, 1, "durak", "durak.150", reader, say).text.count("Durak") == 10
        board = leaderboard.Leaderboard.of(session, club.guild.id, "durak", "all", now.date(), say)
        assert leaderboard.Options.of(session, club.guild.id, board, now.date(), None).periods
        connection.set_progress_handler(None, 0)
        return len(taken)

    add_games(range(2, 200))
    few = club.read(steps)
    add_games(range(200, 100_001))
    assert 0 < club.read(steps) <= 1.1 * few
