"""Paces, quiet hours and days away, reminders, and steps with no choice."""

from datetime import datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.club import hours
from engine.registry import GAMES
from storage import tables
from tests.e2e.tables import behind_more, cast, deal, hours_page, moves_made, open_game, set_hours, stored
from tests.positions import after, position

pytestmark = pytest.mark.slow

HOUR, DAY = 3600, 86400
TWO = position("7♠ 7♣ K♠ 6♥", "8♠ 9♠ 9♣ 6♦ A♦")
THREE = position("7♠ 7♣ K♠ 6♥", "8♠ 9♣ 6♦ A♦", "Q♦ J♦")
AT_NOON = pytest.mark.starting_at("2027-01-11T12:00+01:00")


def due(moment):
    return f"due <t:{round(datetime.fromisoformat(moment).timestamp())}:R>"


@pytest.mark.parametrize(
    ("pace", "seconds"),
    [("fast", 30), ("live", 90), ("calm", 300), ("same_day", 4 * HOUR), ("relaxed", DAY), ("leisurely", 3 * DAY)],
)
async def test_each_pace_allows_its_time(club, pace, seconds):
    await deal(club, club.members(2), TWO, pace=pace)
    await club.wait(seconds - 1)
    assert not club.showing("Wait")
    await club.wait(2)
    assert "Time has run out for **Anna**" in club.showing("Wait").text


async def test_with_no_clock_nobody_is_late_but_they_are_reminded(club):
    anna, ben = club.members(2)
    await deal(club, [anna, ben], TWO, pace="no_clock")
    await club.wait(20 * DAY)
    assert "<t:" not in club.board().text and not club.showing("Wait")
    assert "still your move. Without one, you lose" in anna.mentions[-1].text


async def test_a_reminder_comes_well_before_the_end_and_the_others_are_told_when_they_can_act(club):
    anna, ben = club.members(2)
    await deal(club, [anna, ben], TWO, pace="relaxed")
    limit = round(club.env.now().timestamp()) + DAY
    club.mentions.clear()
    await club.wait(18 * HOUR + 1)
    assert [ping.text for ping in club.pings()] == [
        f"<@{anna.id}>, it is still your move. Time runs out <t:{limit}:R>."
    ]
    assert len(anna.mentions) == 1 and not ben.mentions
    await club.wait(6 * HOUR)
    assert "Time has run out for **Anna**" in ben.mentions[-1].text and "Time ran out" in club.pings()[0].text
    await club.wait(5 * DAY)
    assert len(anna.mentions) == len(ben.mentions) == 1


@AT_NOON
async def test_a_slow_clock_stands_in_quiet_hours_and_the_ping_waits_for_the_morning(club):
    anna, ben = club.members(2)
    await set_hours(ben, "Berlin", "22-7")
    await deal(club, [anna, ben], TWO, pace="relaxed", panels=False)
    await club.wait(11 * HOUR)
    await anna.click((await anna.slash("hand")).last, "7♠")
    assert due("2027-01-13T16:00+01:00") in club.board().text
    await club.wait(8 * HOUR - 1)
    assert len(ben.mentions) == 1
    await club.wait(2)
    assert "it is your move" in ben.mentions[-1].text


@AT_NOON
async def test_new_hours_hold_at_once_for_slow_games_and_never_for_live_ones(club):
    anna, ben = club.members(2)
    slow = await deal(club, [anna, ben], TWO, pace="relaxed")
    await club.wait(11 * HOUR)
    await set_hours(anna, "Berlin", "22-7")
    assert due("2027-01-12T20:00+01:00") in club.board(slow).text
    live = await deal(club, [anna, ben], TWO, pace="live")
    assert due("2027-01-11T23:01:30+01:00") in club.board(live).text and "Durak 2 begins" in anna.mentions[-1].text


