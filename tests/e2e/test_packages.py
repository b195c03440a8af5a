"""Games that come from other packages, sound and unsound."""

import json
import sys
from random import Random

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.demo.language import speaking
from bot.games import SCREENS
from engine.registry import GAMES, MOST_GAMES, found
from tests.e2e.tables import on_autopilot, open_game, play_out, stored, to_the_champion
from tests.packages import EXAMPLE_GAMES, installed

pytestmark = pytest.mark.slow

OTHERS = {"tally": "tests.games:TALLY", "many": "tests.games:MANY_OPTIONS"}


@pytest.fixture
def packages(tmp_path):
    with installed(tmp_path / "site", EXAMPLE_GAMES | OTHERS):
        yield


def stammtisch(*arguments):
    return " ".join(CliRunner().invoke(app, arguments).output.split())


async def test_an_installed_game_has_all_that_a_table_offers(packages, club, tmp_path):
    anna, ben, cem = players = club.members(3)
    await open_game(club, [anna, ben], "matches", rules="pub")
    assert club.board().alt == "21 matches" and "Matches: 21 · Last one loses" in club.board().text
    result = await play_out(club, [anna, ben], Random(0))
    assert "**Matches 1**" in (await ben.slash("history")).text and "played 1" in (await ben.slash("stats")).read
    (winner,) = (name for name in ("Anna", "Ben") if f"{name} wins" in result.text)
    assert f"1. {winner}: Rating" in (await cem.slash("leaderboard", game="matches")).read
    (tmp_path / "game.json").write_bytes(
        (await anna.click((await anna.click(result, "More")).last, "Download")).last.file
    )
    assert "follow from the seed" in stammtisch("verify", str(tmp_path / "game.json"))

    def notice():
        return next(seen for seen in club.messages(club.channel) if seen.text.startswith("### Matches tournament\n"))

    await cem.slash("tournament", game="matches")
    for player in (anna, ben):
        await player.click(notice(), "Sign up")
    await cem.click(notice(), "Start")
    await club.wait(1)
    assert await to_the_champion(club, players, notice)


def test_and_the_arena(packages):
    figures = json.loads(
        stammtisch(
            "arena",
            "matches",
            "--players",
            "perfect,hasty",
            "--preset",
            "pub",
            "--option",
            "matches=30",
            "--games",
            "20",
            "--json",
        )
    )
    assert figures["score"] == [1, 0]


async def test_help_gives_a_fixed_number_of_seats_once(packages, club, monkeypatch):
    monkeypatch.setattr("bot.cogs.guide.MOST_LISTED", 10)
    (anna,) = club.members(1)
    text = (await anna.slash("help")).text
    assert "**Matches** for 2," in text and "**Doppelkopf** for 4 to 5" in text


async def test_it_brings_its_own_translations_and_they_stay_its_own(packages, club):
    (anna,) = club.members(1)
    (play,) = (command for command in club.env.backend.commands[None].values() if command["name"] == "play")
    assert {"de": "Streichhölzer"} in [choice["name_localizations"] for choice in play["options"][0]["choices"]]
    with speaking("de", "de"):
        lobby = (await anna.slash("play", game="matches", rules="Wie in der Kneipe")).last
        assert "Aufs letzte kommt es an" in lobby.text and "**Letztes verliert**" in lobby.text
        seats = (await anna.click((await anna.click(lobby, "Optionen")).last, "Plätze")).last
        await anna.select(seats, seats.of_kind("computer")[0]["placeholder"], "perfekt")
        panel = (await anna.slash("hand", club.thread)).last
        assert "Mein Zug" in club.board().labels and "Nimm 2" in panel.labels and "Mehr" in panel.labels
        assert "nahm das letzte" in (await play_out(club, [anna], Random(0))).text
        assert (
            "### Matches" not in (await anna.slash("help")).text
            and "Streichhölzer: " in (await anna.slash("stats")).read
        )
        assert "Take one to three in turn" in (await anna.slash("play", game="many")).last.text


