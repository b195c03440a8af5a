"""The command line. Discord's side of logging in is replaced, so nothing here opens a connection."""

import base64
import json
import socket
from contextlib import closing
from pathlib import Path

import discord
import pytest
from filelock import FileLock
from simcord.http.client import FakeHTTPClient
from typer.testing import CliRunner

from bot.cli import app
from bot.settings import BadSetting, Settings, load_settings
from engine.durak import DURAK
from render import lettering
from storage.database import Database

TOKEN = base64.b64encode(b"123456789012345678").decode().rstrip("=") + ".abcdef." + "x" * 38


@pytest.fixture(autouse=True)
def discord_is_replaced(monkeypatch):
    real_login = discord.Client.login

    async def login(self, token):
        if isinstance(self.http, FakeHTTPClient):  # the demo
            return await real_login(self, token)
        if token != TOKEN:
            raise discord.LoginFailure
        self._connection.application_id = 42
        return None

    async def connect(self):
        pass

    monkeypatch.setattr(discord.Client, "login", login)
    monkeypatch.setattr(discord.AutoShardedClient, "connect", connect)


def stammtisch(*arguments, **how):
    return CliRunner().invoke(app, arguments, catch_exceptions=False, **how)


def sentence(result):
    assert result.exit_code == 1 and result.stderr.count("\n") == 1 and result.stderr.endswith(".\n")
    return result.stderr


def test_run_says_where_the_data_lives_and_prints_the_invite_link():
    result = stammtisch("run", env={"DISCORD_TOKEN": TOKEN})
    assert result.exit_code == 0 and str(Path("stammtisch.db").absolute()) in result.stdout
    assert "client_id=42&scope=bot+applications.commands&permissions=309237763072" in result.stdout


@pytest.mark.parametrize(
    ("env", "expected"),
    [
        ({}, "No DISCORD_TOKEN"),
        ({"DISCORD_TOKEN": "secret"}, "refused the token"),
        ({"DISCORD_TOKEN": "a secret"}, "DISCORD_TOKEN is wrong"),
        ({"COMPUTER_PAUSE": "slow"}, "COMPUTER_PAUSE is wrong: it should be a valid number"),
        ({"SHARD_IDS": "1"}, "one less than SHARD_COUNT"),
        ({"SHARD_IDS": "3-1"}, "should list shards like"),
        ({"SHARD_COUNT": "2", "SHARD_IDS": "1"}, "only if DATABASE_URL names PostgreSQL"),
        ({"HEALTH_PORT": "70000"}, "HEALTH_PORT is wrong"),
        ({"DISCORD_TOKEN": TOKEN, "DYNO": "worker.1"}, "wipes its disk"),
        ({"COMPUTER_PAUSE": "-1"}, "COMPUTER_PAUSE is wrong"),
        ({"DATABASE_URL": "mysql://u:secret@db.example/x"}, "DATABASE_URL is wrong"),
        ({"DISCORD_TOKEN": TOKEN, "DATABASE_URL": "sqlite:///text/bot.db"}, "cannot be written"),
        ({"DISCORD_TOKEN": TOKEN, "DATABASE_URL": "sqlite:///text"}, "not a database"),
    ],
)
def test_run_fails_in_one_plain_sentence(env, expected):
    Path("text").write_text("This is neither a folder nor a database. " * 10)
    told = sentence(stammtisch("run", env=env))
    assert expected in told and "secret" not in told


def test_without_a_token_or_demo_starts_the_demo(monkeypatch):
    monkeypatch.setattr("bot.cli.hosting.demo", lambda: print("demo runs"))
    assert "so this is the demo" in (told := stammtisch("run", "--or-demo").stdout) and "demo runs" in told


def test_the_demo_names_a_port_that_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "cannot be used" in sentence(stammtisch("demo", "--port", str(taken.getsockname()[1])))


def test_setup_asks_again_hides_the_token_and_keeps_other_settings():
    Path(".env").write_text("DISCORD_TOKEN=old\r\nCOMPUTER_PAUSE=3", encoding="utf-16")
    result = stammtisch("setup", input=f"123456\n 'Bot {TOKEN}' \n")
    assert "not a bot token" in result.output and TOKEN not in result.output
    assert "client_id=123456789012345678" in result.output
    assert (load_settings().discord_token.get_secret_value(), load_settings().computer_pause) == (TOKEN, 3)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_env_is_read_as_editors_save_it(encoding, monkeypatch):
    text = (
        f'discord_token = "{TOKEN}"  # schön\r\n\r\nexport COMPUTER_PAUSE=2,5\r\nLOG_LEVEL=debug\r\nDATABASE_URL=\r\n'
    )
    Path(".env").write_bytes(text.encode(encoding))
    assert load_settings() == Settings(discord_token=TOKEN, computer_pause=2.5, log_level="DEBUG")
    monkeypatch.setenv("COMPUTER_PAUSE", "0")
    assert load_settings().computer_pause == 0


