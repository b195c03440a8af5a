"""Tournaments that start by themselves. The clocks in Berlin go forward on 28 March 2027."""

import json

import discord
import pytest

from bot import phone
from bot.tournaments.screens import tournament_screen
from bot.tournaments.screens.managing import host_screen
from bot.tournaments.screens.view import View
from bot.wording import say_in
from storage.models import Title, TournamentRow
from tests.e2e.events import (
    berlin,
    crowd,
    every,
    manage,
    open_tables,
    plan_it,
    plan_of,
    play_round,
    play_to_the_end,
    post,
    posts,
    row_of,
    stamp,
    tap_all,
    wait_until,
)
from tests.e2e.tables import set_hours

pytestmark = [pytest.mark.usefixtures("short_games"), pytest.mark.starting_at("2027-03-10T12:00+00:00")]


async def friday_cup(club, count=4, **options):
    host, *others = players = club.members(count)
    await plan_it(host, name="Cup", when="Fri 20:00", **options)
    await tap_all(others, club, "Sign up")
    return players


def told(player):
    return [each.text.splitlines()[0] for each in player.mentions if "**Cup**" in each.text]


@pytest.mark.slow
async def test_a_weekly_tournament_runs_five_weeks_across_a_change_of_the_clocks_and_a_restart(club):
    anna, *players, late, fan = club.members(7)
    await plan_it(anna, name="Cup", when="Fri 20:00", repeat="weekly")
    await anna.click((await anna.click(post(club), "Withdraw")).last, "Withdraw")
    assert "before each date" in (await fan.click(post(club), "Reminders")).text
    for week, day in enumerate(["03-12", "03-19", "03-26", "04-02", "04-09"], 1):
        assert stamp(f"2027-{day} 20:00") in post(club).text and "Every week" in post(club).text
        assert "Host: Anna" in post(club).text and "Nobody has signed up" in post(club).text
        await tap_all([*players, late], club, "Sign up")
        if week == 3:
            await club.restart(down_for=3600)
        await wait_until(club, f"2027-{day} 19:31")
        assert fan.mentions[-1].at.replace(microsecond=0) == berlin(f"2027-{day} 19:30") and len(fan.mentions) == week
        await tap_all(players, club, "Check in")
        await wait_until(club, f"2027-{day} 19:59")
        assert "Last call" in told(late)[-1] and not open_tables(club)
        await club.wait(62)
        assert "had not checked in" in told(late)[-1] and len(open_tables(club)) == 2
        assert not any("Check in" in seen.labels for seen in club.messages())
        if week == 4:
            await club.restart(down_for=120)
        await play_to_the_end(club, week)
        assert "is the champion" in posts(club)[-2].text
    assert len(every(club, Title)) == 5 and len(posts(club)) == 6 and not anna.mentions
    assert [row.started_at.hour for row in every(club, TournamentRow) if row.started_at] == [19, 19, 19, 18, 18]
    assert not any("Last call" in line for line in told(players[0]))


async def test_it_asks_for_the_zone_once_and_keeps_the_rest_while_a_time_is_typed_again(club):
    anna = club.member("Anna")
    refusal = await plan_it(anna, name="Cup", when="Fri at 8", system="swiss")
    assert "morning or the evening" in refusal.text and not posts(club)
    page = (await anna.submit(await anna.click(refusal, "Type the time again"), when="morgen 19 Uhr")).last
    assert stamp("2027-03-11 19:00") in page.text and "19:00 in Berlin" in page.text and "Swiss" in post(club).text
    assert "settled" in (await anna.click(refusal, "Type the time again")).text and len(posts(club)) == 1
    assert stamp("2027-04-02 20:00") in (await anna.slash("night", when="2.4. 20:00")).text
    home = (await anna.slash("tables")).text
    assert home.index(f"Cup · {stamp('2027-03-11 19:00', 'f')}") < home.index("Game night")
    await anna.slash("night", when="every Friday 20:00", name="Again")
    assert (
        "Every week" in post(club, "Again").text and "no weekday" in (await anna.slash("night", when="every 8pm")).text
    )
    assert "needs a start time" in (await anna.slash("tournament", game="durak", repeat="weekly")).text


async def test_the_waiting_list_moves_up_and_takes_the_places_of_those_who_do_not_check_in(club):
    anna, ben, cem, dana, emil, fritzi = club.members(6)
    page = await plan_it(anna, name="Cup", when="Fri 20:00")
    await anna.submit(await anna.click(page, "Edit"), places="3")
    await tap_all([ben, cem, dana, emil], club, "Sign up")
    assert "number 3 on the waiting list" in (await fritzi.click(post(club), "Sign up")).text
    await ben.click((await ben.click(post(club), "Withdraw")).last, "Withdraw")
    assert "it is yours" in told(dana)[0] and "Waiting list (2): Emil, Fritzi" in post(club).text
    await wait_until(club, "2027-03-12 19:40")
    await tap_all([fritzi, emil, dana, anna, anna], club, "Check in")
    await wait_until(club, "2027-03-12 20:01")
    assert {seat.person.name for row in open_tables(club) for seat in row.seats} < {"Anna", "Dana", "Emil"}
    assert "no place came free" in told(fritzi)[-1] and "had not checked in" in told(cem)[-1] and not told(ben)
    assert "takes nobody in" in (await cem.click(post(club), {"custom_id": "1:tournament:1::join", "type": 2})).text


