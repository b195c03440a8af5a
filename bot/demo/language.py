"""SimCord's members all speak English. This gives them, and their server, another Discord language."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from simcord import interactions

from bot.demo.simulator import Simulator


@contextmanager
def speaking(locale: str, server_locale: str) -> Iterator[None]:
    build = interactions.base_payload

    def in_that_language(*backend: Any, **what: Any) -> Any:
        record, payload = build(*backend, **what)
        return record, {**payload, "locale": locale, "guild_locale": server_locale}

    with patch.object(interactions, "base_payload", in_that_language):
        yield


@contextmanager
def commands_shown_in(simulator: Simulator, locale: str) -> Iterator[None]:
    """As Discord does it: people see the translated names, and the bot gets the original ones."""
    originals: dict[tuple[str, ...], str] = {}  # by path, since two commands' options can share a translation
    build = interactions.base_payload

    def shown(entry: dict[str, Any], *above: str) -> dict[str, Any]:
        words = {
            key: entry[f"{key}_localizations"][locale]
            for key in ("name", "description")
            if locale in (entry.get(f"{key}_localizations") or ())
        }
        originals[path := (*above, words.get("name", entry["name"]))] = entry["name"]
        lists = [key for key in entry if key in ("options", "choices")]
        return {**entry, **words, **{key: [shown(each, *path) for each in entry[key]] for key in lists}}

    def as_sent(data: dict[str, Any], *above: str) -> dict[str, Any]:
        if "name" not in data:
            return data
        path = (*above, data["name"])
        options = {"options": [as_sent(each, *path) for each in data["options"]]} if "options" in data else {}
        return {**data, "name": originals[path], **options}

    commands = simulator.backend.commands
    commands[None] = {(entry["name"], entry["type"]): entry for entry in map(shown, commands[None].values())}
    with patch.object(
        interactions, "base_payload", lambda *backend, data, **what: build(*backend, data=as_sent(data), **what)
    ):
        yield
