"""Board, panels, pings, clocks and refusals during a game."""

import re

import pytest

from tests.e2e.tables import cast, deal, give_up, moves_made, open_game, stored
from tests.positions import position

THREE = position("7♠ 7♣ K♠ 6♥", "8♠ 9♣ 6♦ A♦", "Q♦ J♦")
TWO = position("7♠ 7♣ K♠ 6♥", "8♠ 9♣ 6♦ A♦")


@pytest.fixture
def players(club):
    return club.members(3)


@pytest.fixture
async def thread(club, players):
    return await deal(club, players, THREE)


async def lead_and_beat(anna, ben):
    await anna.click(anna.panel, "7♠")
    await ben.click(ben.panel, "8♠")


async def test_the_board_tells_an_onlooker_who_acts_until_when_and_what_happened(club, players, thread):
    await players[0].click(players[0].panel, "7♠")
    board, deadline = club.board(), round(club.env.now().timestamp()) + 90
    assert "**Ben to defend**" in board.text and f"<t:{deadline}:R>" in board.text
    assert "> Anna attacks Ben with `7♠`" in board.text and "7♠ unbeaten" in board.alt


async def test_a_stranger_gets_no_hand(club, players, thread):
    answer = await club.member("Zoe").click(club.board(), "My hand")
    assert "no seat" in answer.text and not any(message.private and message.files for message in answer.messages)


async def test_a_move_id_on_a_public_message_never_puts_a_hand_there(club, players, thread):
    anna, board = players[0], club.board()
    for control in (anna.panel.control("7♠"), anna.panel.control("↻")):
        await anna.click(board, control)
        assert "Your hand" not in club.board().alt and club.board().labels == ["My hand", "More"]


async def test_who_acts_is_the_clicker_whatever_the_id_says(club, players, thread):
    anna, _, cem = players
    assert "no longer in your hand" in (await cem.click(cem.panel, anna.panel.control("7♠"))).text
    assert moves_made(club) == []


async def test_doubled_old_and_out_of_turn_clicks_change_nothing_and_say_why(club, players, thread):
    anna, ben, cem = players
    first = anna.panel
    await club.settle(anna.press(first, "7♠"), anna.press(first, "7♠"))
    assert "counted once" in anna.panel.text
    assert "rank is not on the table" in (await anna.click(first, "K♠")).text
    await ben.click(ben.panel, "8♠")
    old = cem.panel
    await anna.click(anna.panel, "7♣")
    await ben.click(ben.panel, "9♣")
    answer = await cem.click(old, "Pass")
    assert "had moved on" in answer.text and "7♣ beaten by 9♣" in answer.last.alt
    assert len(moves_made(club)) == 4


async def test_an_unknown_button_explains_itself(club, players, thread):
    for custom_id, expected in (("9:what", "don't know this button"), ("1:hand:777::", "no longer exists")):
        assert expected in (await players[0].click(club.board(), {"custom_id": custom_id, "type": 2})).text


async def test_a_new_panel_replaces_the_older_one(club, players, thread):
    anna = players[0]
    older = anna.panel
    await anna.click(club.board(), "My hand")
    await anna.slash("hand")
    assert len(anna.panels) == 1 and anna.panel.id != older.id


async def test_a_panel_older_than_15_minutes_recovers_with_one_click(club, players):
    anna, ben, _ = players
    await deal(club, players, THREE, pace="relaxed")
    await club.wait(901)
    await anna.click(anna.panel, "7♠")
    assert "7♠ unbeaten" in anna.panel.alt and "7♠" not in ben.panel.alt
    await ben.click(ben.panel, "↻")
    await anna.click(anna.panel, "7♣")
    assert "7♣ unbeaten" in ben.panel.alt


async def test_a_ping_comes_after_silence_and_goes_with_the_move(club, players, thread):
    anna, ben, _ = players
    await anna.click(anna.panel, "7♠")
    await club.wait(29)
    assert not club.pings()
    await club.wait(30)
    assert [ping.text for ping in club.pings()] == [f"<@{ben.id}>, it is your move."]
    await ben.click((await ben.click(club.pings()[0], "My hand")).last, "8♠")
    assert not club.pings() and club.notified().count([ben.id]) == 1


@pytest.mark.parametrize("trouble", ["missing", "expired", "buried"])
async def test_a_ping_comes_at_once_if_the_panel_is_out_of_sight(club, players, trouble):
    anna, ben, cem = players
    thread = await deal(club, players, THREE, pace="relaxed", panels=trouble != "missing")
    if trouble == "expired":
        await club.wait(900)
    for _ in range(4 if trouble == "buried" else 0):
        await cem.say(thread)
    await anna.click((await anna.slash("hand", thread)).last, "7♠")
    assert [ping.text for ping in club.pings()] == [f"<@{ben.id}>, it is your move."]