@AT_NOON
async def test_days_away_stop_the_clock_within_their_allowance_and_unused_ones_come_back(club):
    anna, ben = club.members(2)
    await deal(club, [anna, ben], TWO, pace="relaxed")
    await club.wait(HOUR)
    page = await hours_page(anna)
    await anna.select(page, "Go away, from now", "Away for 21 days")
    assert "Anna (away until" in club.board().text and due("2027-02-02T12:00+01:00") in club.board().text
    before = len(anna.mentions)
    await club.wait(10 * DAY)
    assert len(anna.mentions) == before and not club.showing("Wait")

    answer = await anna.click(await hours_page(anna), "I am back")
    assert "20 of 30" in answer.text and due("2027-01-22T12:00+01:00") in club.board().text
    assert "away" not in club.board().text
    assert (
        "more than you have left: 20 of 30" in (await anna.select(page, "Go away, from now", "Away for 21 days")).text
    )


@pytest.mark.parametrize(
    ("zone", "quiet", "expected"),
    [
        ("  wien ", "22:00 bis 6 Uhr", "Vienna (UTC+01)\n**Quiet hours:** 22:00 to 6:00"),
        ("America/St_Johns", "24-8", "(UTC−03:30)\n**Quiet hours:** 0:00 to 8:00"),
        ("Atlantis", None, "no time zone called **Atlantis**"),
        ("UTC", "late", "cannot read **late**"),
        ("UTC", "10-7", "1 to 12 hours"),
    ],
)
@AT_NOON
async def test_zones_and_hours_can_be_typed(club, zone, quiet, expected):
    assert expected in (await set_hours(club.member("Anna"), zone, quiet)).text


async def test_the_night_cannot_be_kept_just_ahead(club):
    anna = club.member("Anna")
    for hour in range(hours.CHANGES_A_WEEK + 1):
        answer = await set_hours(anna, "Berlin", f"{hour}-{hour + 8}")
    assert "can change 10 times a week" in answer.text


@AT_NOON
async def test_voters_are_told_as_they_wake_and_have_their_time(club):
    _, ben, cem = players = club.members(3)
    await set_hours(cem, "Berlin", "15-23")
    await deal(club, players, THREE, pace="same_day")
    await club.wait(4 * HOUR + 1)
    assert club.mentions[-1].users == [ben.id]
    await cast(ben, club.showing("Wait"), "Computer stands in")
    await club.wait(7 * HOUR)
    assert club.mentions[-1].users == [cem.id] and "stand-in) " not in club.board().text
    await club.wait(4 * HOUR)
    assert stored(club).row.seats[0].control == "stand_in"


@AT_NOON
async def test_a_proposal_mentions_each_of_the_others_once_they_are_up_and_not_when_it_is_repeated(club):
    anna, ben, cem = players = club.members(3)
    await set_hours(cem, "Berlin", "10-14")
    await deal(club, players, THREE, pace="relaxed")
    club.mentions.clear()
    await behind_more(club, anna, "Propose to end")
    await club.wait(2 * HOUR + 1)
    assert [each.users for each in club.mentions] == [[ben.id], [cem.id]]
    await anna.click(club.showing("End it"), "Play on")
    await behind_more(club, anna, "Propose to end")
    assert len(club.mentions) == 2


@pytest.mark.starting_at("2027-01-11T21:00+01:00")
async def test_a_night_in_a_window_does_not_close_a_tournaments_table(club, monkeypatch):
    monkeypatch.setitem(vars(GAMES["durak"]), "start", lambda *_: (after(TWO, "A 7♠", "B 8♠/7♠"), []))
    host, *others = players = club.members(4)
    for player in players:
        await set_hours(player, "Berlin", "22-7")
    await host.slash("tournament", game="durak", pace="same_day")
    for other in others:
        await other.click(club.showing("Sign up"), "Sign up")
    await host.click(club.showing("Start"), "Start")
    await club.wait(1)
    row = stored(club).row
    defender = next(player for player in players if player.id == row.seats[1].person.user_id)
    place = next(thread for thread in club.channel.threads if thread.id == row.place_id)
    await behind_more(club, defender, "☐ Autopilot", place)
    await club.wait(13.5 * HOUR)
    assert stored(club).row.status == "playing" and (0, "pass") in moves_made(club)


async def test_the_only_move_plays_itself_before_anyone_is_pinged(club):
    anna, ben = club.members(2)
    await deal(club, [anna, ben], position("A♥ 7♠ 8♠", "6♦ 7♦"), pace="relaxed")
    await anna.click(anna.panel, "A♥")
    assert "this plays itself in a moment" in ben.panel.text
    await club.wait(110)
    assert (1, "take") in moves_made(club) and len(ben.mentions) == 1


