"""What differs from one host to the next: its processors, and what can be installed on it."""

import builtins
import io
import os
import shutil
import subprocess
import sys
import tomllib
import wave
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from PIL import Image

from bot.runtime.workers import search_processes

ROOT = Path(__file__).parents[2]
QUOTA = "/sys/fs/cgroup/cpu.max"

WITHOUT_ANY = """
import sys
from pathlib import Path

class WithoutItsLibrary:
    def find_spec(name, *_):
        if name == "soundfile":
            raise OSError("cannot load library 'libsndfile.so'")

sys.meta_path.insert(0, WithoutItsLibrary)
sys.modules.update(dict.fromkeys(["isal", "orjson", "uvloop", "simcord", "av"]))

from bot.cli import app, hosting
from bot.games.musikclub import _clip
from engine.musikclub.music import score
from engine.musikclub.records import LAST_ROUND
from render.canvas import Canvas, ground, rounded
from render.palette import ArtPalette

hosting._fastest_loop().close()
clip = _clip("", "set", score("night", [()] * LAST_ROUND))
Path(clip.name).write_bytes(clip.make())
canvas = Canvas(palette := ArtPalette(), ground(palette, 400, 300))
canvas.put(rounded(palette, (200, 200), 20, (255, 255, 255), palette.ground), 50, 50)
Path("board.png").write_bytes(canvas.png())
app(["doctor"])
"""


@pytest.mark.parametrize(("quota", "expected"), [("50000", 1), ("200000", 1), ("300000", 2), ("max", 4)])
def test_searches_keep_to_a_containers_quota(monkeypatch, quota, expected):
    real_open, exists = open, os.path.exists
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    monkeypatch.setattr(os.path, "exists", lambda path: path == QUOTA or exists(path))
    monkeypatch.setattr(
        builtins,
        "open",
        lambda path, *a, **k: io.StringIO(f"{quota} 100000") if path == QUOTA else real_open(path, *a, **k),
    )
    assert search_processes() == expected


def test_no_install_gets_an_untested_major_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = project["optional-dependencies"]
    needed = map(Requirement, [*project["dependencies"], *extras["demo"], *extras["postgres"]])
    data_or_dated = {"fontpkg-bitter", "fontpkg-fira-sans", "regex", "tzdata"}
    assert {each.name for each in needed if "9999" in each.specifier} == data_or_dated


@pytest.mark.slow
def test_without_sound_library_compressor_and_fast_loop():
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "DISCORD_TOKEN": "MTIz.made.up"}
    said = subprocess.check_output([sys.executable, "-c", WITHOUT_ANY], env=environment, encoding="utf-8")
    assert "note   Sound: Clips go out as WAV" in said and "without isal, orjson, uvloop" in said
    with wave.open("set.wav") as night:
        assert 75 < night.getnframes() / night.getframerate() < 80 and any(night.readframes(10_000))
    assert Path("set.wav").stat().st_size < 3_600_000
    board = Image.open("board.png").convert("RGB")
    assert min(board.getpixel((150, 240))) > 200 > max(board.getpixel((150, 260)))


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")
@pytest.mark.parametrize(
    ("goal", "settings", "installed"),
    [
        ("setup", "", ["."]),
        ("run", "DISCORD_TOKEN=MTIz.made.up", ["."]),
        ("run", "LOG_LEVEL=loud", ["."]),
        ("run", "DISCORD_TOKEN=", [".", ".[demo]"]),
    ],
)
def test_make_installs_the_demo_only_when_it_is_about_to_start(goal, settings, installed):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, name)
    Path(".env").write_text(settings)
    Path(".venv/bin").mkdir(parents=True)
    scripts = {
        "pip": 'for last; do :; done; echo "$last" >>installed',
        "python": f'{sys.executable} "$@"',
        "stammtisch": ":",
    }
    for name, script in scripts.items():
        (file := Path(".venv/bin", name)).write_text(f"#!/bin/sh\n{script}\n")
        file.chmod(0o755)
    subprocess.run(["make", goal], check=True, env={**os.environ, "PYTHONPATH": str(ROOT), "MAKEFLAGS": ""})
    assert Path("installed").read_text().split() == installed
