"""An onlooker takes over a computer's seat."""

import pytest

from tests.e2e.tables import behind_more, deal, give_up, on_autopilot, on_record, seated, stored
from tests.positions import position

THREE = position("7♠ 7♣ K♠ 6♥", "8♠ 9♣ 6♦ A♦", "Q♦ J♦")


async def ask(club, onlooker):
    return await onlooker.click((await behind_more(club, onlooker, "Take a computer's seat")).last, "Computer")


@pytest.fixture
async def players(club):
    anna, ben, cem = club.members(3)
    await deal(club, [anna, ben], THREE, computers=1)
    await ask(club, cem)
    return anna, ben, cem


async def test_everyone_must_agree_and_the_game_is_rated_for_them_alone(club, players):
    anna, ben, cem = players
    request = club.showing("Welcome")
    assert "no seat" in (await cem.click(request, "Welcome")).text
    await anna.click(request, "Welcome")
    assert "Still to agree: Ben" in request.now().text and seated(club)[2] is None
    await ben.click((await ben.click(ben.panel, "Vote")).last, "Welcome")
    assert "the seat is yours" in cem.mentions[-1].text and request.now() is None
    assert "Q♦" in (await cem.click(club.showing("My hand"), "My hand")).last.alt

    await on_autopilot(club, players)
    assert "Cem took over from the computer, and is not rated" in club.board().text
    assert [result.rating is None for result in on_record(club, by_seat=True)] == [False, False, True]
    assert "(not rated)" in (await cem.slash("history")).text and "no such game" in (await cem.slash("stats")).read


async def test_one_no_is_final(club, players):
    anna, _, cem = players
    await anna.click(club.showing("Welcome"), "No, thanks")
    assert "plays on as it is" in cem.mentions[-1].text
    assert "plays on as it is" in (await behind_more(club, cem, "Take a computer's seat")).text and not club.showing(
        "Welcome"
    )


async def test_a_request_lapses(club, players):
    request = club.showing("Welcome")
    await club.wait(301)
    assert request.now() is None and "plays on as it is" in players[2].mentions[-1].text
    assert "has lapsed" in (await players[0].click(club.board(), request.control("Welcome"))).text


async def test_the_seat_goes_back_to_the_computer_at_no_cost_and_is_not_offered_again(club, players):
    anna, ben, cem = players
    for player in (anna, ben):
        await player.click(club.showing("Welcome"), "Welcome")
    await give_up(club, cem, "Leave")
    assert seated(club) == ["Anna", "Ben", None] and stored(club).row.seats[2].control == "computer"
    assert "plays on as it is" in (await behind_more(club, cem, "Take a computer's seat")).text


async def test_someone_who_has_seen_a_hand_gets_no_other(club, players):
    await give_up(club, players[0], "Leave")
    assert "Take a computer's seat" not in (await players[0].click(club.board(), "More")).last.labels


async def test_at_a_table_by_invitation_only_a_guest_who_came_late_may_ask(club):
    anna, ben, cem = club.members(3)
    await anna.invite(ben)
    await club.wait(50 * 60)
    await anna.click(club.showing("Keep waiting"), "Start with computers")
    assert "only its guests" in (await behind_more(club, cem, "Take a computer's seat")).text
    await ask(club, ben)
    await anna.click(club.showing("Welcome"), "Welcome")
    assert seated(club) == ["Anna", "Ben"] and "due <t:" in club.board().text


async def test_an_onlooker_cannot_agree_a_game_against_the_computer_away(club):
    anna, ben = club.members(2)
    await deal(club, [anna], position("7♠ 7♣", "8♠ 9♣"), computers=1)
    await ask(club, ben)
    await anna.click(club.showing("Welcome"), "Welcome")
    assert "Propose to end" not in (await anna.click(club.board(), "More")).last.labels