@pytest.mark.parametrize("trouble", ["buried", "old", "deleted", "archived"])
async def test_the_board_is_posted_anew(club, players, trouble):
    anna = players[0]
    thread = await deal(club, players, THREE, pace="relaxed")
    before = club.board()
    for _ in range(8 if trouble == "buried" else 0):
        await anna.say(thread)
    if trouble == "old":
        await club.wait(3600)
    if trouble == "deleted":
        club.env.backend.delete_message(thread.id, before.id)
    club.env.backend.get_channel(thread.id).thread_metadata.archived = trouble == "archived"
    await anna.click(anna.panel, "7♠")
    assert before.now() is None and "Ben to defend" in club.board().text


async def test_board_edits_are_merged_and_an_unchanged_one_is_not_sent(club, players, thread):
    anna, ben, _ = players
    club.env.bot._app.owners["table"].rest = 1

    def edits():
        return sum(
            request.method == "PATCH" and request.path.startswith("/channels") for request in club.env.http_requests
        )

    before = edits()
    await lead_and_beat(anna, ben)
    await anna.click(anna.panel, "7♣")
    assert edits() == before + 1
    await club.wait(8)
    assert edits() == before + 1, "it rests while all have their panels"
    await club.wait(1)
    assert edits() == before + 2 and "7♣ unbeaten" in club.board().alt
    await anna.click(anna.panel, "↻")
    await club.wait(10)
    assert edits() == before + 2


async def test_the_window_lasts_12_seconds_for_all_and_each_card_restarts_it(club, players, thread):
    anna, ben, _ = players
    await anna.click(anna.panel, "7♠")
    await ben.click(ben.panel, "Take")
    assert "Anna and Cem to throw in or pass** · closes <t:" in club.board().text
    await club.wait(11)
    await anna.click(anna.panel, "7♣")
    await club.restart()
    await club.wait(11)
    assert stored(club).state.table.bout.number == 1
    await club.wait(1.1)
    assert "Ben picks up 2 cards" in club.board().text


async def test_the_window_closes_early_once_all_have_passed(club, players, thread):
    anna, ben, cem = players
    await lead_and_beat(anna, ben)
    await club.settle(anna.press(anna.panel, "Pass"), cem.press(cem.panel, "Pass"))
    assert "Ben has defended" in club.board().text


async def test_quick_pass_passes_only_with_nothing_to_throw_and_is_remembered(club, players, thread):
    anna, ben, cem = players
    for player in (anna, cem):
        await player.click((await player.click(club.board(), "More")).last, "☐ Quick pass")
        await player.click(player.panel, "Back")
    await lead_and_beat(anna, ben)
    assert "**Anna to throw in or pass**" in club.board().text
    await cem.slash("play", game="durak", computer="normal")
    assert "☑ Quick pass" in (await cem.click(cem.panel, "More")).last.labels


async def test_at_relaxed_pace_an_empty_hand_passes_at_once_and_the_rest_have_a_day(club, players):
    await deal(club, players, THREE, pace="relaxed")
    await lead_and_beat(*players[:2])
    await club.wait(23 * 3600)
    assert "**Anna to throw in or pass**" in club.board().text
    await club.wait(3601)
    assert "Ben to attack" in club.board().text


async def test_a_lone_player_is_never_hurried_and_can_return_days_later(club):
    anna = club.member("Anna")
    await deal(club, [anna], position("7♠ 7♣ K♠", "8♠ 9♣ 6♦", "7♦ J♦"), computers=2)
    await anna.click(anna.panel, "7♠")
    await club.wait(3 * 86400)
    await club.restart()
    assert moves_made(club) == [(0, "a.7S"), (1, "b.8S.7S")] and "<t:" not in club.board().text
    await anna.click((await anna.slash("hand")).last, "Pass")
    await club.wait(1)
    assert moves_made(club)[-1] == (0, "pass")
    await club.wait(1)
    assert moves_made(club)[-1] == (2, "a.7D") and not club.notified()


async def test_the_computer_pauses_and_goes_on_after_a_restart(club):
    anna = club.member("Anna")
    await deal(club, [anna], TWO, computers=1)
    await anna.click(anna.panel, "7♠")
    await club.restart()
    await club.wait(1.4)
    assert len(moves_made(club)) == 1
    await club.wait(0.2)
    assert "Computer beats `7♠` with `8♠`" in club.board().text


