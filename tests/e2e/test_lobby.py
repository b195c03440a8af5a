"""From /play to the deal."""

import pytest

from tests.e2e.tables import deal, open_game, stored, turn_to
from tests.positions import position


async def test_play_posts_a_lobby_with_a_thread_and_the_start_calls_the_players_there(club):
    anna, ben = club.members(2)
    lobby = (await anna.slash("play", game="durak", name="Friday *night* @everyone")).last
    assert not lobby.private and lobby.labels == [
        "Join",
        "Leave",
        "Call me",
        "Invite",
        "Add computer",
        "Rules",
        "Learn",
        "House rules",
        "Options",
        "Start",
    ]
    for expected in (r"Friday \*night\*", "**Anna** · host · first game", "5 free seats", "about 8 minutes"):
        assert expected in lobby.text
    assert (club.thread.id, club.thread.name) == (lobby.id, "Friday *night* @everyone")

    await ben.click(lobby, "Join")
    answer = await anna.click(lobby.now(), "Start")
    assert club.thread.mention in answer.text
    assert lobby.now().control("Go to the table")["url"].endswith(f"/{club.guild.id}/{club.thread.id}")
    assert club.notified()[1] == [anna.id, ben.id]
    assert club.board(club.thread).labels == ["My hand", "More"]


async def test_in_a_thread_the_table_is_played_right_there_and_one_place_holds_one_table(club):
    anna, ben, cem = club.members(3)
    thread = club.new_thread()
    await open_game(club, [anna, ben], place=thread, panels=False)
    assert club.board(thread) and len(club.channel.threads) == 1
    assert anna.sees(thread)[-1].id == anna.panel.id, "whoever starts gets their panel below the board"
    assert "one place holds one table" in (await cem.slash("play", thread, game="durak")).text


async def test_without_leave_to_start_a_thread_the_table_is_played_in_the_channel(club):
    club.deny("create_public_threads")
    await open_game(club, club.members(2), place=club.channel)
    assert club.board(club.channel) and not club.channel.threads


async def test_at_the_thread_cap_the_table_is_played_in_the_channel(club):
    club.env.inject_error("POST", "/channels/*/messages/*/threads", status=400, code=160006)
    await open_game(club, club.members(2), place=club.channel)
    assert club.board(club.channel) and not club.channel.threads


@pytest.mark.parametrize(
    ("permission", "name"),
    [("attach_files", "Attach Files"), ("send_messages", "Send Messages"), ("view_channel", "View Channel")],
)
async def test_a_missing_permission_is_named_before_a_table_opens(club, permission, name):
    club.deny(permission)
    anna = club.member("Anna")
    assert f"**{name}**" in (await anna.slash("play", game="durak")).text
    assert "no table" in (await anna.slash("tables")).text and not club.messages()


async def test_only_the_host_sets_options_removes_players_and_starts(club):
    anna, ben, cem = club.members(3)
    lobby = (await anna.slash("play", game="durak")).last
    assert "needs 2 players" in (await anna.click(lobby, "Start")).text
    await ben.click(lobby, "Join")
    assert "already have a seat" in (await ben.click(lobby, "Join")).text
    for label in ("Options", "Start", "Add computer"):
        assert "Only the host" in (await ben.click(lobby.now(), label)).text
    assert "no seat" in (await cem.click(lobby, "Leave")).text

    form = (await anna.click(lobby, "Options")).last
    await anna.select(form.now(), "Pace", "Relaxed")
    await anna.select(form.now(), "Remove a player", "Ben")
    assert "24 hours" in lobby.now().text and "Ben" not in lobby.now().text


async def test_a_full_table_starts_by_itself_and_a_late_join_is_refused(club):
    host, *guests, late = club.members(7)
    lobby = (await host.slash("play", game="durak")).last
    answers = await club.settle(*(guest.press(lobby, "Join") for guest in (*guests, late)))
    assert len(stored(club).row.seats) == 6 and club.board()
    assert "already started" in answers[-1].text


async def test_a_double_click_adds_one_computer(club):
    anna = club.member("Anna")
    lobby = (await anna.slash("play", game="durak")).last
    await club.settle(anna.press(lobby, "Add computer"), anna.press(lobby, "Add computer"))
    assert len(stored(club).row.seats) == 2 and "**Computer** · normal" in lobby.now().text


async def test_the_next_player_becomes_host_and_an_empty_lobby_closes(club):
    anna, ben = club.members(2)
    lobby = (await anna.slash("play", game="durak")).last
    await anna.click(lobby, "Add computer")
    await ben.click(lobby, "Join")
    await anna.click(lobby, "Leave")
    assert "**Ben** · host" in lobby.now().text
    await ben.click(lobby, "Leave")
    assert "everyone left" in lobby.now().text and not lobby.now().controls
    assert "has closed" in (await anna.click(lobby, "Join")).text


async def test_an_idle_lobby_closes_even_across_a_restart(club):
    anna, ben = club.members(2)
    lobby = (await anna.slash("play", game="durak")).last
    await club.wait(3000)
    await club.restart()
    await ben.click(lobby, "Join")
    await club.wait(3000)
    assert "Start" in lobby.now().labels
    await club.restart()
    await club.wait(900)
    assert "nothing happened" in lobby.now().text


