"""Discord fails for minutes or days. Every message catches up, and a clock runs only against who could have moved."""

import gc
import re
from datetime import timedelta

import discord
import pytest
from simcord import ChannelHandle
from simcord.backend.errors import BackendError
from simcord.http import router

from bot.app import create_bot
from bot.demo.simulator import simulate
from bot.settings import Settings
from tests.driver import Club
from tests.e2e.pads import sheet, start_pad, tap, totals
from tests.e2e.tables import deal, moves_made, open_game, stored
from tests.e2e.test_tournaments import begin, notice, plan
from tests.positions import position

pytestmark = pytest.mark.slow

TWO = position("7♠ K♠ A♦", "8♠ 6♦ 7♦")
CHANNELS = " /channels"
NO_ACCESS = BackendError(403, 50001, "Missing Access")


@pytest.fixture
def private_thread(club):
    """The bot is in it, or SimCord would show it no permission. The tests refuse its requests themselves."""
    backend = club.env.backend
    thread = backend.create_thread(
        club.channel.id, "secret", backend.bot_user.id, type=discord.ChannelType.private_thread.value
    )
    return ChannelHandle(club.env, club.guild, thread)


def seconds_left(club, place=None):
    return round(int(re.search(r"due <t:(\d+):R>", club.board(place).text)[1]) - club.env.now().timestamp())


def member_of(club, thread):
    anna = club.member("Anna")
    club.env.backend.add_thread_member(thread.id, anna.id)
    return anna


def asked(club, pattern=CHANNELS):
    return sum(bool(re.search(pattern, request)) for request in club.requests)


@pytest.mark.parametrize(
    ("seconds", "arrived"), [(360, False), (360, True), pytest.param(25 * 3600, False, marks=pytest.mark.slow)]
)
async def test_a_slow_game_calls_the_right_player_after_an_outage_and_gives_them_their_day(club, seconds, arrived):
    anna, ben = club.members(2)
    await deal(club, [anna, ben], TWO, pace="relaxed")
    await club.wait(3600)
    await anna.slash("hand", club.thread)
    with club.failing(CHANNELS, arrived=arrived):
        await anna.click(anna.panel, "7♠")
        await club.wait(seconds)
    await club.wait(60)
    assert [seen.text for seen in club.pings()] == [f"<@{ben.id}>, it is your move."]
    assert ["Ben to defend" in seen.text for seen in club.messages() if seen.files] == [True]
    assert seconds_left(club) >= 24 * 3600 - 60


async def test_what_is_owed_survives_a_crash_in_the_outage(club):
    anna, ben = club.members(2)
    await deal(club, [anna, ben], TWO, panels=False)
    pad = await start_pad(club, anna)
    panel = (await anna.click(club.board(), "My hand")).last
    with club.failing(CHANNELS):
        await anna.click(panel, "7♠")
        await anna.slash("doko round", pad, winners="Anna, Ben")
        await club.wait(80)
        await club.restart()
        await club.wait(200)
    await club.wait(31)
    assert totals(club)["Anna"] == 1 and "Ben to defend" in club.board().text and seconds_left(club) >= 59


async def test_a_round_that_opens_in_an_outage_gets_its_tables_and_nobody_is_knocked_out(club):
    host, *others = club.members(4)
    await host.slash("tournament", game="durak")
    for player in others:
        await player.click(notice(club), "Sign up")
    with club.failing(CHANNELS):
        await host.click(notice(club), "Start")
        await club.wait(3600)
    await club.wait(31)
    assert notice(club).text.count("<#") == len(club.pings()) == 2
    assert all(seconds_left(club, thread) >= 59 for thread in club.channel.threads)


async def test_clocks_stand_while_every_request_fails_though_the_gateway_is_up(club):
    await begin(club, 4)
    with club.failing():
        await club.wait(16 * 60)
    await club.wait(16)
    assert all(heat.places is None for heat in plan(club).rounds[0])
    assert all(seconds_left(club, thread) >= 89 - 16 for thread in club.channel.threads)


async def test_clocks_stand_while_answers_fail_and_go_on_even_if_nobody_clicks_again(club):
    anna, ben = club.members(2)
    await deal(club, [anna, ben], TWO, panels=False)
    with club.failing("/interactions|/webhooks"):
        for _ in range(10):
            await club.wait(20)
            anna.press(club.board(), "My hand")
            await club.settle()
    await club.wait(60)
    assert seconds_left(club) >= 30
    await club.wait(120)
    assert "ran out" in club.board().text


async def test_only_the_clock_of_whoever_was_not_called_stands(club):
    companies = club.members(2), club.members(2)
    cut_off, other = [await deal(club, players, TWO) for players in companies]
    for attacker, _ in companies:
        await attacker.click(attacker.panel, "7♠")
    with club.failing(f"POST /channels/{cut_off.id}"):
        await club.wait(600)
        assert "ran out" in club.board(other).text and "<t:" not in club.board(cut_off).text
    await club.wait(31)
    assert 60 - 31 <= seconds_left(club, cut_off) <= 60, "the half minute before the reminder has been used"


