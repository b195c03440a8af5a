"""Resigning, leaving and running out of time, and the one result that each gives."""

import pytest

from tests.e2e.tables import (
    behind_more,
    cast,
    deal,
    give_up,
    is_over,
    moves_made,
    on_autopilot,
    on_record,
    seated,
    stored,
    win,
)
from tests.positions import position

pytestmark = pytest.mark.slow

TWO = position("7♠ 7♣ K♠ 6♥", "8♠ 9♣ 6♦ A♦")
THREE = position("7♠ 7♣ K♠ 6♥", "8♠ 9♣ 6♦ A♦", "Q♦ J♦")
FOUR = position("7♠ 7♣ K♠ 6♥", "8♠ 9♣ 6♦ A♦", "Q♦ J♦", "K♦ 10♦")
FIRST_SEAT_WINS = position("9♠", "6♦ 7♦")


def verdicts(club, table_id=1):
    return [result.verdict for result in on_record(club, table_id, by_seat=True)]


async def test_with_two_resigning_ends_the_game_and_both_can_have_a_rematch(club):
    anna, ben = club.members(2)
    await deal(club, [anna, ben], TWO)
    question = (await behind_more(club, anna, "Resign")).last
    assert "That ends the game, and counts as your loss" in question.text
    await club.settle(anna.press(question, "Yes, resign"), anna.press(question, "Yes, resign"))
    for result in (club.board(), anna.panel, ben.panel):
        assert "Ben wins!" in result.text and "Anna resigned, which is a loss" in result.text
        assert result.alt == "1. Ben: won. 2. Anna: lost · resigned."
    assert "lost, resigned" in (await anna.slash("history")).text and "won 1" in (await ben.slash("stats")).read
    await anna.click(club.board(), "Rematch")
    await ben.click(club.showing("Accept"), "Accept")
    assert seated(club, 2) == ["Anna", "Ben"] and "My hand" in club.board().labels


async def test_with_more_the_seat_comes_last_however_well_the_computer_plays_it(club):
    anna, ben, cem = club.members(3)
    await deal(club, [anna, ben, cem], position("A♥", "6♦ 7♦", "8♦ 9♦"))
    await give_up(club, anna, "Resign")
    assert "Anna (resigned) to attack" in club.board().text and not club.showing("Take the win")
    await on_autopilot(club, [ben, cem])
    last = on_record(club)[-1]
    assert (last.seat, last.place, last.verdict) == (0, 3, "lost") and "Anna resigned" in club.board().text
    assert "fool" not in club.board().text + club.board().alt


async def test_the_last_one_may_take_the_win_and_the_first_to_go_comes_last(club):
    anna, ben, cem = club.members(3)
    await deal(club, [anna, ben, cem], THREE)
    await give_up(club, ben, "Leave")
    assert "no win to take" in (await cem.click(club.board(), {"custom_id": "1:win:1::sure", "type": 2})).text
    await give_up(club, anna, "Resign")
    assert "Take the win, or play on" in cem.mentions[-1].text
    await cem.click(club.showing("Take the win"), "Take the win")
    assert [result.seat for result in on_record(club)] == [2, 0, 1] and "Cem wins!" in club.board().text
    assert not club.showing("Take the win")


async def test_whoever_plays_on_wins_although_the_computer_wins_the_seat_that_was_left(club):
    anna, ben = club.members(2)
    await deal(club, [anna, ben], FIRST_SEAT_WINS)
    await give_up(club, anna, "Leave")
    await ben.click(club.showing("Play on"), "Play on")
    assert not club.showing("Play on") and "Take the win" in (await ben.click(club.board(), "More")).last.labels
    await club.wait(2)
    if not is_over(club):
        await ben.click((await ben.slash("hand")).last, "Take")
    board, statistics = club.board(), (await ben.slash("stats")).read
    assert "Ben wins!" in board.text and "Anna left, which is a loss" in board.text
    assert "won 1 · lost 0" in statistics and "· won\n" in (await ben.slash("history")).text
    assert "fool" not in board.text + board.alt + statistics


