"""The game in docs/adding-a-game.md is real."""

import re
import sys
from pathlib import Path
from random import Random
from types import ModuleType

import pytest

from bot.screens import SCREENS
from engine.registry import GAMES
from tests.conformance.suite import CHECKS
from tests.e2e.tables import play_out

GUIDE = Path(__file__).parents[2] / "docs" / "adding-a-game.md"


@pytest.fixture(params=["games", "screens"], ids=["as it stands", "under the released names"])
def matches(monkeypatch, request):
    guide = re.sub(r"\bbot([./])games\b", rf"bot\1{request.param}", GUIDE.read_text(encoding="utf-8"))
    for path, source in re.findall(r"```python\n# (\S+)\.py\n(.*?)```", guide, re.DOTALL):
        module = ModuleType(path.replace("/", "."))
        monkeypatch.setitem(sys.modules, module.__name__, module)
        exec(source, vars(module))
    screens = sys.modules[f"bot.{request.param}.matches"].MatchesScreens()
    monkeypatch.setitem(GAMES, "matches", screens.game)
    monkeypatch.setitem(SCREENS, "matches", screens)
    return screens.game


@pytest.mark.parametrize("check", CHECKS)
def test_it_passes_the_conformance_suite(matches, check):
    check(matches, sys.modules["tests.conformance.matches"].Matches(), 2, {})


async def test_it_can_be_played_at_a_table(matches, club):
    anna = club.member("Anna")
    await anna.slash("play", game="matches", computer="normal")
    assert "took the last match" in (await play_out(club, [anna], Random(0))).text