def test_settings_that_are_made_in_code_ignore_the_environment(monkeypatch):
    monkeypatch.setenv("COMPUTER_PAUSE", "0")
    assert Settings(log_level="ERROR").computer_pause == 1.5


def test_a_password_in_env_is_taken_as_written_and_a_blank_variable_does_not_hide_it(monkeypatch):
    Path(".env").write_text("DATABASE_URL=postgresql://u:pa${ss}@db.example/x\nSOMETHING_ELSE=1\n")
    monkeypatch.setenv("DATABASE_URL", " ")
    assert load_settings().database_url == "postgresql://u:pa${ss}@db.example/x"


def test_a_successor_gives_up_in_the_end(monkeypatch):
    monkeypatch.setattr("bot.cli.hosting.WAIT_FOR_PREDECESSOR", 0.6)
    with FileLock("stammtisch.db.lock"):
        result = stammtisch("run", env={"DISCORD_TOKEN": TOKEN})
    assert "Waiting" in result.stdout and "so stop that one first" in sentence(result)


def test_a_line_of_env_that_is_no_setting_is_named_but_not_shown():
    Path(".env").write_text(f"# mine\n\n{TOKEN}\n")
    with pytest.raises(BadSetting, match=r"^Line 3 of \.env should look like NAME=value or begin with #\.$"):
        load_settings()


def test_the_example_explains_every_setting_with_its_default():
    example = Path(__file__).parents[2] / ".env.example"
    assert load_settings(example) == Settings()
    assert all(f"\n{name.upper()}=" in example.read_text() for name in Settings.model_fields)


def test_the_arena_repeats_and_rotates_the_seats():
    def run(players):
        return json.loads(stammtisch("arena", "durak", "--players", players, "--games", "40", "--json").stdout)

    first = run("normal,random")
    assert first["games"] == 40 and first["score"][0] > 0.9 and len(first["ms_per_decision"]) == 2
    assert first["lost"][0] < 0.1 < 0.9 <= first["lost"][1]
    assert run("normal,random")["score"] == first["score"]
    assert run("normal,normal")["score"] == [0.5, 0.5], "equal players get the same deals from both sides"


def test_the_arena_reports_the_mean_points_of_a_game_that_has_any():
    def run(game, games, *more):
        return stammtisch("arena", game, "--players", "normal,easy", "--games", games, *more).stdout

    figures = json.loads(run("musikclub", "6", "--json", "--processor-time"))
    assert min(figures["points"]) > 0 and min(figures["points_error"]) > 0
    assert figures["ms_slowest"][0] > figures["ms_per_decision"][0]
    assert f"{figures['points'][0]:+.2f}" in run("musikclub", "6")
    assert json.loads(run("musikclub", "2", "--json"))["points_error"] == [None, None]
    assert "points" not in run("durak", "2")


@pytest.mark.parametrize(
    ("arguments", "changed"),
    [
        ("--option transfers", {"transfers": True}),
        ("--option deck=52 --option first_five=on", {"deck": 52, "first_five": True}),
        ("--preset perevodnoy --option several=off", {"transfers": True}),
    ],
)
def test_the_arena_plays_by_the_options_given(arguments, changed, monkeypatch):
    dealt, start = [], DURAK.start
    monkeypatch.setitem(
        vars(DURAK), "start", lambda seats, options, *rest: dealt.append(options) or start(seats, options, *rest)
    )
    stammtisch("arena", "durak", "--games", "1", *arguments.split())
    assert dealt == [{**DURAK.options, **changed}]


