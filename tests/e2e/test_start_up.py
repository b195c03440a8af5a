import logging
import re
from copy import copy

import pytest

from bot.app import create_bot
from bot.club.clicks import RecordClicks
from bot.runtime.logs import WithoutTokens, calm_suggestions


def syncs(club):
    return [
        request.json for request in club.env.http_requests if request.method == "PUT" and "commands" in request.path
    ]


async def test_commands_are_sent_only_when_they_changed(club, monkeypatch):
    await club.restart()
    assert len(syncs(club)) == 1
    monkeypatch.setattr("bot.cogs.play.LONGEST_NAME", 50)
    await club.restart()
    assert len(syncs(club)) == 2


async def test_commands_keep_to_discords_limits(club):
    def check(command):
        options, choices = command.get("options", []), command.get("choices", [])
        assert re.fullmatch(r"[-_a-z0-9]{1,32}", command["name"]) and 1 < len(command["description"]) <= 100
        assert len(options) <= 25 and len(choices) <= 25 and all(len(choice["name"]) <= 100 for choice in choices)
        assert re.fullmatch(r"[-_\w]{1,32}", name := command["name_localizations"]["de"]) and name.islower()
        assert len(command["description_localizations"]["de"]) <= 100
        assert all(0 < len(choice["name_localizations"]["de"]) <= 100 for choice in choices)
        assert len({option["name_localizations"]["de"] for option in options}) == len(options)
        required = [option.get("required", False) for option in options]
        assert required == sorted(required, reverse=True)
        for option in options:
            check(option)

    assert {command["name"] for command in syncs(club)[0]} >= {"play", "tables", "hand", "rules", "help"}
    (challenge,) = (command for command in syncs(club)[0] if command["type"] != 1)
    assert all(len(name) <= 32 for name in (challenge["name"], challenge["name_localizations"]["de"]))
    for command in syncs(club)[0]:
        if command is not challenge:
            check(command)


def test_create_bot_reads_the_environment_and_needs_no_privileged_intent(monkeypatch, tmp_path):
    monkeypatch.setenv("DATABASE_URL", "sqlite:///elsewhere.db")
    bot = create_bot()
    assert bot.workers.database.file == tmp_path / "elsewhere.db"
    assert {name for name, wanted in bot.intents if wanted} == {"guilds", "guild_messages"}


def test_a_route_an_owner_or_a_deadline_that_is_installed_twice_is_an_error():
    app = create_bot()._app
    for again in (
        lambda: app.router.add(RecordClicks(app.workers), "record"),
        lambda: app.owners.add(copy(app.owners["pad"])),
        lambda: app.scheduler.on("table", print),
    ):
        with pytest.raises(ValueError, match="two"):
            again()


def test_the_log_never_shows_an_interaction_token():
    error = OSError("Timeout to host https://discord.example/api/v10/webhooks/12/aW50.ZXJ-_h/messages/@original")
    record = logging.makeLogRecord({"msg": "failed", "exc_info": (OSError, error, None)})
    assert WithoutTokens().format(record).endswith("/webhooks/12/…/messages/@original")


@pytest.mark.parametrize(("error", "level"), [(TimeoutError(), "WARNING"), (KeyError(), "ERROR")])
def test_only_a_suggestion_that_the_network_lost_is_logged_without_a_traceback(error, level):
    record = logging.LogRecord(
        "", logging.ERROR, "", 0, "Ignoring exception in autocomplete", (), (type(error), error, None)
    )
    assert calm_suggestions(record) and (record.levelname, record.exc_info is None) == (level, level == "WARNING")