async def test_a_swiss_tournament_takes_late_entries_for_its_first_half(club):
    players, (late, later) = await friday_cup(club, system="swiss"), crowd(club, 2)
    await players[0].click((await players[0].click(await manage(players[0]), "Start now")).last, "Start now")
    assert "next one" in (await late.click(post(club), "Enter late")).text
    offer = post(club)
    await play_round(club)
    await play_round(club)
    assert "Round 3 of 3" in post(club).text and "Enter late" not in post(club).labels
    assert "takes nobody in" in (await later.click(offer, "Enter late")).text
    await play_to_the_end(club)
    assert "Player 1" in post(club).alt and sum(5 in heat.players for heat in plan_of(club).heats) == 2


async def test_it_can_be_edited_skipped_once_and_ended(club):
    anna, ben, *_ = await friday_cup(club, repeat="monthly")
    assert (
        "second Friday of each month" in post(club).text
        and "Only the host" in (await ben.click(post(club), "Manage")).text
    )
    refusal = (await anna.submit(await anna.click(await manage(anna), "Edit"), when="Sat 25:00", name="Big Cup")).last
    assert "no time of day" in refusal.text and stamp("2027-03-12 20:00") in post(club).text
    await anna.submit(await anna.click(refusal, "Back to the form"), when="Sat 18:00", name="Cup", repeat="Every week")
    assert told(ben) == [f"**Cup** has moved to {stamp('2027-03-13 18:00')}."] and not told(anna)
    question = (await anna.click(await manage(anna), "Skip this date")).last
    await club.settle(anna.press(question, "Skip this date"), anna.press(question, "Skip this date"))
    skipped, following = posts(club)
    assert (
        "called off" in skipped.text and "called off" in told(ben)[-1] and stamp("2027-03-20 18:00") in following.text
    )
    await anna.click((await anna.click(await manage(anna), "End for good")).last, "End for good")
    await club.wait(30 * 86400)
    assert [row.status for row in every(club, TournamentRow)] == ["closed", "closed"] and not post(club).controls
    assert "does not come again" in post(club).text


async def test_a_new_rhythm_follows_the_present_date_and_a_small_move_keeps_check_ins(club):
    anna, *others = await friday_cup(club, repeat="weekly")
    await wait_until(club, "2027-03-26 19:40")
    await tap_all([anna, *others], club, "Check in")
    await anna.submit(await anna.click(await manage(anna), "Edit"), repeat="Every month, on the same weekday")
    assert "fourth Friday" in post(club).text
    await anna.submit(await anna.click(await manage(anna), "Edit"), when="in 3 minutes")
    assert "has moved" in told(others[0])[-1]
    await club.wait(181)
    assert len(open_tables(club)) == 2


async def test_news_of_a_date_long_past_keeps_quiet_hours(club):
    _, ben, *_ = await friday_cup(club)
    await set_hours(ben, "Berlin", "23-8")
    await club.restart(down_for=(berlin("2027-03-15 03:00") - club.env.now()).total_seconds())
    await wait_until(club, "2027-03-15 07:59")
    assert not told(ben)
    await club.wait(61)
    assert "I was not running" in told(ben)[0]


async def test_an_absence_that_leaves_time_enough_delays_nothing(club):
    await friday_cup(club, pace="relaxed")
    await wait_until(club, "2027-03-12 17:30")
    await club.restart(down_for=900)
    assert "later than planned" not in post(club).text


async def test_a_host_cannot_mention_everyone_without_end(club):
    anna, ben, *_ = await friday_cup(club)
    for minute in range(10, 16):
        answer = await anna.submit(await anna.click(await manage(anna), "Edit"), when=f"Fri 20:{minute}")
    assert "can move 5 times" in answer.text and len(told(ben)) == 5


async def test_one_to_which_nobody_comes_is_called_off_and_in_the_end_given_up(club):
    await friday_cup(club, repeat="weekly")
    await club.wait(60 * 86400)
    assert len(posts(club)) == 6 and all("needs 3 people" in seen.text for seen in posts(club))
    assert "does not come again" in post(club).text


async def test_after_a_short_absence_it_starts_late_and_says_so(club):
    players = await friday_cup(club)
    await wait_until(club, "2027-03-12 19:00")
    await club.restart(down_for=5400)
    assert "I was not running" in told(players[1])[-1] and "later than planned" in post(club).text
    await tap_all(players, club, "Check in")
    await club.wait(590)
    assert not open_tables(club)
    await club.wait(15)
    assert len(open_tables(club)) == 2