async def test_a_quitter_loses_although_the_other_will_not_play_on(club):
    anna, ben = club.members(2)
    await deal(club, [anna, ben], TWO)
    await give_up(club, ben, "Leave")
    question = (await behind_more(club, anna, "Leave")).last
    assert "ends the game as your win" in question.text
    await anna.click(question, "Leave for good")
    assert verdicts(club) == ["won", "lost"] and "lost 1" in (await ben.slash("stats")).read


@pytest.mark.parametrize("way", ["Leave", "Resign", "never coming back"])
async def test_giving_up_against_the_computer_is_a_loss_once_the_game_is_under_way(club, way):
    anna = club.member("Anna")
    await deal(club, [anna], TWO, computers=1)
    assert "Resign" not in (await anna.click(club.board(), "More")).last.labels
    await give_up(club, anna, "Leave")
    assert on_record(club) == []

    await deal(club, [anna], TWO, computers=1)
    await anna.click(anna.panel, "7♠")
    await (club.wait(31 * 86400) if way == "never coming back" else give_up(club, anna, way))
    assert verdicts(club, 2) == ["lost", "won"] and "played 1 · won 0 · lost 1" in (await anna.slash("stats")).read


@pytest.mark.parametrize(
    ("choice", "expected"),
    [("Wait", "gives Anna more time"), ("Computer stands in", "Anna (stand-in)"), ("Take the win", "Ben wins!")],
)
async def test_when_the_only_opponent_is_out_of_time_the_player_chooses(club, choice, expected):
    anna, ben = club.members(2)
    await deal(club, [anna, ben], TWO)
    await club.wait(90)
    question = club.showing("Wait")
    assert question.labels == ["Wait", "Computer stands in", "Take the win"]
    await cast(ben, question, choice)
    assert expected in club.board().text and question.now() is None
    assert ("Anna ran out of time" in club.board().text) == (choice == "Take the win")


async def test_a_move_in_the_meantime_saves_the_late_player(club):
    anna, ben = club.members(2)
    await deal(club, [anna, ben], TWO)
    await club.wait(90)
    sure = (await ben.click(club.showing("Wait"), "Take the win")).last
    await anna.click(anna.panel, "7♠")
    assert "vote is over" in (await ben.click(sure, "Take the win")).text and not is_over(club)


async def test_a_win_that_the_computer_made_is_a_draw_everywhere_with_a_warning_and_the_reason(club):
    anna, ben = club.members(2)
    await deal(club, [anna, ben], FIRST_SEAT_WINS)
    more = (await anna.click(club.board(), "More")).last
    assert "If it makes most moves, a win counts as a draw" in more.text
    await anna.click(more, "☐ Autopilot")
    assert "a win counts as a draw" in anna.panel.text
    await club.wait(2)
    if not is_over(club):
        await ben.click(ben.panel, "Take")
    assert "A draw" in club.board().text and "The computer made most of the moves for Anna" in club.board().text
    assert verdicts(club) == ["drawn", "drawn"] and "drawn, mostly the computer" in (await anna.slash("history")).text


async def test_one_vote_of_three_drops_nobody_and_the_screen_says_what_happens_and_when(club):
    anna, ben, *_ = players = club.members(4)
    await deal(club, players, FOUR)
    await club.wait(90)
    await cast(ben, club.showing("Wait"), "Drop for good")
    rule, count = club.showing("Wait").text, round(club.env.now().timestamp()) + 90
    assert "2 votes for one choice decide" in rule and f"decide <t:{count}:R>, for waiting or a stand-in" in rule
    await club.wait(90)
    assert "Anna (stand-in)" in club.board().text and "Take my seat back" in anna.panel.labels


