"""A round robin over weeks, and an evening without a contest."""

from collections import Counter
from itertools import combinations

import pytest

from engine.registry import GAMES
from storage.models import TableRow, Title
from tests.e2e.events import (
    crowd,
    every,
    manage,
    open_tables,
    plan_it,
    plan_of,
    play_round,
    play_table,
    post,
    row_of,
    stamp,
    tap_all,
    wait_until,
)
from tests.e2e.tables import give_up, hours_page, on_autopilot, on_record
from tests.positions import position

pytestmark = [pytest.mark.usefixtures("short_games"), pytest.mark.starting_at("2027-03-10T12:00+00:00")]

PICK = "The games that you would play"


@pytest.fixture
def two_cards_each(monkeypatch, short_games):
    """So that a slow game does not make the only move for someone who never comes."""
    state = position("9♠ 10♣", "6♦ 7♦ 10♠ J♣")
    monkeypatch.setitem(vars(GAMES["durak"]), "start", lambda *_: (state, []))


async def league(club, count, **options):
    host, *others = players = club.members(count)
    await host.slash("tournament", game="durak", system="league", name="Cup", **options)
    await host.select(await manage(host), "How long", "5 days for a round")
    await tap_all(others, club, "Sign up")
    await host.click(post(club), "Start")
    await club.wait(1)
    return players


@pytest.mark.slow
async def test_a_league_of_six_with_a_no_show_ends_in_five_rounds(club, two_cards_each):
    *players, absent = await league(club, 6)
    assert (await players[0].click(post(club), "My table")).text.count("- Round") == 4
    for number in range(1, 6):
        assert f"Round {number} of 5" in post(club).text and "begin your game by" in post(club).text
        await play_round(club, [absent])
        if number == 3:
            await club.restart()
        await club.wait(4 * 86400 + 3600)
        assert not any(seat.late for row in open_tables(club) for seat in row.seats), "the pace's day is no limit yet"
        assert len(open_tables(club)) == 1 and sum("is forfeit" in each.text for each in absent.mentions) == number
        await club.wait(86400 - 3600)
    await club.wait(86400)
    plan = plan_of(club)
    assert sorted(tuple(sorted(heat.players)) for heat in plan.heats) == list(combinations(range(1, 7), 2))
    assert (
        "6. Fritzi: Points 0, Played 0, Missed 5" in post(club).alt and post(club).alt.count("Played 4, Missed 0") == 5
    )
    assert sum(score.points for score in plan.standings()) == 15 and "is the champion" in post(club).text
    for heat in (heat for heat in plan.heats if 6 in heat.players):
        assert heat.is_walkover and [each.remark for each in on_record(club, heat.table_id)] == [None, "timed_out"]
    assert [title.honour for title in every(club, Title)] == ["league"]
    assert not any("is forfeit" in each.text for player in players for each in player.mentions)


async def test_days_away_are_no_forfeit_and_the_league_goes_on_beside_that_game(club, two_cards_each):
    *_, away = await league(club, 4)
    await away.select(await hours_page(away), "Go away, from now", "Away for 10 days")
    await play_round(club, [away])
    (waiting,) = open_tables(club)
    await club.wait(5 * 86400 + 60)
    assert "Round 2 of 3" in post(club).text and len(open_tables(club)) == 3
    await play_table(club, waiting)
    await club.wait(11)
    assert all(heat.was_played for heat in plan_of(club).rounds[0])


async def test_whoever_is_back_just_before_the_deadline_was_not_warned_and_does_not_forfeit(club, two_cards_each):
    *_, away = await league(club, 4)
    await away.select(await hours_page(away), "Go away, from now", "Away for 5 days")
    await play_round(club, [away])
    (waiting,) = open_tables(club)
    await club.wait(5 * 86400 - 3600)
    await away.click(await hours_page(away), "I am back")
    await club.wait(7200)
    assert "Round 2 of 3" in post(club).text and not on_record(club, waiting.id)


async def test_a_night_that_all_have_left_still_takes_latecomers(club):
    players = await night(club, 2, "Durak")
    await wait_until(club, "2027-03-12 20:00:05")
    for player in players:
        await player.click((await player.click(post(club), "Go home")).last, "Go home")
    await play_round(club)
    assert "Join in" in post(club).labels


async def test_whoever_withdraws_from_a_league_forfeits_the_rest(club, two_cards_each):
    *_, quitter = await league(club, 4)
    await quitter.click((await quitter.click(post(club), "Withdraw")).last, "Withdraw")
    for _ in range(4):
        await play_round(club)
    assert "Dana (withdrew): Points 0, Played 0, Missed 3" in post(club).alt and "is the champion" in post(club).text


async def test_a_league_is_slow_and_needs_threads(club):
    anna = club.member("Anna")
    assert "slow ones" in (await anna.slash("tournament", game="durak", system="league", pace="live")).text
    await anna.slash("tournament", game="ludo", system="league", size=4)
    assert "24 hours" in post(club, "Ludo league").text
    assert "needs a thread" in (await anna.slash("night", club.new_thread(), when="Fri 20:00")).text