def test_texts_writes_a_template_for_a_games_package():
    Path("game").mkdir()
    assert "no __init__.py" in sentence(stammtisch("texts", "game"))
    Path("game/__init__.py").write_text('say("Hello")\nsay.plural("A cat", "Cats", 2)')
    assert (
        "2 texts" in stammtisch("texts", "game").stdout and '"Cats"' in Path("game/locales/stammtisch.pot").read_text()
    )
    Path("game/__init__.py").write_text("say(")
    assert "line 1" in sentence(stammtisch("texts", "game"))


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("chess", "no game called 'chess'"),
        ("durak --players normal,genius", "no player called 'genius'"),
        ("durak --players normal", "seats 2 to 6"),
        ("durak --option jokers", "no option 'jokers'"),
        ("durak --option deck=40", "cannot be '40' (it can be: 24, 36, 52)"),
        ("durak --option deck", "it can be: 24, 36, 52"),
        ("durak --option teams", "teams is for 4 or 6 players"),
        ("durak --preset pub", "no preset 'pub' (it has: standard, perevodnoy"),
        ("ludo --option must_capture", "must_capture works only with board=german"),
        ("ludo --preset strict --option quick=yes", "quick does not go with all_in_yard"),
    ],
)
def test_the_arena_names_what_is_wrong(arguments, expected):
    assert expected in sentence(stammtisch("arena", *arguments.split()))


def test_doko_read_prints_json_draws_the_graph_and_asks_when_it_must():
    Path("a.csv").write_text("Jürgen;[b]$x^$;C;D\n1;1;-1;-1\n3;3;-3;-3\n", encoding="cp1252")
    assert "--values totals" in sentence(stammtisch("doko", "read", "a.csv"))
    result = stammtisch("doko", "read", "a.csv", "--values", "rounds", "--json", "--graph", "out.png")
    assert json.loads(result.stdout) == {
        "players": ["Jürgen", "[b]$x^$", "C", "D"],
        "rounds": 2,
        "totals": [4, 4, -4, -4],
    }
    assert Path("out.png").read_bytes().startswith(b"\x89PNG")
    assert "[b]$x^$" in stammtisch("doko", "read", "a.csv", "--values", "totals").stdout
    assert "cannot be read" in sentence(stammtisch("doko", "read", "missing.csv"))
    assert "overwrite" in sentence(stammtisch("doko", "read", "a.csv", "--values", "totals", "--graph", "a.csv"))


def test_doctor_checks_everything_changes_nothing_and_prints_the_invite_link():
    result = stammtisch("doctor", env={"DISCORD_TOKEN": TOKEN})
    assert (
        result.exit_code == 0 and result.stdout.count("ok  ") == 5 and "client_id=123456789012345678" in result.stdout
    )
    assert "at the first start" in result.stdout and TOKEN not in result.stdout and not list(Path().iterdir())
    with closing(Database("sqlite:///stammtisch.db")) as running:
        running.open()
        assert "is up to date" in stammtisch("doctor", env={"DISCORD_TOKEN": TOKEN}).stdout


@pytest.mark.parametrize(
    ("env", "expected"),
    [
        ({"DISCORD_TOKEN": ""}, "Token: No DISCORD_TOKEN"),
        ({"DISCORD_TOKEN": "secret"}, "Token: DISCORD_TOKEN does not look like"),
        ({"DATABASE_URL": "sqlite:///text"}, "not a database"),
        ({"DATABASE_URL": "sqlite:///text/bot.db"}, "is no folder"),
        ({"DYNO": "worker.1"}, "Settings: This host wipes its disk"),
    ],
)
def test_doctor_names_what_is_wrong_and_checks_the_rest(env, expected):
    Path("text").write_text("This is neither a folder nor a database. " * 10)
    result = stammtisch("doctor", env={"DISCORD_TOKEN": TOKEN, **env})
    assert result.exit_code == 1 and expected in result.stdout and "secret" not in result.stdout
    assert (result.stdout.count("ok  "), result.stdout.count("WRONG")) == (4, 1)


def test_doctor_notices_a_missing_font(monkeypatch):
    monkeypatch.setattr("render.lettering.font_file", lambda face: Path("gone.ttf"))
    for cached in ("inked", "length", "_ruler"):
        monkeypatch.setattr(lettering, cached, getattr(lettering, cached).__wrapped__)
    assert "WRONG  Fonts" in stammtisch("doctor").stdout


def test_shards_can_be_listed_and_ranged(monkeypatch):
    for name, value in {"SHARD_COUNT": "8", "SHARD_IDS": "6, 0-2", "DATABASE_URL": "postgres://db.example/x"}.items():
        monkeypatch.setenv(name, value)
    assert str(load_settings().shards) == "0,1,2,6 of 8"
