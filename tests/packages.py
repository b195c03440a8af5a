"""Installing game packages for one test: they are found as pip's would be, through their metadata."""

import tomllib
from contextlib import contextmanager
from pathlib import Path

import pytest

from bot.games import PACKAGES, SCREENS
from bot.locales.extraction import own_packages
from engine.registry import GAMES, found

EXAMPLE = Path(__file__).parents[1] / "examples" / "matches"
EXAMPLE_GAMES = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]["entry-points"]["stammtisch.games"]
WITH_TEXTS = [*own_packages(), EXAMPLE / "stammtisch_matches"]


def _look_again():
    found.cache_clear()
    for registry in (GAMES, SCREENS, PACKAGES):
        vars(registry).pop("_parts", None)


@contextmanager
def installed(folder, games, distribution="test-games"):
    """`games` has, by each entry point's name, what it points to. Modules in `folder` can be imported."""
    info = folder / f"{distribution.replace('-', '_')}-1.dist-info"
    info.mkdir(parents=True, exist_ok=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {distribution}\nVersion: 1\n")
    entries = [f"{name} = {target}" for name, target in games.items()]
    (info / "entry_points.txt").write_text("\n".join(["[stammtisch.games]", *entries]))
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.syspath_prepend(folder)
            _look_again()
            yield
    finally:
        _look_again()
