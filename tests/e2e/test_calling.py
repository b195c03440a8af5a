"""Whom a lobby calls: those who have asked, a role, and its host."""

import pytest

from bot.tables import mentioning
from tests.e2e.tables import seated, set_hours

HOUR = 3600


async def ask_to_be_called(player, how_long="For good", game="Durak"):
    page = (await player.click((await player.slash("tables")).last, "Call me")).last
    await player.select(page, "Pick a game", game)
    return (await player.click(page.now(), how_long)).last


async def name_a_role(club, role):
    boss = club.member("Boss", manager=True)
    page = (await boss.click((await boss.slash("settings")).last, "Roles to call")).last
    await boss.select(page, "Pick a game", "Durak")
    return await boss.pick(page.now(), "The role for Durak", role)


async def test_whoever_has_asked_is_called_to_that_game_joins_from_the_call_and_stops_in_one_tap(club):
    anna, ben, cem = club.members(3)
    assert "**Durak** opens, for good" in (await ask_to_be_called(ben)).text
    await cem.slash("play", game="ludo", pace="relaxed")
    await anna.slash("play", game="durak", computer="easy")
    await anna.invite(cem, pace="relaxed")
    assert not ben.mentions

    await anna.slash("play", game="durak", name="Lunch")
    assert [each.text.splitlines()[0] for each in ben.mentions] == [f"<@{ben.id}>: **Anna** has opened Lunch · Durak."]
    call = club.showing("Stop calling me")
    assert "You have a seat" in (await ben.click(call, "Join")).text
    assert "I do not call you" in (await ben.click(call, "Stop calling me")).text and not call.now().private
    await cem.slash("play", game="durak", pace="relaxed")
    assert len(ben.mentions) == 1


async def test_a_wish_for_the_next_hours_lapses(club):
    anna, ben = club.members(2)
    lobby = (await anna.slash("play", game="durak", pace="relaxed")).last
    await ben.click((await ben.click(lobby, "Call me")).last, "Next 3 hours")
    for calls in (1, 1):
        await club.wait(2 * HOUR)
        await anna.slash("play", game="durak", pace="relaxed")
        assert len(ben.mentions) == calls


async def test_calls_are_bounded_for_each_host_and_each_person(club):
    anna, ben, cem = club.members(3)
    await ask_to_be_called(ben)
    for _ in range(4):
        await anna.slash("play", game="durak", pace="relaxed")
    assert len(ben.mentions) == mentioning.CALLING_TABLES_AN_HOUR
    for _ in range(3):
        await cem.slash("play", game="durak", pace="relaxed")
    assert len(ben.mentions) == mentioning.CALLS_AN_HOUR


async def test_a_table_calls_once_however_often_it_is_opened_to_all(club):
    anna, ben, cem = club.members(3)
    await ask_to_be_called(ben)
    options = (await anna.click(await anna.invite(cem), "Options")).last
    for label in ("☐ Open to all", "☑ Open to all", "☐ Open to all"):
        await anna.click(options.now(), label)
    await club.restart()
    assert len(ben.mentions) == 1


@pytest.mark.starting_at("2027-01-11T23:30+01:00")
async def test_nobody_is_called_in_their_quiet_hours_or_after_them(club):
    anna, ben = club.members(2)
    await ask_to_be_called(ben)
    await set_hours(ben, "Berlin", "22-7")
    await anna.slash("play", game="durak", pace="relaxed")
    await club.wait(9 * HOUR)
    assert not ben.mentions


async def test_a_servers_role_is_called_twice_an_hour(club):
    role = club.guild.create_role("Durak fans", mentionable=True)
    assert "⚠️" not in (await name_a_role(club, role)).text
    for host in club.members(3):
        await host.slash("play", game="durak")
    assert [each.roles for each in club.mentions] == [[role.id]] * mentioning.ROLE_CALLS_AN_HOUR


async def test_a_role_that_cannot_be_mentioned_is_pointed_out(club):
    assert "I may not mention it" in (await name_a_role(club, club.guild.create_role("Shy"))).text


async def test_the_host_hears_once_that_the_table_can_start(club):
    anna, ben, cem = club.members(3)
    lobby = (await anna.slash("play", game="durak")).last
    for player in (ben, cem):
        await player.click(lobby, "Join")
    assert [each.text for each in club.mentions] == [f"<@{anna.id}>: Durak 1 can start."]
    news = club.showing("Start now")
    for player in (ben, cem):
        await player.click(lobby, "Leave")
    assert "is waiting for players" in news.now().text and "Start with computers" in news.now().labels


async def test_a_waiting_lobby_warns_before_it_closes_and_offers_computers(club):
    anna, ben = club.members(2)
    await anna.invite(ben, game="doppelkopf")
    await club.wait(50 * 60)
    warning, closes = club.showing("Keep waiting"), round(club.env.now().timestamp()) + 600
    assert f"closes <t:{closes}:R>" in anna.mentions[-1].text
    await anna.click(warning, "Keep waiting")
    await club.wait(49 * 60)
    assert warning.now() is None and len(anna.mentions) == 1
    await club.wait(61)
    await anna.click(club.showing("Keep waiting"), "Start with computers")
    assert seated(club) == ["Anna", None, None, None] and anna.panel and not club.showing("Accept")
