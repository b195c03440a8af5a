"""/settings, and who reads what in which language."""

import re
from random import Random

import pytest

from bot.demo.language import speaking
from tests.e2e.pads import sheet, start_pad
from tests.e2e.tables import open_game, stored, take_a_step, win

CHANNELS = "Limit tables to some channels"


@pytest.fixture
async def boss(club):
    boss = club.member("Boss", manager=True)
    boss.form = (await boss.slash("settings")).last
    return boss


async def pick_channels(club, boss, *channels):
    form = boss.form.now()
    await club.settle(boss.press(form, CHANNELS, [str(channel.id) for channel in channels]))
    return form.now()


async def test_only_a_manager_can_change_settings(club, boss):
    anna = club.member("Anna")
    own = (await anna.slash("help")).last
    forged = {"custom_id": "1:settings:0::pace", "type": 3}
    assert "Only a server manager" in (await club.settle(anna.press(own, forged, ["relaxed"])))[0].text
    assert boss.form.private and "**Default pace:** Live" in (await boss.slash("settings")).text


async def test_the_default_pace_lasts_and_a_table_may_differ(club, boss):
    await boss.select(boss.form, "Pace", "Relaxed")
    await club.restart()
    await boss.slash("play", game="durak")
    await boss.slash("play", game="durak", pace="live")
    assert [stored(club, number).row.pace for number in (1, 2)] == ["relaxed", "live"]


async def test_tables_open_only_in_the_chosen_channels_and_their_threads(club, boss):
    anna, quiet = club.member("Anna"), club.guild.create_text_channel("quiet")
    assert f"in <#{club.channel.id}>" in (await pick_channels(club, boss, club.channel)).text
    for command, options in (("play", {"game": "ludo"}), ("tournament", {"game": "ludo"}), ("doko start", {})):
        assert f"played in <#{club.channel.id}>" in (await anna.slash(command, quiet, **options)).text
    assert "Join" in (await anna.slash("play", club.new_thread(), game="ludo")).last.labels
    assert "any channel" in (await pick_channels(club, boss)).text
    assert "Join" in (await boss.slash("play", quiet, game="ludo")).last.labels


async def test_a_deleted_channel_is_no_longer_among_them(club, boss):
    await pick_channels(club, boss, doomed := club.guild.create_text_channel("doomed"))
    club.env.backend.delete_channel(doomed.id)
    await club.settle()
    assert "any channel" in (await boss.slash("settings")).text


async def test_it_names_the_permissions_that_the_bot_lacks_here(club, boss):
    assert "every permission" in boss.form.text
    club.deny("attach_files", "create_public_threads")
    assert "lack **Create Public Threads** and **Attach Files**" in (await boss.slash("settings")).text


async def test_the_servers_language_changes_what_is_open_and_leaves_private_messages_alone(club, boss):
    anna, ben = club.members(2)
    ended = await win(club, anna, ben)
    thread = await open_game(club, [anna, ben], pace="relaxed")
    pad = await start_pad(club, anna)
    await boss.select(boss.form, "Language", "Deutsch")
    assert "Mehr" in club.board(thread).labels and "Mehr" in sheet(club, pad).labels and "↻" in anna.panel.labels
    await anna.click(club.board(ended), "Rematch")
    assert "Beitreten" in club.lobby(ended).labels
    await boss.select(boss.form.now(), "Language", "As set in Discord")
    assert "More" in club.board(thread).labels


async def test_a_german_players_panel_is_german_with_german_cards_under_an_english_board(club):
    anna, ben = players = club.members(2)
    thread = await open_game(club, players)
    with speaking("de", "en-US"):
        await anna.slash("hand", thread)
        assert "`/spielen`" in (await anna.slash("help")).text
    assert "Mehr" in anna.panel.labels and "More" in ben.panel.labels and "More" in club.board().labels
    hand = stored(club).state.hands[0]
    letters = {{"J": "B", "Q": "D"}.get(card.face, card.face) + card.suit.symbol for card in hand}
    assert letters <= set(anna.panel.labels) and letters <= set(re.findall(r"\w+[♣♦♠♥]", anna.panel.alt))


async def test_the_log_shows_no_card_and_no_token_even_at_debug(club, caplog, errors, monkeypatch):
    caplog.set_level("DEBUG", "bot")
    players, rng = club.members(2), Random(0)
    await open_game(club, players)
    for _ in range(5):
        await take_a_step(club, players, rng)
    monkeypatch.setattr("bot.tables.moves.play", lambda *_: 1 / 0)
    player = next(player for player in players if player.panel.of_kind("move"))
    reference = re.search(r"`(\w{8})`", (await player.click(player.panel, player.panel.of_kind("move")[0])).text)[1]
    assert f"Error {reference} while answering a click on move of table 1" in errors.take()[0]
    assert not re.search(r"simcord_interaction|[♣♦♠♥]|\b(10|[6-9JQKA])[CDSH]\b|Suit\.", caplog.text)