async def test_a_panel_that_fails_is_made_up_for_by_a_ping_and_catches_up(club):
    anna, ben = club.members(2)
    await deal(club, [anna, ben], TWO)
    token = next(record.token for record in club.env.backend.interactions.values() if record.message_id == ben.panel.id)
    with club.failing(f"/{token}/"):
        await anna.click(anna.panel, "7♠")
        await club.wait(9)
        assert str(ben.id) in club.pings()[0].text and "7♠ unbeaten" not in ben.panel.alt
    await club.wait(30)
    assert "7♠ unbeaten" in ben.panel.alt


async def test_one_panel_that_cannot_be_updated_stops_no_other_clock(club):
    anna, ben = club.members(2)
    await deal(club, [anna, ben], TWO)
    other = await deal(club, club.members(2), TWO)
    token = next(record.token for record in club.env.backend.interactions.values() if record.message_id == ben.panel.id)
    with club.failing(f"/{token}/"):
        await anna.click(anna.panel, "7♠")
        await club.wait(91)
        assert "ran out" in club.board(other).text
    await club.wait(30)
    assert "7♠ unbeaten" in ben.panel.alt


async def test_a_panel_whose_answer_is_lost_is_not_sent_again_while_that_lasts(club):
    anna, ben = club.members(2)
    await deal(club, [anna, ben], TWO, panels=False)
    with club.failing("/webhooks", arrived=True):
        await anna.click(club.board(), "My hand")
        await club.wait(300)
        assert len(anna.panels) == 1
    await club.wait(30)
    await anna.click(anna.panels[0], "7♠")
    assert ["7♠ unbeaten" in panel.alt for panel in anna.panels] == [True]


async def test_a_tournament_without_threads_holds_the_clock_of_whoever_is_not_called(club):
    club.deny("create_public_threads")
    host, *others = club.members(4)
    await host.slash("tournament", game="durak")
    for player in others:
        await player.click(notice(club), "Sign up")
    with club.failing(CHANNELS):
        await host.click(notice(club), "Start")
        await club.wait(600)
    while not club.pings():
        await club.wait(1)
    assert seconds_left(club) >= 89


async def test_an_old_lobby_that_meets_discords_cap_on_edits_keeps_its_thread_and_catches_up(club):
    anna, ben = club.members(2)
    lobby = (await anna.slash("play", game="durak", pace="relaxed")).last
    with club.failing(f"PATCH .*/{lobby.id}$", BackendError(429, 30046, "Too many edits")):
        await ben.click(lobby, "Join")
        await anna.click(lobby, "Start")
        assert club.board() and club.pings()
    await club.wait(30)
    assert lobby.now().labels == ["Go to the table"]


async def test_a_panel_catches_up_though_the_click_on_it_was_never_acknowledged(club):
    anna, ben = club.members(2)
    await deal(club, [anna, ben], TWO)
    await start_pad(club, anna)
    entry = (await anna.click(sheet(club), "Enter round")).last
    await tap(anna, entry, "☐ Anna", "☐ Ben")
    gc.collect()
    with club.failing():
        clicks = anna.press(anna.panel, "7♠"), anna.press(entry.now(), "Save")
        await club.settle()
        await club.wait(5)
    with club.failing(
        "|".join(f"/{click._interaction.token}\\b" for click in clicks), BackendError(404, 10015, "Unknown")
    ):
        await club.wait(30)
    assert "7♠ unbeaten" in anna.panel.alt and "Saved" in entry.now().text


async def test_a_round_by_command_that_looks_failed_does_not_count(club):
    anna = club.member("Anna")
    thread = await start_pad(club, anna)
    with club.failing("/interactions"):
        await anna.actor.slash(thread, "doko round", winners="Anna, Ben")
    await anna.slash("doko round", thread, winners="Anna, Ben")
    assert totals(club)["Anna"] == 1


async def test_the_answer_to_a_saved_round_comes_late_rather_than_as_a_request_to_try_again(club):
    anna = club.member("Anna")
    await start_pad(club, anna)
    panel = (await anna.click(sheet(club), "Enter round")).last
    await tap(anna, panel, "☐ Anna", "☐ Ben")
    with club.failing("/webhooks"):
        await tap(anna, panel, "Save")
        await club.wait(120)
    await club.wait(30)
    assert "Saved" in panel.now().text and not any("try again" in seen.text for seen in anna.sees())


@pytest.mark.parametrize("arrived", [False, True])
async def test_a_lobby_whose_first_answer_fails_is_there_once(club, arrived):
    club.fail_request(0, 502, arrived)
    await club.member("Anna").slash("play", game="durak")
    assert sum(bool(seen.controls) for seen in club.messages()) == len(club.channel.threads) == 1


async def test_a_sign_up_does_not_run_out_in_an_outage(club):
    await club.member("Anna").slash("tournament", game="durak")
    await club.restart(down_for=8 * 86400)
    await club.wait(6 * 86400)
    assert "Sign up" in notice(club).labels