async def test_names_are_unique_among_open_tables(club):
    anna, ben, cem = club.members(3)
    await anna.slash("play", game="durak", name="Café  Nº 1 🎲")
    assert "already called" in (await ben.slash("play", game="durak", name="CAFÉ nº 1 🎲")).text
    await ben.slash("play", game="durak")
    await cem.slash("play", game="durak", name="   ")
    assert [thread.name for thread in club.channel.threads] == ["Café Nº 1 🎲", "Durak 1", "Durak 2"]


async def test_one_live_table_each_with_a_link_and_an_offer_to_leave(club):
    anna, ben, cem = club.members(3)
    first = await open_game(club, [anna, ben])
    lobby = (await cem.slash("play", game="durak")).last
    refusal = await anna.click(lobby, "Join")
    assert first.mention in refusal.text and "Anna" not in lobby.now().text
    assert not (await anna.slash("play", game="durak", pace="relaxed")).last.private
    assert "Your hand" in (await anna.slash("play", game="durak", computer="normal")).last.alt

    question = await anna.click(refusal.last, "Leave that table")
    await anna.click(question.last, "Leave for good")
    await anna.click(lobby, "Join")
    assert "Anna" in lobby.now().text


async def test_a_table_cannot_turn_live_under_someone_who_sits_at_a_live_one(club):
    anna, ben = club.members(2)
    await ben.slash("play", game="durak")
    lobby = (await anna.slash("play", game="durak", pace="relaxed")).last
    await ben.click(lobby, "Join")
    form = (await anna.click(lobby, "Options")).last
    assert "**Ben** already sits" in (await anna.select(form, "Pace", "Live")).text


async def test_tables_lists_ones_own_first_and_pages_the_rest(club):
    anna, ben = club.members(2)
    for _ in range(8):
        await anna.slash("play", game="durak", pace="relaxed")
    await ben.slash("play", game="durak", computer="normal", name="Mine")
    listing = (await ben.slash("tables")).last
    assert listing.private and listing.text.index("Mine") < listing.text.index("Tables to join")
    assert "You have a seat" in (await ben.click((await ben.click(listing, "Next ›")).last, "Join Durak 8")).text
    assert "Mine" not in (await anna.slash("tables")).text


async def test_play_something_else_keeps_the_seats_and_waits_for_everyone(club):
    anna, ben, cem = club.members(3)
    thread = await finish(club, anna, ben)
    assert "no seat" in (await cem.click(club.board(), "Rematch")).text
    menu = (await ben.click(club.board(), "Play something else")).last
    await ben.select(menu, "Pick a game", "Durak")
    lobby = club.lobby(thread)
    assert "**Ben** · host" in lobby.text and "invited" in lobby.text
    assert "as soon as everyone has accepted" in (await ben.click(lobby, "Start")).text
    await anna.click(lobby, "Join")
    assert "My hand" in club.board(thread).labels


async def test_help_and_rules_are_private_and_rules_know_the_table(club):
    anna = club.member("Anna")
    assert "`/play`" in (await anna.slash("help")).text
    page = (await anna.click((await anna.slash("rules")).last, "Durak rules")).last
    assert "Quick pass" in (await turn_to(anna, page, "Passing")).text
    assert "not playing anywhere" in (await anna.slash("hand")).text
    await anna.slash("play", game="durak")
    assert "The idea" in (await anna.slash("rules", club.thread)).text
    assert "not started yet" in (await anna.slash("hand")).text


async def finish(club, anna, ben):
    thread = await deal(club, [anna, ben], position("9♠", "10♠"))
    await anna.click(anna.panel, "9♠")
    await ben.click(ben.panel, "10♠")
    return thread


async def test_a_rematch_that_its_only_taker_leaves_frees_the_place(club):
    anna, ben = club.members(2)
    thread = await finish(club, anna, ben)
    await anna.click(club.board(), "Rematch")
    await anna.click(club.lobby(), "Leave")
    assert "Start" in (await anna.slash("play", thread, game="durak")).last.labels


async def test_a_rematch_lobby_counts_as_a_live_table_even_for_one(club):
    anna, ben, cem = club.members(3)
    thread = await deal(club, [anna, ben], position("9♠", "10♠"))
    await ben.click((await ben.click((await ben.click(ben.panel, "More")).last, "Leave")).last, "Leave for good")
    await anna.click(anna.panel, "9♠")
    await club.wait(2)
    await open_game(club, [anna, cem])
    assert "one live table" in (await anna.click(club.board(thread), "Rematch")).text


async def test_an_old_result_stays_where_it_is(club):
    anna, ben = club.members(2)
    await deal(club, [anna, ben], position("9♠", "10♠"))
    stale = anna.panel
    await anna.click(stale, "9♠")
    await ben.click(ben.panel, "10♠")
    result = club.board()
    await club.wait(3600)
    await club.restart()
    await anna.click(stale, "↻")
    assert club.board().id == result.id