async def test_one_player_cannot_void_a_game_in_which_the_other_is_stood_in_for(club):
    anna, ben = club.members(2)
    await deal(club, [anna, ben], TWO)
    await club.wait(90)
    await cast(ben, club.showing("Wait"), "Computer stands in")
    await behind_more(club, ben, "Propose to end")
    assert "Still to agree: Anna" in club.showing("End it").text and stored(club).row.status == "playing"
    await anna.click(club.showing("End it"), "Play on")
    assert not club.showing("End it") and "Ending the game is proposed" not in ben.panel.text


async def test_agreeing_to_end_does_not_save_someone_who_has_left(club):
    anna, ben, cem = players = club.members(3)
    await deal(club, players, THREE)
    await give_up(club, cem, "Leave")
    await behind_more(club, anna, "Propose to end")
    assert "Whoever has given up loses, and those still playing are level" in club.showing("End it").text
    await ben.click(club.showing("End it"), "End it")
    assert verdicts(club) == ["drawn", "drawn", "lost"]


async def test_the_call_to_the_table_says_nothing_of_a_hand_once_the_game_is_over(club):
    thread = await win(club, *club.members(2))
    assert not any("My hand" in f"{seen.text} {seen.labels}" for seen in club.messages(thread))


async def test_a_rematch_calls_the_others_seats_its_opener_and_takes_a_late_tap(club):
    anna, ben, cem = players = club.members(3)
    await deal(club, players, THREE)
    await on_autopilot(club, players)
    result = club.board()
    await ben.click(result, "Rematch")
    assert club.mentions[-1].users == [anna.id, cem.id] and "**Ben** would like to play again" in club.mentions[-1].text
    assert [seat.agreed for seat in stored(club, 2).row.seats] == [False, True, False]
    await anna.click(club.showing("Accept"), "Accept")
    assert "Your hand" in (await cem.click(result, "Rematch")).last.alt
    assert "Your hand" in (await anna.click(result, "Rematch")).last.alt


async def test_playing_something_else_calls_the_others_and_seats_its_opener(club):
    anna, ben = club.members(2)
    await win(club, anna, ben)
    result = club.board()
    await ben.select((await ben.click(result, "Play something else")).last, "Pick a game", "Ludo")
    assert club.mentions[-1].users == [anna.id] and "**Ben** · host · first game\n" in club.lobby().text
    await anna.click(result, "Rematch")
    assert "Ludo 1 can start" in ben.mentions[-1].text


@pytest.mark.parametrize("pace", ["relaxed", "no_clock"])
async def test_whoever_never_moves_again_loses(club, pace):
    await deal(club, club.members(2), TWO, pace=pace)
    await club.wait(31 * 86400)
    assert verdicts(club) == ["lost", "won"] and "Anna ran out of time" in club.board().text


async def test_someone_who_is_through_counts_against_a_drop_and_keeps_their_win(club):
    anna, ben, cem, dana = players = club.members(4)
    await deal(club, players, position("9♠", "10♠ 6♦ 7♦", "8♦ J♦", "Q♦ K♦"), pace="relaxed")
    await anna.click(anna.panel, "9♠")
    await ben.click(ben.panel, "10♠")
    await give_up(club, dana, "Resign")
    await club.wait(86401)
    await cast(cem, club.showing("Wait"), "Drop for good")
    assert "Dropping takes 2" in club.showing("Wait").text
    await behind_more(club, cem, "Propose to end")
    for player in (anna, ben):
        await player.click(club.showing("End it"), "End it")
    assert verdicts(club) == ["won", "drawn", "drawn", "lost"]


async def test_switching_the_autopilot_on_and_off_wins_no_time(club):
    anna, _ = players = club.members(2)
    await deal(club, players, TWO)
    await club.wait(91)
    more = (await anna.click(club.board(), "More")).last
    back = {"custom_id": "1:autopilot:1::off", "type": 2}
    await club.settle(anna.press(more, "☐ Autopilot"), anna.press(more, back))
    assert moves_made(club) or club.showing("Take the win")
