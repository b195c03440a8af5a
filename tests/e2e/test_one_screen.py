"""A panel stays where it is: what is opened takes its place, and what is posted stays small."""

import re

import pytest
from simcord.backend.errors import BackendError

from bot import phone
from bot.cogs.guide import help_screen
from bot.games import SCREENS
from bot.games.contract import Recording
from bot.screen import Button, ControlId
from bot.tables.screens.panel import panel_screen
from bot.wording import languages, say_in
from engine.chance import fingerprint
from tests.e2e.tables import deal, on_autopilot, open_game, stored, win
from tests.positions import position

pytestmark = pytest.mark.slow

HANDS = ("7♠ 7♣ K♠", "8♠ 9♦ 10♦", "J♣ Q♣ 6♦")
FOLLOW_UP = "POST /webhooks/"


@pytest.fixture
async def players(club):
    await deal(club, players := club.members(3), position(*HANDS))
    return players


@pytest.fixture
async def with_tall_panels(club):
    """Players whose panels fit above a ping, but not above a vote."""
    await deal(club, players := club.members(3), position("7♠ 9♣ J♣ K♣ A♣", "8♠ 6♦ 9♦ J♦ A♦", "7♣ 8♣ 10♣ Q♣ K♦"))
    return players


def private(player):
    return [seen for seen in player.sees() if seen.private and "has begun" not in seen.text]


@pytest.mark.parametrize("way", [["Rules"], ["Rules", "Next ›"], ["More"], ["More", "Full log"], ["More", "Rules"]])
async def test_what_is_opened_takes_the_panels_place_and_has_back(players, way):
    anna = players[0]
    panel = anna.panel
    for label in way:
        await anna.click(panel.now(), label)
    assert [seen.id for seen in private(anna)] == [panel.id] and "7♠" not in panel.now().labels
    await anna.click(panel.now(), "Back")
    assert (panel.now().labels, panel.now().alt) == (panel.labels, panel.alt)


async def test_more_on_the_board_moves_the_panel_rather_than_pushing_it(club, players):
    await players[0].click(club.board(), "More")
    assert ["Full log" in seen.labels for seen in private(players[0])] == [True]


async def test_a_page_stays_while_others_move_and_says_when_the_table_waits(club, players):
    anna, ben, _ = players
    await ben.click(ben.panel, "Rules")
    assert "your move" not in ben.panel.text
    await anna.click(anna.panel, "7♠")
    await club.wait(10)
    assert ben.panel.text.startswith("**It is your move** · due") and "Next ›" in ben.panel.labels
    assert not club.pings() and not stored(club).row.seats[1].held


async def test_the_end_of_the_game_takes_a_pages_place(club, players):
    anna, *others = players
    await anna.click((await anna.click(anna.panel, "More")).last, "☐ Autopilot")
    await anna.click(anna.panel, "Rules")
    await on_autopilot(club, others)
    assert "Rematch" in anna.panel.labels


async def test_an_onlookers_pages_lead_back_to_more(club, players):
    dana = club.member("Dana")
    page = (await dana.click(club.board(), "More")).last
    await dana.click(page, "Full log")
    await dana.click(page.now(), "Back")
    assert page.now().labels == page.labels == ["Full log", "Rules"]


async def test_a_refusal_stands_on_the_panel(players):
    anna = players[0]
    await anna.click(anna.panel, {"custom_id": "1:hint:1::", "type": 2})
    assert len(private(anna)) == 1 and "only for practice tables" in anna.panel.text and "7♠" in anna.panel.labels


async def test_leaving_asks_and_can_be_cancelled(club, players):
    anna = players[0]
    for label in ("More", "Leave", "Cancel"):
        await anna.click(anna.panel, label)
    assert "7♠" in anna.panel.labels and stored(club).row.seats[0].control == "person"


async def test_ending_as_a_manager_refuses_before_it_asks(club, players):
    answer = await players[0].click(club.board(), {"custom_id": "1:end.manager:1::", "type": 2})
    assert "Only a server manager" in answer.text and "End the table" not in answer.last.labels


async def test_dropping_someone_says_what_it_does_before_it_counts(club, players):
    await club.wait(91)
    question = (await players[1].click(club.messages()[-1], "Drop for good")).last
    assert "cannot come back" in question.text and "Cancel" in question.labels and not stored(club).row.seats[0].votes