async def test_any_level_names_work(packages, club):
    (anna,) = club.members(1)
    suggested = await anna.actor.autocomplete(club.channel, "play", "computer", "", game="matches")
    assert [choice["value"] for choice in suggested] == ["hasty", "perfect"]
    assert "It has: hasty, perfect" in (await anna.slash("play", game="matches", computer="genius")).text
    for number, (game, asked, level) in enumerate(
        [("durak", "hard", "hard"), ("matches", "easy", "hasty"), ("matches", "hard", "perfect")], 1
    ):
        await anna.slash("play", game=game, computer=asked)
        assert stored(club, number).row.seats[1].level == level
    await club.wait(5)
    await anna.click(anna.panel, "Hint")
    assert "Hint: **Take" in anna.panel.text
    await on_autopilot(club, [anna])
    assert "**Computer** (perfect)" in club.board().text

    lobby = (await anna.slash("play", game="tally")).last
    await anna.click(lobby, "Add computer")
    await on_autopilot(club, [anna])
    assert "(the only one)" in club.board().text


async def test_the_editor_pages_and_takes_numbers_from_a_menu_or_a_form(packages, club):
    (anna,) = club.members(1)
    lobby = (await anna.slash("play", game="many")).last
    editor = (await anna.click(lobby, "House rules")).last
    for typed in ("46", "x", ""):
        answer = await anna.submit(await anna.click(editor, "Matches: 15 ▾"), value=typed)
        assert "nothing has changed. A whole number from 5 to 45." in answer.text
    await anna.submit(await anna.click(editor, "Matches: 15 ▾"), value=" 45")
    for label in ("1/3 ›", "☐ Rule9", "2/3 ›", "☐ Rule19", "Deals: 8 ▾"):
        await anna.click(editor.now(), label)
    await anna.select(editor.now(), "Deals", "48")
    await anna.click(editor.now(), "3/3 ›")
    assert "Matches: 45 ▾" in editor.now().labels
    assert all(words in lobby.now().text for words in ("Matches: 45", "Rule9", "Rule19", "Deals: 48"))


async def test_an_action_that_keeps_the_turn_leaves_the_clock_alone(packages, club):
    anna, _ = players = club.members(2)
    await open_game(club, players, "tally")
    await club.wait(60)
    await anna.click(anna.panel, "Knock")
    await club.wait(35)
    assert "ran out" in club.board().text


async def test_a_game_that_ends_early_counts_its_points_so_far(packages, club):
    anna, ben = players = club.members(2)
    for _ in range(2):
        await open_game(club, players, "tally")
        for player in players:
            await player.click(player.panel, "Draw")
        await anna.click((await anna.click(club.board(), "More")).last, "Propose to end")
        proposal = club.messages(club.thread)[-1]
        assert "The standings so far count" in proposal.text
        await ben.click(proposal, "End it")
    assert "`1.` **Anna** · 10\n`2.` **Ben** · 7" in club.board().text
    assert (
        "1. Anna: Points +20, Games 2. 2. Ben: Points +14"
        in (await ben.slash("leaderboard", game="tally", period="month")).read
    )
    assert "+7, place 2" in (await ben.slash("history")).text


async def test_there_too_whoever_has_left_comes_last(packages, club):
    anna, ben = players = club.members(2)
    await open_game(club, players, "tally")
    await anna.click(anna.panel, "Draw")
    await anna.click(club.board(), {"custom_id": "1:leave:1::sure", "type": 2})
    await club.member("Boss", manager=True).click(club.board(), {"custom_id": "1:end.manager:1::sure", "type": 2})
    assert "`1.` **Ben** · 0\n`2.` **Anna** · 10" in club.board().text
    assert "place 1" in (await ben.slash("history")).text


async def test_a_game_whose_standings_or_statistics_fail_takes_nothing_else_with_it(
    packages, club, errors, monkeypatch
):
    anna, _ = players = club.members(2)
    await open_game(club, players, "tally")
    await play_out(club, players, Random(0))
    monkeypatch.setitem(vars(GAMES["tally"]), "so_far", lambda state: 1 / 0)
    monkeypatch.setattr(SCREENS["tally"], "feats", lambda *_: 1 / 0)
    assert "played 1" in (await anna.slash("stats")).read
    await anna.slash("play", game="tally", computer="easy")
    await anna.click(club.board(), {"custom_id": "1:leave:2::sure", "type": 2})
    assert stored(club, 2).row.status == "closed" and len(errors.take()) == 2