async def test_after_a_long_absence_it_is_called_off_and_the_next_date_opens(club):
    players = await friday_cup(club, repeat="weekly")
    await club.restart(down_for=12 * 86400)
    await club.wait(1)
    missed, following = posts(club)
    assert "I was not running" in missed.text and "I was not running" in told(players[1])[-1]
    assert stamp("2027-03-26 20:00") in following.text


async def test_nobody_is_left_out_while_discord_cannot_be_reached(club):
    players = await friday_cup(club)
    await wait_until(club, "2027-03-12 19:20")
    with club.failing():
        await wait_until(club, "2027-03-12 20:10")
    await club.wait(90)
    assert row_of(club).status == "lobby" and "now starts" in told(players[1])[-1]


async def test_a_slow_tournament_reminds_nobody_in_their_quiet_hours(club):
    anna, ben = club.members(2)
    await plan_it(anna, name="Cup", when="Sat 6:00", pace="relaxed")
    await set_hours(ben, "Berlin", "23-8")
    await ben.click(post(club), "Sign up")
    await wait_until(club, "2027-03-13 09:00")
    assert [each.at.replace(microsecond=0) for each in ben.mentions] == [
        berlin("2027-03-12 08:00"),
        berlin("2027-03-13 08:00"),
    ]


async def test_tables_wait_for_their_threads_with_no_clock_and_say_why(club):
    players = crowd(club, 20)
    await plan_it(players[0], name="Cup", when="Fri 20:00")
    await wait_until(club, "2027-03-12 19:40")
    await tap_all(players, club, "Check in")
    with club.failing("/threads", discord.RateLimited(280)):
        await wait_until(club, "2027-03-12 20:01")
        waiting = [row for row in open_tables(club) if row.place_id is None]
        assert len(waiting) == 4 and "9 tables wait" in post(club).text and "No clock runs" in post(club).text
        seated = {seat.person.user_id for row in open_tables(club) for seat in row.seats}
        left = next(player for player in players if player.id not in seated)
        assert "only a few new threads" in (await left.click(post(club), "My table")).text
        await club.wait(200)
    await club.wait(85)
    assert len(open_tables(club)) == 10 and "wait" not in post(club).text
    assert not any(seat.late for row in open_tables(club) for seat in row.seats if row.place_id != club.channel.id)


@pytest.mark.slow
async def test_128_players_reach_their_champion(club):
    *players, extra = crowd(club, 129)
    await plan_it(players[0], name="Cup", when="Fri 20:00")
    sign_up = post(club)
    for player in (*players, extra):
        answer = await player.click(sign_up, "Sign up")
    assert "number 1 on the waiting list" in answer.text
    await wait_until(club, "2027-03-12 19:31")
    assert all(len(player.mentions) == 1 for player in (*players, extra))
    for player in players:
        await player.click(sign_up, "Sign up")
    await wait_until(club, "2027-03-12 20:00:05")
    assert "64 tables are playing" in post(club).text
    await play_to_the_end(club)
    (title,) = every(club, Title)
    assert title.person_id == plan_of(club).champion and len(plan_of(club).rounds) == 7
    assert len({thread.name for thread in club.channel.threads}) == 127 and "Final:" in post(club).alt
    page = (await extra.click(post(club), "All rounds")).last
    await extra.click(page, "‹ Back")
    assert "Round 4" in page.now().alt


async def test_entries_and_titles_are_exported_and_go_with_their_person(club):
    host, *others = players = club.members(3)
    await plan_it(host, name="Annas Cup", when="in 20 minutes", repeat="weekly")
    await tap_all(others, club, "Check in")
    await tap_all(players, club, "Reminders")
    await club.wait(1201)
    await play_to_the_end(club)
    winner = players[plan_of(club).champion - 1]
    (mine,) = json.loads((await winner.click((await winner.slash("privacy")).last, "Export my data")).last.file)
    assert mine["titles"][0]["name"] == "Annas Cup" and mine["tournament_entries"][0]["entered"]
    assert mine["tournament_entries"][1]["reminded_every_time"] and "1. Annas Cup" in (await winner.slash("stats")).read
    for player in players:
        await player.click(
            (await player.click((await player.slash("privacy")).last, "Forget me")).last, "Forget me for good"
        )
    assert not every(club, Title) and "Anna" not in str([row.model_dump() for row in every(club, TournamentRow)])
    assert row_of(club, 2).roll == "{}" and "Anna" not in post(club, "… Cup").text


@pytest.mark.parametrize("locale", ["en-US", "de"])
@pytest.mark.parametrize("options", [{}, {"system": "league"}, {"command": "night"}], ids=["cup", "league", "night"])
async def test_no_row_of_buttons_wraps_on_a_phone(club, locale, options):
    anna = club.member("Anna")
    await plan_it(anna, name="Cup", when="Fri 20:00", repeat="weekly", **options)
    view = club.read(View.of, 1, club.env.now(), say_in(locale))
    for screen in (tournament_screen(view), host_screen(view)):
        assert all(map(phone.fits, screen.rows)) and len(screen.rows) <= 5 and phone.height(screen) < phone.HEIGHT