async def test_in_slow_ludo_nobody_is_waited_for_to_roll(club):
    await open_game(club, club.members(2), "ludo", pace="relaxed", panels=False)
    await club.wait(600)
    table = stored(club)
    assert len(moves_made(club)) > 1 and all(len(table.game.legal(table.state, seat)) > 1 for seat in table.waiting)


class Regular:
    """Someone who looks at `/tables` now and then while they are up, and makes one move in each game that waits."""

    def __init__(self, player, zone, quiet):
        self.player, self.zone, self.quiet = player, ZoneInfo(zone), quiet

    def sleeps_at(self, moment):
        begin, end = self.quiet
        return (moment.astimezone(self.zone).hour - begin) % 24 < (end - begin) % 24

    def waking_hours(self, begin, end):
        quarters = (begin + timedelta(minutes=15 * number) for number in range((end - begin) // timedelta(minutes=15)))
        return sum(not self.sleeps_at(moment) for moment in quarters) / 4

    async def look_in(self, club, rng):
        home = (await self.player.slash("tables")).last
        for control in [control for control in home.of_kind("hand") if control["style"] == 1]:
            panel = (await self.player.click((await self.player.slash("tables")).last, control)).last
            if "Vote" in panel.labels:
                ballot = (await self.player.click(panel, "Vote")).last
                await self.player.click(ballot, ballot.of_kind("vote")[0])
            for _ in range(8):
                if not (moves := [each for each in panel.now().of_kind("move", "pick") if each["label"] != "Back"]):
                    break
                move = rng.choice(moves)
                values = [rng.choice(move["options"])["value"]] if "options" in move else None
                await club.settle(self.player.press(panel.now(), move, values))


@pytest.mark.starting_at("2027-03-20T15:00+01:00")
async def test_three_slow_games_over_a_fortnight_in_two_zones_across_a_change_of_the_clocks(club):
    """Berlin's clocks go forward on 28 March. Anna is gone from the day before that for three days, unannounced."""
    rng, begin = Random(0), club.env.now()
    anna, ben, cem = players = club.members(3)
    regulars = [
        Regular(anna, "Europe/Berlin", (22, 7)),
        Regular(ben, "America/New_York", (23, 8)),
        Regular(cem, "Europe/Berlin", (1, 9)),
    ]
    for regular in regulars:
        await set_hours(regular.player, regular.zone.key, "{}-{}".format(*regular.quiet))
    await open_game(club, [anna, ben], "ludo", pace="same_day", panels=False)
    await open_game(club, players, "durak", pace="relaxed", panels=False)
    await open_game(club, [anna, ben], "arboretum", pace="relaxed", panels=False)
    for hour in range(14 * 24):
        await club.wait(HOUR)
        if hour == 100:
            await club.restart(down_for=2 * HOUR)
        for regular in regulars:
            is_gone = regular.player is anna and 7 * 24 <= hour < 10 * 24
            if not (is_gone or regular.sleeps_at(club.env.now())) and rng.random() < 0.2:
                await regular.look_in(club, rng)

    by_user = {regular.player.id: regular for regular in regulars}
    assert all(len(player.mentions) > 5 for player in players)
    assert [each for each in club.mentions for user in each.users if by_user[user].sleeps_at(each.at)] == []
    timed_out = []
    for table_id, allowed in ((1, 4), (2, 24), (3, 24)):
        row, log = stored(club, table_id).row, club.read(tables.log_until, table_id, 10**6, 10**6)
        assert row.status != "closed" and len(moves_made(club, table_id)) > 20
        for late in (entry for entry in log if entry.kind == "late"):
            regular = by_user[row.seats[late.seat].person.user_id]
            here = [each for each in regular.player.mentions if str(row.place_id) in each.path and each.at < late.at]
            assert "Time runs out" in here[-1].text
            assert regular.waking_hours(here[-1].at, late.at) > allowed / 4 - 0.3
            timed_out.append(late.at)
    assert min(timed_out) < begin + timedelta(days=7) < begin + timedelta(days=8) < max(timed_out)
