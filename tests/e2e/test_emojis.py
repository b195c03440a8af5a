"""The signs as application emojis."""

import re
from functools import partial

import pytest
from simcord.backend.errors import BackendError

from bot.delivery import messages
from bot.games import SCREENS
from bot.screen import MOST_TEXT, Button, ControlId, Screen
from bot.signs import Sign, spelt_out
from bot.wording import plain
from render import svg
from tests.e2e.tables import open_game

HEART = Sign("heart", "♥", partial(svg.sign_file, '<circle r="50"/>'))
UPLOADED = {"heart": "<:heart_12345678:100000000000000001>"}


@pytest.fixture
def only_durak(monkeypatch):
    """Its signs and the seats', and no sprites warmed."""
    for key, screens in SCREENS.items():
        monkeypatch.setattr(type(screens), "warm_up", lambda _: ())
        monkeypatch.setattr(type(screens), "signs", screens.signs if key == "durak" else ())


def uploads(club):
    return [request for request in club.requests if re.fullmatch(r"POST /applications/\d+/emojis", request)]


def has_emojis(panel):
    return any("emoji" in control and control["emoji"]["id"] for control in panel.controls)


@pytest.mark.with_art
async def test_signs_are_uploaded_once_and_again_only_when_changed(only_durak, club, monkeypatch):
    anna, ben = club.members(2)
    await open_game(club, [anna, ben])
    assert has_emojis(anna.panel) and re.search(r"<:seat_\d_\w{8}:\d+>", club.board().text)
    await club.restart()
    await anna.click(anna.panel, "↻")
    assert not uploads(club) and has_emojis(anna.panel)
    first, *rest = SCREENS["durak"].signs
    monkeypatch.setattr(type(SCREENS["durak"]), "signs", [Sign(first.name, first.plain, HEART.draw), *rest])
    await club.restart()
    assert len(uploads(club)) == 1


@pytest.mark.with_art
@pytest.mark.parametrize("status", [503, 403, 400])
async def test_plain_signs_serve_while_uploads_fail(only_durak, club, status):
    anna, ben = club.members(2)
    club.env.backend.application_emojis.clear()
    with club.failing("POST .*/emojis", BackendError(status, 0, "no")):
        await club.restart()
        await open_game(club, [anna, ben])
        assert (
            not has_emojis(anna.panel) and "<:" not in anna.panel.text and re.match(r"\w+[♠♣♥♦]", anna.panel.labels[0])
        )
    await club.wait(60)
    await anna.click(anna.panel, "↻")
    assert has_emojis(anna.panel) == (status == 503)


@pytest.mark.with_art
async def test_an_emoji_deleted_by_the_bots_owner_costs_no_message_and_comes_back(only_durak, club):
    anna, ben = club.members(2)
    club.env.backend.application_emojis.clear()
    await open_game(club, [anna, ben])
    assert anna.panel.files and not has_emojis(anna.panel)
    await club.wait(601)
    await anna.click(anna.panel, "↻")
    assert has_emojis(anna.panel)


def test_a_user_cannot_write_a_sign():
    typed = plain(f"I {HEART} you")
    assert spelt_out(typed, UPLOADED) == typed


async def test_emojis_that_would_overfill_a_message_stay_plain():
    count = MOST_TEXT // 4
    assert messages.to_send(Screen(f"{HEART}" * count), UPLOADED)["content"] == "♥" * count


async def test_an_emoji_takes_the_plain_signs_place_in_a_label():
    screen = Screen(HEART.after("8", "`8♥`"), [[Button("8♥", ControlId("move"), sign=HEART)]])
    looks = [messages.to_send(screen, emojis) for emojis in (UPLOADED, {})]
    assert [(look["content"], look["view"].to_components()[0]["components"][0].get("label")) for look in looks] == [
        ("8" + UPLOADED["heart"], "8"),
        ("`8♥`", "8♥"),
    ]