async def test_a_limit_on_threads_sends_one_table_to_the_channel_and_the_next_waits_with_no_clock(club):
    first, second, (scorer, late_scorer) = club.members(2), club.members(2), club.members(2)
    with club.failing("/threads", discord.RateLimited(280)):
        await open_game(club, first, place=club.channel, panels=False)
        assert stored(club).row.place_id == club.channel.id and club.board(club.channel)
        lobby = (await second[0].slash("play", game="ludo")).last
        await second[1].click(lobby, "Join")
        assert "no new thread" in (await second[0].click(lobby.now(), "Start")).text
        await start_pad(club, scorer, place=club.channel)
        answer = await late_scorer.submit(await late_scorer.slash("doko start"), names="A\nB\nC\nD")
        await club.wait(280)
        assert "No clock runs" in lobby.now().text and "no new thread" in answer.text
    await club.wait(31)
    game, pad = sorted(club.channel.threads, key=lambda thread: thread.id)
    assert "Go to the table" in lobby.now().labels and seconds_left(club, game) >= 59 and sheet(club, pad)
    assert not any("no new thread" in seen.text for seen in club.messages())


@pytest.mark.parametrize("what", ["table", "pad", "tournament"])
async def test_what_is_forbidden_waits_for_a_click_or_an_event(club, what):
    anna, ben, cem = club.members(3)
    if what == "pad":
        await start_pad(club, anna)
        message, labels, clickers = sheet(club), ("☐ Graph", "☑ Per round"), (anna, anna)
    else:
        await anna.slash("play" if what == "table" else what, game="durak", pace="relaxed")
        message, labels, clickers = (
            next(seen for seen in club.messages() if seen.controls),
            ["Join" if what == "table" else "Sign up"] * 2,
            (ben, cem),
        )
    before = asked(club)
    with club.failing(CHANNELS, NO_ACCESS):
        await clickers[0].click(message, labels[0])
        await anna.say(club.new_thread(), f"<@{club.env.bot.user.id}>")
        await club.wait(1800)
        assert asked(club) == before + 1
        await clickers[1].click(message, labels[1])
        await club.wait(600)
        assert asked(club) == before + 2
    club.deny()
    await club.settle()
    assert (message.now().text, message.now().labels) != (message.text, message.labels)


@pytest.mark.parametrize(
    ("command", "options"), [("play", {}), ("play", {"computer": "easy"}), ("tournament", {})], ids=str
)
async def test_in_a_private_thread_without_the_bot_it_asks_to_be_mentioned(club, private_thread, command, options):
    anna, thread = member_of(club, private_thread), private_thread
    with club.failing(f"/channels/{thread.id}", NO_ACCESS):
        answer = await anna.slash(command, thread, game="durak", **options)
    assert "Mention me here first" in answer.text and club.messages(thread) == []
    await anna.say(thread, f"<@{club.env.bot.user.id}>")
    assert club.messages(thread) == []
    await anna.slash(command, thread, game="durak", **options)
    assert club.messages(thread)[-1].controls


async def test_a_pad_in_such_a_thread_is_kept_and_appears_with_the_mention(club, private_thread):
    anna, thread = member_of(club, private_thread), private_thread
    with club.failing(f"/channels/{thread.id}", NO_ACCESS):
        answer = await anna.submit(await anna.slash("doko start", thread), names="A\nB\nC\nD")
    await anna.say(thread, f"<@{club.env.bot.user.id}>")
    assert "Mention me here" in answer.text and sheet(club, thread)


async def test_a_restart_sends_only_the_boards_whose_time_has_moved(club):
    places = [await deal(club, club.members(2), TWO, panels=False) for _ in range(3)]
    await club.member("Zoe").slash("play", game="ludo")
    await start_pad(club, club.member("Scorer"))
    await club.member("Host").slash("tournament", game="ludo")
    club.requests.clear()
    await club.restart(down_for=600)
    sent = [request for request in club.requests if CHANNELS in request]
    assert sorted(sent) == [f"PATCH /channels/{place.id}/messages/{club.board(place).id}" for place in places]


async def test_a_host_whose_clock_is_fast_keeps_its_panels_and_boards(club, monkeypatch):
    true_time = discord.utils.utcnow
    monkeypatch.setattr(discord.utils, "utcnow", lambda: true_time() + timedelta(hours=2))
    anna, ben = club.members(2)
    await deal(club, [anna, ben], TWO)
    shown = [seen.id for seen in (anna.panel, ben.panel, club.board())]
    await anna.click(anna.panel, "7♠")
    await ben.click(ben.panel, "8♠")
    assert [seen.id for seen in (*anna.panels, *ben.panels, club.board())] == shown and len(moves_made(club)) >= 2


async def test_what_is_still_owed_when_a_simulation_ends_is_sent_nowhere(database_url, errors, monkeypatch):
    settings = Settings(database_url=database_url)
    async with simulate(create_bot(settings)) as env:
        club = Club(env, settings)
        monkeypatch.setattr(router, "dispatch", club.dispatch)
        await deal(club, (players := club.members(2)), TWO)
        with club.failing("PATCH /webhooks"):
            players[0].press(players[0].panel, "7♠")
            await club.env.settle()
        assert "Take" not in players[1].panel.labels
    assert not errors.logged