async def test_a_late_player_who_taps_the_vote_gets_their_hand_back_at_the_foot(club, players):
    anna = players[0]
    await club.wait(91)
    await anna.click(club.messages()[-1], "Computer stands in")
    assert anna.sees()[-1].id == anna.panel.id and "waiting for you" in anna.panel.text and "7♠" in anna.panel.labels


async def test_ones_own_proposal_does_not_push_ones_panel(club, players):
    anna = players[0]
    for label in ("More", "Propose to end"):
        await anna.click(anna.panel, label)
    assert ["End it" in seen.labels for seen in anna.sees()[-2:]] == [True, False] and len(private(anna)) == 1


async def test_a_vote_stands_on_the_panels_and_its_details_take_their_place(club, players):
    anna, ben, cem = players
    await club.wait(91)
    assert "Time has run out for Anna" in ben.panel.text and "Vote" not in anna.panel.labels
    for voter, label in ((ben, "Computer stands in"), (cem, "Computer stands in (1)")):
        details = (await voter.click(voter.panel, "Vote")).last
        assert len(private(voter)) == 1 and "Back" in details.labels
        await voter.click(details, label)
    assert stored(club).row.seats[0].control == "stand_in" and "Vote" not in ben.panel.labels


async def test_a_proposal_to_end_is_answered_on_the_panel_and_goes_once_it_is_refused(club, players):
    anna, ben, cem = players
    for label in ("More", "Propose to end"):
        await anna.click(anna.panel, label)
    assert "Ending the game is proposed" in ben.panel.text
    await cem.click(cem.panel, "Vote")
    for label in ("Vote", "Play on"):
        await ben.click(ben.panel, label)
    assert "8♠" in ben.panel.labels and "J♣" in cem.panel.labels and "Vote" not in cem.panel.labels


async def test_the_details_of_a_vote_that_is_over_do_not_open_again_for_the_next(club, players):
    anna, ben, cem = players
    await club.wait(91)
    await cem.click(cem.panel, "Vote")
    await anna.click(anna.panel, "7♠")
    for label in ("More", "Propose to end"):
        await ben.click(ben.panel, label)
    assert "J♣" in cem.panel.labels and "Vote" in cem.panel.labels


async def test_a_proposal_does_not_put_end_it_where_a_voter_is_about_to_tap_wait(club, players):
    _, ben, cem = players
    await club.wait(91)
    details = (await ben.click(ben.panel, "Vote")).last
    for label in ("More", "Propose to end"):
        await cem.click(cem.panel, label)
    assert details.now().labels == details.labels
    await ben.click(details, "Wait")
    assert "Ending the game is proposed" in ben.panel.text


async def test_a_vote_that_ends_gives_way_to_the_hand_and_not_to_another_vote(club, players):
    anna, ben, cem = players
    await club.wait(91)
    await ben.click(ben.panel, "Vote")
    for label in ("More", "Propose to end"):
        await cem.click(cem.panel, label)
    await anna.click(anna.panel, "7♠")
    assert "Take" in ben.panel.labels and "Ending the game is proposed" in ben.panel.text


async def test_a_panel_stays_above_a_ping_and_comes_down_once_it_would_leave_the_screen(club, with_tall_panels):
    players = with_tall_panels
    panels = [player.panel.id for player in players]
    await club.wait(31)
    assert club.pings() and [player.panel.id for player in players] == panels
    await club.wait(60)
    for player in players:
        assert [seen.id for seen in private(player)] == [player.sees()[-1].id] and player.panel.files
    anna, ben, _ = players
    await anna.click(anna.panel, "7♠")
    assert "7♠" in ben.panel.text and ben.panel.of_kind("move") and not club.pings()


async def test_a_panel_that_comes_down_after_a_long_pause_is_not_lost(club, with_tall_panels):
    ben = with_tall_panels[1]
    more = (await ben.click(ben.panel, "More")).last
    await club.wait(91)
    await club.wait(800)
    club.requests.clear()
    ben.press(more.now(), "Back")
    await club.settle()
    assert sum(request.startswith(FOLLOW_UP) for request in club.requests) == 1
    assert [seen.id for seen in private(ben)] == [ben.sees()[-1].id] and "8♠" in ben.panel.labels