async def test_a_move_that_was_never_shown_is_shown_at_start_up(club, players, thread):
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50013)
    await players[0].click(players[0].panel, "7♠")
    assert "Anna to attack" in club.board().text
    await club.restart()
    assert "Ben to defend" in club.board().text


async def test_a_failed_edit_is_tried_again(club, players, thread):
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=503)
    await players[0].click(players[0].panel, "7♠")
    await club.wait(5)
    assert "Ben to defend" in club.board().text


async def test_an_internal_error_apologises_with_the_logged_reference_and_the_table_goes_on(
    club, players, thread, errors
):
    anna = players[0]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("storage.codec.dump_state", lambda *_: 1 / 0)
        answer = await anna.click(anna.panel, "7♠")
    (logged,) = errors.take()
    assert re.search(r"`(\w{8})`", answer.text)[1] in logged and "7S" not in logged and moves_made(club) == []
    await anna.click(anna.panel, "7♠")
    assert moves_made(club) == [(0, "a.7S")]


async def test_autopilot_plays_until_the_seat_is_taken_back(club, players, thread):
    anna = players[0]
    old = anna.panel
    await anna.click((await anna.click(old, "More")).last, "☐ Autopilot")
    assert "Anna (autopilot) to attack" in club.board().text
    assert "Take my seat back" in (await anna.click(old, "K♠")).text
    await club.wait(1.5)
    await anna.click(anna.panel, "Take my seat back")
    await anna.click(anna.panel, "7♠")
    assert moves_made(club) == [(0, "a.7C"), (0, "a.7S")] and "Anna takes their seat back" in club.board().text


async def test_leaving_hands_the_seat_over_for_good_and_the_last_to_leave_has_won(club, players, thread):
    for player in players[:2]:
        await give_up(club, player, "Leave")
        assert "no seat" in (await player.click(club.board(), "My hand")).text and not player.panels
    await give_up(club, players[2], "Leave")
    assert "Cem wins!" in club.board().text


@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        ("Wait", "gives Anna more time"),
        ("Computer stands in", "Anna (stand-in) to attack"),
        ("Drop for good", "Anna (dropped) to attack"),
    ],
)
async def test_when_time_runs_out_a_majority_decides(club, players, thread, choice, expected):
    anna, ben, cem = players
    await club.wait(90)
    vote = club.messages(thread)[-1]
    assert len(club.pings()) == 1 and "waiting for you" in (await anna.click(vote, choice)).text
    await cast(ben, vote, choice)
    assert f"{choice} (1)" in vote.now().labels and "time ran out" in club.board().text
    await cast(cem, vote, choice)
    assert expected in club.board().text and vote.now() is None


async def test_the_late_players_move_ends_the_vote(club, players, thread):
    anna, ben, _ = players
    await club.wait(90)
    vote = club.messages(thread)[-1]
    await anna.click(anna.panel, "7♠")
    assert vote.now() is None and moves_made(club) == [(0, "a.7S")]
    assert "vote is over" in (await ben.click(club.board(), vote.control("Drop for good"))).text


async def test_the_full_log_pages_back_to_the_lobby_with_times(club):
    anna, _ = players = club.members(2)
    await open_game(club, players)
    for player in players:
        await player.click((await player.click(club.board(), "More")).last, "☐ Autopilot")
    await club.wait(300)
    page = (await anna.click(club.board(), "More")).last
    pages = [(await anna.click(page, "Full log")).last]
    while not pages[-1].control("‹ Older")["disabled"]:
        pages.append((await anna.click(pages[-1], "‹ Older")).last)
    told = [line for page in pages for line in page.text.splitlines()[1:]]
    assert all(re.match(r"-# <t:\d+:t> ", line) for line in told) and told[-1].endswith("Anna joins")
    assert sum(
        bool(re.search(" attacks Anna| attacks Ben| throws| beats `| takes| passes", line)) for line in told
    ) == len(moves_made(club))


async def test_names_stay_text_and_twins_are_told_apart(club):
    players = [club.member(name) for name in ("**@everyone** <@1>", "Sam", "Sam")]
    await deal(club, players, THREE)
    await players[0].click(players[0].panel, "7♠")
    assert "\\*\\*@\N{ZERO WIDTH SPACE}everyone\\*\\* \\<@" in club.board().text
    assert f"{players[1].actor.name} to defend" in club.board().text


async def test_a_game_that_nobody_touches_closes_and_frees_its_place(club, players, thread):
    await club.wait(24 * 3600)
    assert "nothing happened" in club.board().text and not club.pings()
    assert "Start" in (await players[0].slash("play", thread, game="durak")).last.labels
