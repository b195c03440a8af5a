"""People, Discord and the database misbehave, and play goes on or the table closes with a reason."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from simcord.http.client import FakeHTTPClient
from sqlalchemy import event

from bot.app import create_bot
from engine.durak import DURAK
from tests.e2e.pads import sheet, start_pad, totals
from tests.e2e.tables import cast, deal, moves_made, open_game, stored
from tests.positions import position

pytestmark = pytest.mark.slow

THREE = position("7♠ 7♣ K♠ 6♥", "8♠ 9♣ 6♦ A♦", "Q♦ J♦")


@pytest.fixture
def players(club):
    return club.members(3)


@pytest.fixture
def anna(players):
    return players[0]


@pytest.fixture
async def thread(club, players):
    return await deal(club, players, THREE)


async def behind_more(club, player, label):
    return await player.click((await player.click(club.board(), "More")).last, label)


async def test_the_players_can_agree_to_end_and_one_no_stops_it(club, players, thread):
    anna, ben, cem = players
    await behind_more(club, anna, "Propose to end")
    proposal = club.messages(thread)[-1]
    await ben.click(proposal, "Play on")
    assert (
        proposal.now() is None and "proposal is off" in (await cem.click(club.board(), proposal.control("End it"))).text
    )
    await behind_more(club, anna, "Propose to end")
    for player in (ben, cem):
        await player.click(club.messages(thread)[-1], "End it")
    assert (
        "agreed to end" in club.board().text
        and "Ben wants to play on" in (await behind_more(club, anna, "Full log")).text
    )


async def test_a_manager_ends_any_table_and_nobody_else_can(club, anna, thread):
    boss = club.member("Boss", manager=True)
    lobby = (await anna.slash("play", game="ludo", pace="relaxed")).last
    question = (await behind_more(club, boss, "End as manager")).last
    assert "Only a server manager" in (await anna.click(club.board(), question.control("End the table"))).text
    await boss.click(question, "End the table")
    await boss.click(
        (await boss.select((await boss.slash("tables")).last, "End a table, as manager", "Ludo 1")).last,
        "End the table",
    )
    assert "manager ended" in club.board().text and "manager ended" in lobby.now().text
    assert "(Boss)" in (await behind_more(club, anna, "Full log")).text


async def test_computers_do_not_play_on_to_an_empty_room(club, anna, monkeypatch):
    monkeypatch.setattr("bot.tables.clock.EMPTY_ROOM", timedelta(seconds=6))
    await anna.slash("play", game="ludo", computer="normal")
    await behind_more(club, anna, "☐ Autopilot")
    await club.wait(60)
    made = len(moves_made(club))
    await club.wait(600)
    assert "Paused" in club.board().text and len(moves_made(club)) == made
    await anna.click(anna.panel, "Take my seat back")
    assert "Paused" not in club.board().text


async def test_someone_who_left_the_server_or_was_renamed_breaks_nothing(club, players, thread):
    anna, ben, cem = players
    club.env.backend.get_guild(club.guild.id).members[anna.id].nick = "Annette"
    club.guild.remove_member(ben.actor)
    await anna.click(anna.panel, "7♠")
    await club.wait(90)
    vote = club.messages(thread)[-1]
    for voter in (anna, cem):
        await cast(voter, vote, "Drop for good")
    await club.wait(2)
    assert "Annette" in club.board().text and moves_made(club)[-1] == (1, "b.8S.7S")


@pytest.mark.parametrize("how", ["crash", "disconnect"])
async def test_time_for_which_the_bot_was_down_is_not_counted(club, players, thread, how):
    await club.wait(60)
    if how == "crash":
        await club.restart(down_for=2 * 86400)
    else:
        await club.event("shard_disconnect", 0)
        await club.wait(3600)
        await club.event("shard_resumed", 0)
    await club.wait(29)
    assert "ran out" not in club.board().text
    await club.wait(12)
    assert "ran out" in club.board().text


async def test_limits_are_named(club, anna, players, monkeypatch):
    monkeypatch.setattr("bot.tables.lobby.MOST_TABLES_A_PERSON", 1)
    monkeypatch.setattr("bot.tables.opening.MOST_TABLES_A_SERVER", 2)
    await anna.slash("play", game="durak", computer="normal")
    assert "You sit at 1 open tables" in (await anna.slash("play", game="durak")).text
    await players[1].slash("play", game="durak")
    assert "has 2 open tables" in (await players[2].slash("play", game="durak")).text
    monkeypatch.setattr("bot.interactions.admission.CLICKS_A_MINUTE", 2)
    answers = await club.settle(*(anna.press(club.board(), "More") for _ in range(3)))
    assert ["clicks a minute" in answer.text for answer in answers] == [False, False, True]


async def test_a_deleted_lobby_board_or_sheet_comes_back(club, anna, thread):
    await club.member("Zoe").slash("play", game="ludo")
    await start_pad(club, anna)
    for find in (club.lobby, club.board, lambda: sheet(club)):
        before = find()
        club.env.backend.delete_message(before.stored.channel_id, before.id)
        await club.settle()
        assert find().id != before.id and find().labels == before.labels


@pytest.mark.parametrize("how", ["locked", "send_messages_in_threads", "attach_files"])
async def test_play_goes_on_without_access_and_the_board_catches_up(club, players, thread, how):
    anna, ben, _ = players
    backend = club.env.backend
    if how == "locked":
        backend.get_channel(thread.id).thread_metadata.locked = True
    else:
        club.deny(how, "attach_files")
    await anna.click(anna.panel, "7♠")
    asked = sum(request.path.startswith("/channels") for request in club.env.http_requests)
    assert "board is behind" in (await ben.click(ben.panel, "8♠")).text
    assert sum(request.path.startswith("/channels") for request in club.env.http_requests) == asked
    backend.get_channel(thread.id).thread_metadata.locked = False
    club.deny()
    await club.settle()
    assert "Ben beats" in club.board().text


@pytest.mark.parametrize("what", ["thread", "channel", "server"])
async def test_a_table_whose_place_is_gone_closes_and_frees_its_players(club, anna, thread, what):
    backend = club.env.backend
    if what == "server":
        backend.remove_guild(club.guild.id)
    else:
        backend.delete_channel(thread.id if what == "thread" else club.channel.id)
    await club.settle()
    await club.wait(600)
    assert (stored(club).row.status, stored(club).row.closed_because) == ("closed", "no_place")


@pytest.mark.parametrize(("status", "code"), [(404, 10015), (401, 50027)])
async def test_an_expired_token_turns_into_a_ping(club, players, thread, status, code):
    anna, ben, _ = players
    token = next(record.token for record in club.env.backend.interactions.values() if record.message_id == ben.panel.id)
    club.env.inject_error("PATCH", f"/webhooks/*/{token}/*", status=status, code=code, times=None)
    await anna.click(anna.panel, "7♠")
    await anna.click(anna.panel, "7♣")
    assert sum(token in request.path for request in club.env.http_requests if request.method == "PATCH") == 2
    assert "7♣ unbeaten" in (await ben.click(club.pings()[0], "My hand")).last.alt


@pytest.mark.parametrize("arrived", [False, True])
@pytest.mark.parametrize("status", [429, 502])
@pytest.mark.parametrize("number", range(7))
async def test_any_request_of_a_move_may_fail(club, players, thread, number, status, arrived):
    anna, ben, _ = players
    for _ in range(8):  # so that the move also sends a ping, posts the board anew and deletes the old one
        await ben.say(thread)
    club.fail_request(number, status, arrived)
    await anna.click(anna.panel, "7♠")
    await club.wait(6)
    assert not club.faults and moves_made(club) == [(0, "a.7S")] and len(club.pings()) == 1
    assert ["7♠ unbeaten" in seen.alt for seen in club.messages(thread) if seen.files] == [True]
    assert all("7♠ unbeaten" in player.panel.alt for player in players)


async def test_a_slow_request_holds_up_neither_its_table_nor_another(club, players, thread, monkeypatch):
    anna, ben, _ = players
    others = club.members(2)
    elsewhere, request = await deal(club, others, position("7♠ K♠", "8♠ 6♦")), FakeHTTPClient.request

    async def slowly(self, route, **more):
        await asyncio.sleep(20 if str(thread.id) in route.url else 0)
        return await request(self, route, **more)

    monkeypatch.setattr(FakeHTTPClient, "request", slowly)
    await anna.click(anna.panel, "7♠")
    await ben.click(ben.panel, "8♠")
    await others[0].click(others[0].panel, "7♠")
    assert "to defend" in club.board(elsewhere).text and "Anna to attack" in club.board(thread).text
    await club.wait(61)
    assert "Ben beats" in club.board(thread).text


@pytest.mark.parametrize("kind", ["forum", "voice"])
async def test_a_forum_post_or_a_voice_channels_chat_is_played_in(club, players, kind):
    guild = club.guild
    place = (
        guild.create_voice_channel("bar")
        if kind == "voice"
        else club.env.create_thread(guild.create_forum_channel("f"), "post")
    )
    await open_game(club, players, place=place)
    await start_pad(club, players[0], place=place)
    assert club.board(place) and totals(club, place)


@pytest.mark.parametrize("trouble", ["locked", "full"])
async def test_a_locked_or_full_database_refuses_the_move_and_changes_nothing(club, anna, thread, errors, trouble):
    database = club.env.bot.workers.database
    if database.file is None:
        pytest.skip("this is how SQLite fails")

    def no_more_pages(connection):
        # The state then needs more pages than the file may have.
        connection.exec_driver_sql("PRAGMA max_page_count = 1")
        connection.exec_driver_sql("UPDATE tables SET previous = hex(zeroblob(500000))")

    with closing(sqlite3.connect(database.file)) as other:
        if trouble == "locked":
            other.execute("BEGIN IMMEDIATE")
        else:
            event.listen(database.engine, "begin", no_more_pages)
        answer = await anna.click(anna.panel, "7♠")
    if trouble == "full":
        event.remove(database.engine, "begin", no_more_pages)
        database.engine.dispose()
    assert "changed nothing" in answer.text and trouble in errors.take()[0] and moves_made(club) == []
    await anna.click(anna.panel, "7♠")
    assert moves_made(club) == [(0, "a.7S")]


async def test_rules_that_keep_failing_close_the_table(club, anna, errors, monkeypatch):
    await deal(club, [anna], THREE, computers=2)
    await anna.click(anna.panel, "7♠")
    monkeypatch.setitem(vars(DURAK), "apply", lambda *_: 1 / 0)
    await club.wait(3600)
    assert len(errors.take()) == 3 and "cannot get past" in club.board().text


def endless(*_):
    while True:
        pass


async def test_rules_that_never_return_are_stopped_and_hold_up_no_other_table(club, anna, thread, errors, monkeypatch):
    monkeypatch.setattr("bot.tables.moves.RULES_SECONDS", 0.2)
    with monkeypatch.context() as patch:
        patch.setitem(vars(DURAK), "apply", endless)
        assert "went wrong" in (await anna.click(anna.panel, "7♠")).text and "Endless" in errors.take()[0]
    monkeypatch.setattr("bot.tables.moves.RULES_SECONDS", 60)
    await anna.click(anna.panel, "7♠")
    assert moves_made(club) == [(0, "a.7S")]


async def test_a_computer_player_that_never_returns_is_stopped_and_still_moves(club, anna, errors, monkeypatch):
    await deal(club, [anna], THREE, computers=2)
    await anna.click(anna.panel, "7♠")
    monkeypatch.setitem(DURAK.players, "normal", endless)
    monkeypatch.setattr("bot.runtime.stopping.SECONDS", 1)
    await club.wait(2)
    assert moves_made(club)[1] == (1, "take") and "Endless" in errors.take()[0]


async def test_a_computer_player_that_fails_still_moves(club, anna, errors, monkeypatch):
    monkeypatch.setitem(DURAK.players, "normal", lambda *_: 1 / 0)
    await deal(club, [anna], THREE, computers=2)
    await anna.click(anna.panel, "7♠")
    await club.wait(2)
    assert moves_made(club)[1] == (1, "take") and len(errors.take()) == 1


async def test_without_a_picture_play_goes_on_from_text(club, anna, thread, errors, monkeypatch):
    monkeypatch.setattr("bot.games.durak.picture.draw", lambda *_: 1 / 0)
    await anna.click(anna.panel, "7♠")
    assert "7♣ K♠ 6♥" in anna.panel.text and not anna.panel.files and errors.take()
    assert "7♠ unbeaten" in club.board().text and "Your hand" not in club.board().text


async def test_closing_finishes_the_move_in_hand_and_turns_later_ones_away(club, anna, thread):
    panel, bot = anna.panel, club.env.bot
    first = anna.press(panel, "7♠")
    await asyncio.sleep(0)
    closed = asyncio.create_task(bot.close())
    await asyncio.sleep(0)
    second = anna.press(panel, "7♣")
    await closed
    assert first.acknowledged and "restarting" in club.answer(second).text and "Ben to defend" in club.board().text
    await club.env.restart_bot(create_bot(club.settings))
    assert moves_made(club) == [(0, "a.7S")]


async def test_a_backup_is_made_daily_and_the_last_five_are_kept(club):
    file = club.env.bot.workers.database.file
    if file is None:
        pytest.skip("PostgreSQL has its own tools")
    await club.wait(7 * 86400 + 1)
    assert len(list(file.with_name("backups").glob("test-daily-*.db"))) == 5


async def test_with_two_away_the_votes_cast_decide_and_a_deleted_vote_comes_back(club, players, thread):
    await club.wait(91)
    club.env.backend.delete_message(thread.id, club.messages(thread)[-1].id)
    await club.wait(1)
    await cast(players[2], club.messages(thread)[-1], "Drop for good")
    assert stored(club).row.seats[0].control == "person"
    await club.wait(90)
    assert stored(club).row.seats[0].control == "stand_in"


async def test_a_late_player_is_not_taken_to_agree_until_their_seat_is_handed_over(club, players, thread):
    _, ben, cem = players
    await club.wait(91)
    vote = club.messages(thread)[-1]
    await behind_more(club, ben, "Propose to end")
    await cem.click(club.messages(thread)[-1], "End it")
    assert stored(club).row.status == "playing"
    for player in (ben, cem):
        await cast(player, vote, "Drop for good")
    assert "agreed to end" in club.board().text


async def test_a_short_absence_edits_only_the_boards_that_count_seconds(club, thread):
    relaxed = await open_game(club, club.members(2), pace="relaxed")
    await club.member("Solo").slash("play", game="ludo", computer="easy")
    await club.wait(20)
    sent, since = len(club.env.http_requests), min(seat.since for seat in stored(club, 2).row.seats if seat.since)
    await club.restart(down_for=60)
    edited = {request.path.split("/")[2] for request in club.env.http_requests[sent:] if request.method == "PATCH"}
    assert str(thread.id) in edited and not edited & {str(relaxed.id), str(club.thread.id)}
    assert (min(seat.since for seat in stored(club, 2).row.seats if seat.since) - since).total_seconds() >= 60


async def test_clocks_stand_still_until_discord_is_connected(club, thread, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("bot.app.Stammtisch.on_shard_ready", lambda *_: asyncio.sleep(0))
        await club.restart()
        await club.wait(300)
    await club.event("shard_ready", 0)
    await club.wait(80)
    assert "ran out" not in club.board().text


async def test_a_database_that_is_read_only_for_a_while_closes_no_table_and_makes_nobody_late(club, thread):
    database = club.env.bot.workers.database

    def read_only(connection):
        connection.exec_driver_sql("PRAGMA query_only = ON" if database.file else "SET TRANSACTION READ ONLY")

    event.listen(database.writer, "begin", read_only)
    await club.wait(300)
    event.remove(database.writer, "begin", read_only)
    database.engine.dispose()
    await club.wait(15)
    assert stored(club).row.status == "playing" and "ran out" not in club.board().text
    await club.wait(90)
    assert "ran out" in club.board().text


async def test_a_routine_reconnect_sends_nothing(club, thread):
    await club.wait(5)
    sent = len(club.env.http_requests)
    await club.event("shard_disconnect", 0)
    await club.wait(2)
    await club.event("shard_resumed", 0)
    assert len(club.env.http_requests) == sent


async def test_a_result_that_a_locked_thread_kept_out_is_shown_later(club):
    anna, ben = club.members(2)
    place = await deal(club, [anna, ben], position("7♠", "8♠ 6♦"))
    (metadata := club.env.backend.get_channel(place.id).thread_metadata).locked = True
    await anna.click(anna.panel, "7♠")
    await ben.click(ben.panel, "8♠")
    metadata.locked = False
    club.deny()
    await club.wait(2)
    assert "Rematch" in club.board().labels