async def test_a_panel_goes_only_once_the_one_below_has_arrived(club, with_tall_panels):
    ben = with_tall_panels[1]
    before = ben.panel.id
    await club.wait(89)
    with club.failing(FOLLOW_UP):
        await club.wait(1.5)
        assert "What should happen" in ben.sees()[-1].text and [seen.id for seen in private(ben)] == [before]
    await club.wait(2)
    assert [seen.id for seen in private(ben)] == [ben.sees()[-1].id]


@pytest.mark.parametrize("error", [BackendError(403, 50001, "refused"), BackendError(404, 10015, "unknown")])
async def test_a_panel_that_may_not_come_down_is_kept_current_where_it_is(club, with_tall_panels, error):
    anna, ben, _ = with_tall_panels
    before = ben.panel.id
    with club.failing(FOLLOW_UP, error):
        await club.wait(91)
        assert [seen.id for seen in private(ben)] == [before] and "Vote" in ben.panel.labels
        await anna.click(anna.panel, "7♠")
    assert "Take" in ben.panel.labels


async def test_a_panel_does_not_make_way_for_a_vote_that_has_just_ended(club):
    anna, ben = players = club.members(2)
    await deal(club, players, position(*HANDS[:2]))
    before = ben.panel.id
    await club.wait(91)
    await anna.click(anna.panel, "7♠")
    assert "Take" in ben.panel.labels and ben.panel.id == before


async def test_a_panel_that_chat_has_buried_stays_where_it_is(club, with_tall_panels):
    ben = with_tall_panels[1]
    before = ben.panel.id
    for _ in range(4):
        await ben.say(club.thread)
    await club.wait(91)
    assert ben.panel.id == before


@pytest.mark.parametrize("locale", languages())
async def test_the_vote_fits_the_last_row_of_a_practice_table(club, locale):
    await open_game(club, players := club.members(2), practice=True)
    await club.wait(91)
    table = stored(club)
    voter = next(player for player in players if not table.seat_of(player.id).late)
    last = panel_screen(table, voter.id, say_in(locale)).rows[-1]
    assert last[-1].id.kind == "ballot" and phone.fits(last)


async def test_done_takes_the_editor_away_from_below_the_lobby(club):
    anna = club.member("Anna")
    lobby = (await anna.slash("play", game="durak")).last
    editor = (await anna.click(lobby, "House rules")).last
    assert editor.now()
    anna.press(editor, "Done")
    await club.settle()
    assert editor.now() is None and "Start" in lobby.now().labels


async def test_a_notice_does_not_outstay_the_moves_after_it(club, players):
    anna, ben, _ = players
    await club.settle(*(anna.press(anna.panel, "7♠") for _ in range(2)))
    await ben.click(ben.panel, "8♠")
    assert "⚠️" in anna.panel.text
    await club.wait(9)
    assert "⚠️" not in anna.panel.text


async def test_moves_read_from_top_to_bottom_and_the_goal_stands_until_ones_first(club, players):
    anna, ben, cem = players
    assert "fool" in anna.panel.text
    await anna.click(anna.panel, "7♠")
    await ben.click(ben.panel, "8♠")
    for text in (club.board().text, anna.panel.text):
        first, second = text.splitlines()[-2:]
        assert "7♠" in first and "8♠" not in first and "8♠" in second
    assert "fool" not in anna.panel.text and "fool" in cem.panel.text


async def test_the_hash_stands_at_the_start_and_the_seed_under_more_once_it_is_over(club):
    anna, ben = club.members(2)
    place = await win(club, anna, ben)
    seed = stored(club).row.seed
    assert [fingerprint(seed) in seen.text for seen in club.messages(place)] == [True, False]
    assert not any(seed in seen.text for seen in anna.sees())
    assert re.findall("[0-9a-f]{64}", (await anna.click(anna.panel, "More")).text) == [fingerprint(seed), seed]


async def test_the_seed_is_secret_while_the_game_runs(club, players):
    seed, text = stored(club).row.seed, (await players[0].click(club.board(), "More")).text
    assert fingerprint(seed) in text and seed not in text


async def test_someone_alone_has_the_picture_once_and_others_can_watch(club):
    anna, ben = club.members(2)
    await anna.slash("play", game="durak", computer="easy")
    assert [seen.private for seen in anna.sees() if seen.files] == [True]
    watched = (await ben.click(club.board(), "Watch")).last
    assert watched.files and "Your hand" not in watched.alt
    await on_autopilot(club, [anna])
    assert [seen.private for seen in anna.sees() if seen.files] == [True]
    assert (await ben.click(club.board(), "Picture")).last.files