async def night(club, count, *games):
    host, *others = players = crowd(club, count)
    page = await plan_it(host, "night", name="Cup", when="Fri 20:00")
    await host.select(page, "The games on offer", *games)
    await tap_all(others, club, "Count me in")
    return players


async def pick(player, *games):
    label = next(each for each in ("My table", "Count me in") if each in post(player.club).labels)
    await player.select((await player.click(post(player.club), label)).last, PICK, *games)


def seated(club):
    return [
        (row.game, [club.people[seat.person.user_id] for seat in row.seats if seat.person]) for row in open_tables(club)
    ]


@pytest.mark.slow
async def test_a_night_for_ten_with_two_games_seats_everyone_again_and_again(club):
    players = await night(club, 10, "Durak", "Arboretum")
    for player in players[:4]:
        await pick(player, "Durak")
    for player in players[4:7]:
        await pick(player, "Arboretum")
    assert "Arboretum (6), Durak (7)" in post(club).text
    await wait_until(club, "2027-03-12 20:00:05")
    assert all(len(player.mentions) == 2 for player in players), "reminded, and called to the table"
    assert Counter(player for _, at_it in seated(club) for player in at_it) == Counter(players)
    assert stamp("2027-03-12 23:00", "t") in post(club).text
    for _ in range(2):
        for row in open_tables(club):
            at_it = [club.people[seat.person.user_id] for seat in row.seats]
            if row.game == "durak":
                await play_table(club, row)
            else:
                await on_autopilot(club, at_it, club.thread_with(row.place_id))
        await club.wait(95)
    await wait_until(club, "2027-03-12 23:30")
    tables = every(club, TableRow)
    for index, player in enumerate(players):
        own = [row.game for row in tables if any(seat.person.user_id == player.id for seat in row.seats)]
        assert len(own) >= 2 and set(own) <= (
            {"durak"} if index < 4 else {"arboretum"} if index < 7 else {"durak", "arboretum"}
        )
    assert "Good night" in post(club).text and "× Durak" in post(club).text and "× Arboretum" in post(club).text
    assert len({row.name for row in tables}) == len(tables) and not every(club, Title) and not open_tables(club)


async def test_at_a_night_one_may_come_late_wait_for_a_table_and_go_home(club):
    anna, ben, odd = await night(club, 3, "Durak", "Ludo")
    for player, game in ((anna, "Durak"), (ben, "Durak"), (odd, "Ludo")):
        await pick(player, game)
    await wait_until(club, "2027-03-12 20:00:05")
    assert "no table for you yet" in odd.mentions[-1].text and "Between games: Player 3" in post(club).text
    late = club.member("Late")
    await late.click(post(club), "Join in")
    assert len(open_tables(club)) == 1
    await club.wait(31)
    assert [(game, set(at_it)) for game, at_it in seated(club)] == [("durak", {anna, ben}), ("ludo", {odd, late})]
    assert not any("no table for you" in seen.text for seen in club.messages())
    for _ in range(2):
        await anna.click((await anna.click(post(club), "Go home")).last, "Go home")
        await anna.click(post(club), "Join in")
    await anna.click((await anna.click(post(club), "Go home")).last, "Go home")
    assert len(open_tables(club)) == 2
    await play_table(club, open_tables(club)[0])
    await give_up(club, late, "Resign", club.thread_with(open_tables(club)[0].place_id))
    await club.wait(80)
    assert not open_tables(club)
    await club.wait(15)
    assert anna not in [player for _, at_it in seated(club) for player in at_it] and len(open_tables(club)) == 1


async def test_whoever_does_not_come_to_their_table_is_not_seated_again(club):
    await night(club, 2, "Ludo")
    await wait_until(club, "2027-03-12 20:30")
    assert len(every(club, TableRow)) == 1 and [
        len(each.users) for each in club.mentions if "stopped seating you" in each.text
    ] == [2]
    await wait_until(club, "2027-03-12 23:01")
    assert row_of(club).status == "finished" and "No game was played" in post(club).text


async def test_a_rematch_waits_until_the_night_has_no_more_tables_and_its_end_names_the_winners(club):
    anna, _ = await night(club, 2, "Durak")
    await wait_until(club, "2027-03-12 20:00:05")
    place = club.thread_with(open_tables(club)[0].place_id)
    await play_table(club, open_tables(club)[0])
    assert f"What comes next is posted in <#{club.channel.id}>" in club.board(place).text
    assert "about to open for" in (await anna.click(club.board(place), "Rematch")).text and not open_tables(club)
    await anna.click((await anna.click(post(club), "Go home")).last, "Go home")
    assert "open for Player 2." in (await anna.click(club.board(place), "Rematch")).text
    await wait_until(club, "2027-03-12 23:01")
    assert f"Played: 1 × Durak\n🏆 Most wins: Player {on_record(club)[0].person_id}" in post(club).text
    await anna.click(club.board(place), "Rematch")
    assert every(club, TableRow)[-1].follows_id == 1
