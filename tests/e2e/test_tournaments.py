"""Tournaments, from sign-up to the champion."""

import pytest
from sqlmodel import select

from bot import phone
from bot.tables.service import TO_READ_A_RESULT
from bot.tournaments.screens import tournament_screen
from bot.tournaments.screens.view import View
from bot.wording import say_in
from engine.registry import GAMES
from storage import tables, tournaments
from storage.models import Title, TournamentRow
from tests.e2e.tables import stored
from tests.positions import position

pytestmark = pytest.mark.usefixtures("short_games")


def notice(club):
    return next(
        seen for seen in reversed(club.messages(club.channel)) if seen.text.startswith("### Durak tournament\n")
    )


def plan(club):
    return club.read(lambda session: tournaments.plan_of(session.get(TournamentRow, 1)))


async def begin(club, count, **options):
    host, *others = players = [club.member(f"Player {letter}") for letter in "ABCDEFGHI"[:count]]
    await host.slash("tournament", game="durak", **options)
    assert "needs 3 players" in (await host.click(notice(club), "Start")).text
    for player in others:
        await player.click(notice(club), "Sign up")
    assert "Only the host" in (await others[0].click(notice(club), "Start")).text
    await host.click(notice(club), "Start")
    await club.wait(1)
    return {player.id: player for player in players}


async def play_the_open_tables(club, players):
    for table_id in club.read(tables.ROWS.open_on_shards):
        row = stored(club, table_id).row
        place = next((thread for thread in club.channel.threads if thread.id == row.place_id), club.channel)
        for _ in range(20):
            for seat in row.seats:
                if table_id in club.read(tables.ROWS.open_on_shards) and seat.control == "person":
                    panel = (await (player := players[seat.person.user_id]).slash("hand", place)).last
                    for control in panel.of_kind("move")[:1]:
                        await player.click(panel, control)
            await club.wait(2 * (table_id in club.read(tables.ROWS.open_on_shards)))


async def play_on(club, players):
    for _ in range(12):
        await play_the_open_tables(club, players)
        await club.wait(TO_READ_A_RESULT.total_seconds() + 1)
    assert "is the champion" in notice(club).text and notice(club).files and club.read(tables.ROWS.open_on_shards) == []


@pytest.mark.parametrize(("system", "size"), [("knockout", 2), ("swiss", 3)])
@pytest.mark.slow
async def test_nine_players_a_restart_and_a_withdrawal_reach_a_champion(club, system, size):
    players = await begin(club, 9, system=system, size=size)
    assert len(club.read(tables.ROWS.open_on_shards)) == 9 // size and notice(club).text.count("<#") == 9 // size
    await play_the_open_tables(club, players)
    await club.restart(down_for=600)
    await club.wait(11)
    quitter = players[stored(club, club.read(tables.ROWS.open_on_shards)[0]).row.seats[0].person.user_id]
    await quitter.click((await quitter.click(notice(club), "Withdraw")).last, "Withdraw")
    await play_on(club, players)
    assert f"**{quitter.name}** is" not in notice(club).text and len(plan(club).rounds) >= 3


async def test_a_tournament_to_which_nobody_comes_ends(club):
    await begin(club, 4)
    for _ in range(6):
        await club.wait(1000)
    assert "No game was played, so there is no champion" in notice(club).text and "w/o" in notice(club).alt
    assert "wins" not in notice(club).alt and not club.read(lambda session: session.exec(select(Title)).all())


async def test_without_threads_the_tables_take_turns(club):
    club.deny("create_public_threads")
    players = await begin(club, 4)
    assert len(club.read(tables.ROWS.open_on_shards)) == 1
    await play_the_open_tables(club, players)
    player = players[stored(club).row.seats[0].person.user_id]
    assert "needs this place" in (await player.click(club.board(), "Rematch")).text
    await play_on(club, players)
    names = [stored(club, table_id).row.name for table_id in (1, 2, 3)]
    assert names == [f"Durak tournament, {table}" for table in ("semi-final 1", "semi-final 2", "final")]


async def test_it_says_which_table_it_waits_for(club):
    club.deny("create_public_threads")
    await club.member("Solo").slash("play", game="ludo", computer="easy")
    await begin(club, 4)
    assert "wait until **Ludo 1** has ended" in notice(club).text


async def test_a_size_that_the_game_does_not_seat_is_refused(club):
    assert "for 2 to 4 players" in (await club.member("Anna").slash("tournament", game="ludo", size=5)).text


@pytest.mark.parametrize("locale", ["en-US", "de"])
async def test_the_sign_up_and_the_rounds_fit_a_phone(club, locale):
    def screen():
        return tournament_screen(club.read(View.of, 1, club.env.now(), say_in(locale)))

    host, *others = club.members(4)
    await host.slash("tournament", game="durak")
    for player in others:
        await player.click(notice(club), "Sign up")
    sign_up = screen()
    await host.click(notice(club), "Start")
    for each in (sign_up, screen()):
        assert all(map(phone.fits, each.rows)) and len(phone.as_read(each.text)) <= phone.MOST_TEXT


async def test_leaving_and_calling_off_refuse_before_they_ask_and_can_be_cancelled(club):
    host, stranger = club.members(2)
    await host.slash("tournament", game="durak")
    for label, why in (("Withdraw", "not signed up"), ("Manage", "Only the host")):
        assert why in (await stranger.click(notice(club), label)).text
    released = {"custom_id": "1:tournament:1::cancel", "type": 2}
    assert "Only the host" in (await stranger.click(notice(club), released)).text
    question = (await host.click(notice(club), "Withdraw")).last
    assert (await host.click(question, "Cancel")).text == "Nothing was changed."
    question = (await host.click(notice(club), released)).last
    assert "Call off" in (await host.click(question, "Cancel")).last.labels
    assert "Signed up (1)" in notice(club).text


async def test_when_a_lone_host_withdraws_the_next_entrant_is_host(club):
    anna, ben, *others = club.members(4)
    await anna.slash("tournament", game="durak")
    await anna.click((await anna.click(notice(club), "Withdraw")).last, "Withdraw")
    assert "Nobody has signed up" in notice(club).text and "Anna" not in notice(club).text
    for player in (ben, *others):
        await player.click(notice(club), "Sign up")
    assert "Host: Ben" in notice(club).text
    await ben.click(notice(club), "Start")
    assert "Semi-finals" in notice(club).text


async def test_a_sign_up_that_nobody_starts_closes_after_a_week_in_which_the_bot_ran(club):
    await club.member("Anna").slash("tournament", game="durak")
    await club.restart(down_for=2 * 86400)
    await club.wait(6 * 86400)
    assert "Signed up (1)" in notice(club).text
    await club.wait(86400 + 60)
    assert "nobody started it within a week" in notice(club).text


async def test_a_tie_break_names_its_round(club, monkeypatch):
    monkeypatch.setitem(vars(GAMES["durak"]), "start", lambda *_: (position("9♠", "10♠"), []))
    players = await begin(club, 4)
    row = stored(club).row
    thread = next(thread for thread in club.channel.threads if thread.id == row.place_id)
    for seat, card in zip(row.seats, ("9♠", "10♠"), strict=True):
        player = players[seat.person.user_id]
        await player.click((await player.slash("hand", thread)).last, card)
    await play_on(club, players)
    (told,) = (line for line in notice(club).text.splitlines() if "were level" in line)
    assert told.startswith("-# Semi-finals: Player") and "Ahead by the opening draw" in told
