"""Der Musikclub, through commands and clicks."""

import re
from random import Random
from threading import Event

import pytest

from tests.e2e.tables import deal, moves_made, open_game, play_out
from tests.positions import musikclub

pytestmark = pytest.mark.slow

NEARLY_FULL = "sC.0.1.2 aE.0.1.5 tC.0.0.1 sG.1.1.2 aG.1.1.2 tGloop.1.0.4"


def sounds(club):
    return [file["filename"] for seen in club.messages() for file in seen.files if not file["filename"].endswith("png")]


@pytest.mark.parametrize("count", [2, 4])
async def test_a_whole_night_ends_with_the_set_and_a_rematch(club, count):
    players = club.members(count)
    await open_game(club, players, "musikclub")
    result = await play_out(club, players, Random(count))
    assert ("night!" in result.text or "Stalemate" in result.text) and sounds(club) == ["set.mp3", "set.mid"]
    for player in players:
        await player.click(result, "Rematch")
    assert "to pick sleeves" in club.board().text


async def test_sleeves_are_picked_in_two_clicks_at_once_and_unseen(club):
    anna, ben = players = club.members(2)
    await open_game(club, players, "musikclub")
    await anna.click(anna.panel, "🦆 Duck")
    await ben.click(ben.panel, "Let chance pick")
    await anna.click(anna.panel, "🔁 Loop")
    assert moves_made(club)[1] == (0, "pick.duck.loop") and "Your hand" in anna.panel.alt
    log = await ben.click((await ben.click(club.board(), "More")).last, "Full log")
    assert "Duck" not in log.text + club.board().text + club.board().alt


async def test_the_picture_forecasts_and_each_full_chord_replaces_the_clip(club):
    anna, _ = players = club.members(2)
    await deal(club, players, musikclub("bC bG aA sAdrop", NEARLY_FULL, dice=(1, 3)), "musikclub")
    assert (
        "Soprano A Drop 6, +1 crowd, die too low; " in anna.panel.alt and "🎤 Soprano A Drop" not in anna.panel.labels
    )
    await anna.click(anna.panel, "🎸 Bass C")
    assert "Bar 1, +1 crowd, full chord, 1: ahead by 1, 3: ahead by 3" in anna.panel.alt
    await anna.click(anna.panel, "Bar 1 with 3")
    (first,) = (seen for seen in club.messages() if "latest full chord" in seen.text)
    clip, posted = first.files[0]["id"], len(club.messages())
    await anna.click(anna.panel, "🎸 Bass G in bar 2")
    assert first.now().files[0]["id"] != clip and len(club.messages()) == posted and sounds(club) == ["mix.mp3"]


async def test_a_record_with_one_way_is_played_in_one_tap(club):
    anna, _ = players = club.members(2)
    await deal(club, players, musikclub("sD bC", dice=(1, 3)), "musikclub")
    await anna.click(anna.panel, "🎤 Soprano D in bar 2 with 3")
    assert moves_made(club) == [(0, "sD.1.3")] and "☐ Quick end" not in anna.panel.labels


async def test_an_empty_turn_is_waited_for_until_quick_end_is_on_which_is_remembered(club):
    anna, _ = players = club.members(2)
    await deal(club, players, musikclub("sAdrop", dice=(1, 3)), "musikclub")
    await club.wait(20)
    assert not moves_made(club) and "End turn" in anna.panel.labels
    await anna.click(anna.panel, "☐ Quick end")
    assert moves_made(club) == [(0, "stop")]
    await deal(club, players, musikclub("sD sAdrop", dice=(1, 3)), "musikclub", pace="relaxed")
    assert not moves_made(club, 2)
    await anna.click(anna.panel, "🎤 Soprano D in bar 2 with 3")
    assert moves_made(club, 2) == [(0, "sD.1.3"), (0, "stop")] and "ends by itself" in anna.panel.text


async def test_alone_an_empty_turn_ends_by_itself(club):
    (anna,) = players = club.members(1)
    await deal(club, players, musikclub("sD sAdrop", dice=(1, 3)), "musikclub", computers=1)
    await anna.click(anna.panel, "🎤 Soprano D in bar 2 with 3")
    assert moves_made(club)[:2] == [(0, "sD.1.3"), (0, "stop")]


async def test_with_music_off_only_listen_plays(club):
    anna, _ = players = club.members(2)
    lobby = (await anna.slash("play", game="musikclub")).last
    await anna.click((await anna.click(lobby, "House rules")).last, "☑ Music")
    await anna.click(lobby.now(), "Add computer")
    await anna.click(lobby.now(), "Start")
    await anna.click((await anna.click(club.board(), "More")).last, "☐ Autopilot")
    await club.wait(120)
    heard = (await players[1].click(club.board(), "Listen")).last
    assert heard.private and heard.files[0]["filename"] == "set.mp3" and not sounds(club)


@pytest.mark.parametrize("trouble", ["fails", "hangs"])
async def test_a_night_goes_on_when_making_sound(club, monkeypatch, trouble):
    tries, released = [], Event()

    def make(music):
        tries.append(music)
        if trouble == "hangs":
            released.wait()
        raise OSError("no sound")

    monkeypatch.setattr("render.musikclub.sound.to_mp3", make)
    monkeypatch.setattr("bot.tables.sounds.TIME_LIMIT", 0.2)
    anna, _ = players = club.members(2)
    await deal(club, players, musikclub("bC bG", NEARLY_FULL, round_=7), "musikclub")
    try:
        await anna.click((await anna.click(anna.panel, "🎸 Bass C")).last, "Bar 1 with 3")
        assert len(tries) == 2 and any("could not make the sound" in seen.text for seen in club.messages())
        assert "Rematch" in (await play_out(club, players, Random(0))).labels
    finally:
        released.set()


async def test_pressing_what_the_tips_and_hints_name_wins_the_lesson(club):
    anna = club.member("Anna")
    panel = (await anna.slash("learn", game="musikclub")).last
    for _ in range(40):
        if "wins the night" in panel.now().text:
            break
        if "Press **" not in panel.now().text:
            await anna.click(panel.now(), "Hint")
        for named in re.search(r"(?:Press|Hint:) \*\*(.+?)\*\*", panel.now().text)[1].split(", "):
            await anna.click(panel.now(), next(label for label in panel.now().labels if label.endswith(named)))
        if not panel.now().of_kind("move"):
            await club.wait(10)
    assert "Anna wins the night" in panel.now().text