@pytest.fixture
def a_hundred(tmp_path):
    """With our own, one game more than the limit. The last of them is game196."""
    numbers = range(196 - MOST_GAMES + len(GAMES), 197)
    with installed(tmp_path / "site", {f"game{number}": f"tests.games:game{number}" for number in numbers}):
        yield


async def test_a_hundred_games_fit_every_command_and_one_more_is_named(errors, a_hundred, club):
    assert len(GAMES) == MOST_GAMES and "game196 of the package test-games" in errors.take()[0]
    anna, ben = club.members(2)
    assert len(await anna.suggestions(club.channel, "play", "game", "")) == 25
    assert await anna.suggestions(club.channel, "leaderboard", "game", "game 195") == ["game195"]
    assert "no game called **chess**" in (await anna.slash("play", game="chess")).text
    assert "did not load" in (await anna.slash("play", game="game196")).text
    await open_game(club, [anna, ben], "game195")
    result = await play_out(club, [anna, ben], Random(0))
    assert "Game 195" in (await ben.slash("history", game="game195")).text
    for screen in (
        (await anna.slash("help")).last,
        (await anna.slash("rules")).last,
        (await anna.click(result, "Play something else")).last,
    ):
        assert sum(len(menu.get("options", ())) for menu in screen.controls) == 100
        await anna.select(screen, screen.labels[3], "Ludo")
        assert "### Ludo" in screen.now().text or "### Ludo" in club.lobby().text


BROKEN = {
    "raises": ("raise RuntimeError('no luck')", "RuntimeError: no luck, at line 1 of"),
    "exits": ("raise SystemExit(3)", "SystemExit: 3"),
    "lacks a library": ("import no_such_library", "No module named 'no_such_library'"),
    "is no package": ("PACKAGE = 3", "is no GamePackage"),
    "is misnamed": ("from tests.games import TALLY as PACKAGE", "must be named for its key, tally"),
    "looks at the others": ("from engine.registry import GAMES\nGAMES['durak']", "while it is being imported"),
    "is unsound": ("from tests.games import variant\nPACKAGE = variant(players={})", "1 to 8 levels"),
}


@pytest.mark.parametrize(("source", "cause"), BROKEN.values(), ids=BROKEN)
def test_a_game_that_fails_to_load_is_named_by_the_commands(tmp_path, source, cause, monkeypatch):
    (tmp_path / "broken_game.py").write_text(source)
    monkeypatch.setitem(sys.modules, "broken_game", None)
    del sys.modules["broken_game"]
    with installed(tmp_path, {"matches": "broken_game:PACKAGE"}):
        assert list(GAMES) == ["arboretum", "doppelkopf", "durak", "ludo", "musikclub"]
        for told in (stammtisch("doctor"), stammtisch("arena", "matches")):
            assert "The game matches of the package test-games did not load" in told and cause in told


def test_no_package_can_take_the_key_of_another(tmp_path):
    with installed(tmp_path, {"durak": "tests.games:TALLY"}, "a-first-in-the-alphabet"):
        assert GAMES["durak"].seats[-1] == 6 and "another package has" in str(found().failures[0])


async def test_its_tables_are_suspended_until_it_loads_again_and_all_else_runs(packages, club, errors, tmp_path):
    anna, ben = players = club.members(2)
    thread = await open_game(club, players, "matches")
    with installed(tmp_path / "site", {"matches": "stammtisch_matches:GONE"}):
        await club.restart()
        assert "The game matches of the package test-games did not load" in errors.take()[0]
        assert "its game, matches, did not load" in (await anna.slash("hand", thread)).text
        await ben.slash("play", game="durak", computer="easy")
        assert "Your hand" in ben.panel.alt
        await club.wait(600)
    with installed(tmp_path / "site", EXAMPLE_GAMES):
        await club.restart()
        assert "ran out" not in club.board(thread).text
        await on_autopilot(club, players, thread)