async def test_of_several_pings_only_one_has_buttons(club):
    anna, *others = players = club.members(4)
    await open_game(club, players, "musikclub", panels=False)
    assert [bool(ping.controls) for ping in club.pings()] == [False, False, False, True]
    last = others[-1]
    await last.click(club.pings()[-1], "My hand")
    await last.click(last.panel, {"custom_id": "1:autopilot:1::on", "type": 2})
    assert [bool(ping.controls) for ping in club.pings()] == [False, False, True]
    assert (await anna.click(club.pings()[-1], "My hand")).last.files


@pytest.mark.parametrize("language", languages())
def test_help_fits_a_phone(language):
    screen = help_screen(say_in(language))
    assert phone.height(screen) <= phone.HEIGHT and all(map(phone.fits, screen.rows))


async def test_a_replay_stays_whatever_the_others_press_and_leads_back_to_where_it_was_opened(club):
    anna, ben = players = club.members(2)
    await open_game(club, players)
    await on_autopilot(club, players)
    message = anna.panel
    for label in ("More", "Replay", "Next ›"):
        await anna.click(message.now(), label)
    for label in ("More", "Back"):
        await ben.click(ben.panel, label)
    assert "move 1 of" in message.now().text
    assert "Rematch" in (await anna.click(message.now(), "Back")).last.labels
    history = (await anna.slash("history")).last
    menu = history.controls[0]
    (game,) = await club.settle(anna.press(history, menu, [menu["options"][0]["value"]]))
    for label in ("Replay", "Next ›", "Back"):
        await anna.click(game.last.now(), label)
    assert "**A draw**" in game.last.now().text
    assert "Games of Anna" in (await anna.click(game.last.now(), "Back")).text


async def test_the_log_keeps_up_and_a_moot_question_goes(club, players):
    anna, ben, cem = players
    await club.wait(91)
    await ben.click(club.messages()[-1], "Drop for good")
    for label in ("More", "Full log"):
        await cem.click(cem.panel, label)
    await anna.click(anna.panel, "7♠")
    assert "8♠" in ben.panel.labels and "7♠" in cem.panel.text.partition("newest first")[2].splitlines()[1]


async def test_a_game_that_takes_all_five_rows_keeps_its_panel_at_a_practice_table(club, monkeypatch):
    rows = [[Button("x", ControlId("pick", 1, action=f"{row}{at}")) for at in range(3)] for row in range(5)]
    monkeypatch.setattr(type(SCREENS["durak"]), "controls", lambda *_: rows)
    anna, _ = players = club.members(2)
    place = await open_game(club, players, practice=True)
    assert (await anna.slash("hand", place)).last.labels[-3:] == ["x", "Hint", "More"]


async def test_the_host_can_take_automatic_rolls_back_during_the_game(club):
    anna, ben = club.members(2)
    lobby = (await anna.slash("play", game="ludo")).last
    for player, label in ((anna, "☐ Auto-roll"), (ben, "Join"), (anna, "Start")):
        await player.click(lobby.now(), label)
    hers, his = [(await player.click(club.board(), "More")).last for player in (anna, ben)]
    assert "on for everyone" in his.text and "☑ Auto-roll" not in his.labels
    await anna.click(hers, "☑ Auto-roll")
    assert "on for everyone" not in his.now().text and "☐ Roll for me" in his.now().labels


async def test_the_newest_recording_of_each_role_stands_above_the_board(club, monkeypatch):
    def recordings(_, event, options, say):
        role = type(event).__name__
        return [Recording(role, role, f"{role}.txt", lambda: b"x")] * (role in ("Led", "Beaten"))

    monkeypatch.setattr(type(SCREENS["durak"]), "makes_sound", True)
    monkeypatch.setattr(type(SCREENS["durak"]), "recordings", recordings)
    anna, ben, _ = players = club.members(3)
    place = await deal(club, players, position(*HANDS))
    await anna.click(anna.panel, "7♠")
    await ben.click(ben.panel, "8♠")
    _, sound, board = club.messages(place)
    assert [file["filename"] for file in sound.files] == ["Led.txt", "Beaten.txt"] and board.id == club.board().id
    club.env.backend.delete_message(place.id, sound.id)
    await club.wait(1)
    assert club.messages(place)[-1].id == board.id
    await on_autopilot(club, players)
    assert club.messages(place)[-1].files[0]["filename"] == "Led.txt"
