"""The game in docs/adding-a-game.md is the one in examples/, and the game of the first guide still works."""

import ast
import re
import sys
from pathlib import Path
from random import Random
from types import ModuleType

import pytest

import stammtisch
from bot.screens import SCREENS
from engine.registry import GAMES
from stammtisch.conformance import cases
from stammtisch_matches import PACKAGE
from tests.e2e.tables import open_game, play_out
from tests.packages import EXAMPLE

GUIDE = Path(__file__).parents[2] / "docs" / "adding-a-game.md"
RELEASED_GUIDE = Path(__file__).parents[1] / "fixtures" / "released_guide.md"


def files_in(guide):
    return dict(re.findall(r"```(?:python|toml)\n# (\S+)\n(.*?)```", guide.read_text(encoding="utf-8"), re.DOTALL))


def test_the_guide_shows_each_file_of_the_example_as_it_is():
    sources = [EXAMPLE / "pyproject.toml", *EXAMPLE.glob("*/*.py")]
    assert files_in(GUIDE) == {file.relative_to(EXAMPLE).as_posix(): file.read_text() for file in sources}


def test_the_example_imports_only_stammtisch():
    nodes = [node for file in EXAMPLE.glob("stammtisch_matches/*.py") for node in ast.walk(ast.parse(file.read_text()))]
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom)]
    assert not any(isinstance(node, ast.Import) for node in nodes)
    assert {node.module.partition(".")[0] for node in imports} - sys.stdlib_module_names == {
        "stammtisch",
        "stammtisch_matches",
    }
    assert {name.name for node in imports if node.module == "stammtisch" for name in node.names} <= {
        *stammtisch.__all__
    }


@pytest.mark.parametrize("case", cases(PACKAGE), ids=str)
def test_the_example_conforms(case):
    case.run()


@pytest.fixture
def released_game(monkeypatch):
    for path, source in files_in(RELEASED_GUIDE).items():
        module = ModuleType(path.removesuffix(".py").replace("/", "."))
        monkeypatch.setitem(sys.modules, module.__name__, module)
        exec(source, vars(module))
    screens = sys.modules["bot.screens.matches"].MatchesScreens()
    monkeypatch.setitem(GAMES, "matches", screens.game)
    monkeypatch.setitem(SCREENS, "matches", screens)
    return screens


def test_the_released_game_conforms(released_game):
    inspector = sys.modules["tests.conformance.matches"].Matches()
    suite = cases(stammtisch.GamePackage(screens=released_game, inspector=inspector))
    assert len(suite) == 11
    for case in suite:
        case.run()


@pytest.mark.parametrize("level", ["normal", "hard"])
async def test_it_can_be_played_against_the_computer(released_game, club, level):
    anna = club.member("Anna")
    await anna.slash("play", game="matches", computer=level)
    result = (await play_out(club, [anna], Random(0))).text
    assert "took the last match" in result and "**Computer** (normal)" in result


async def test_and_from_a_lobby(released_game, club):
    await open_game(club, players := club.members(2), "matches")
    assert "wins!" in (await play_out(club, players, Random(0))).text
