"""Telling Discord the slash commands, in every language."""

import hashlib
import json
import logging
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.delivery.failures import REQUEST_FAILED, may_pass
from bot.delivery.loop import PublishLoop
from bot.runtime.workers import Workers
from bot.wording import N_, Say, say_in
from storage import facts

log = logging.getLogger(__name__)

NAMED = (
    app_commands.TranslationContextLocation.command_name,
    app_commands.TranslationContextLocation.group_name,
    app_commands.TranslationContextLocation.parameter_name,
)
NAMES = {
    marked.removeprefix("/"): marked
    for marked in (
        *(N_("/play"), N_("/tables"), N_("/hand"), N_("/rules"), N_("/help"), N_("/settings"), N_("/privacy")),
        *(N_("/history"), N_("/stats"), N_("/leaderboard"), N_("/tournament"), N_("/houserules")),
        *(N_("/guests"), N_("/merge"), N_("/link"), N_("/delete")),
        *(N_("/doko"), N_("/start"), N_("/round"), N_("/value"), N_("/list"), N_("/reset"), N_("/finish")),
        *(N_("/export"), N_("/import"), N_("/evening"), N_("/club")),
        *(N_("/kind"), N_("/side"), N_("/hearts"), N_("/note")),
        *(N_("/game"), N_("/name"), N_("/pace"), N_("/computer"), N_("/player"), N_("/guest"), N_("/period")),
        *(N_("/system"), N_("/size"), N_("/into"), N_("/member"), N_("/players"), N_("/learn"), N_("/practice")),
        *(N_("/winners"), N_("/points"), N_("/solo"), N_("/bock"), N_("/file"), N_("/values")),
        *(N_("/with"), N_("/open"), N_("/night"), N_("/when"), N_("/repeat")),
    )
}
"""Of commands and options. In a catalogue, the slash sets them apart from the same words in a sentence."""


def worded(words: Callable[[Say], str]) -> app_commands.locale_str:
    """For a text that is not in the bot's own catalogue, such as a game's title."""
    return app_commands.locale_str(words(say_in("en")), words=words)


class Translator(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        say = say_in(locale.value)
        if say.language == "en":
            return None
        if "words" in string.extras:
            return str(string.extras["words"](say))
        is_name = context.location in NAMED and not isinstance(context.data, app_commands.ContextMenu)
        return say(NAMES[string.message]).removeprefix("/") if is_name else say(string.message)


def differences(some: Iterable[Mapping[str, Any]], others: Iterable[Mapping[str, Any]]) -> list[str]:
    """The names of the commands that only one side has, or has with other options."""
    ours, theirs = _outline(some), _outline(others)
    return sorted(name for name in ours | theirs if ours.get(name) != theirs.get(name))


def _outline(commands: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    return {command["name"]: (command.get("type", 1), _outline(command.get("options") or ())) for command in commands}


async def sync_or_keep_trying(tree: app_commands.CommandTree, workers: Workers, loop: PublishLoop) -> None:
    """Only a refusal stops the start. Buttons, and the commands that Discord has already, work in the meantime."""
    try:
        await _sync(tree, workers)
    except REQUEST_FAILED as error:
        if not may_pass(error):
            raise
        loop.request("the slash commands", partial(_sync, tree, workers))


async def _sync(tree: app_commands.CommandTree, workers: Workers) -> None:
    """Discord allows 200 command creations a day, so they are sent only when they differ."""
    await tree.set_translator(translator := Translator())
    commands = [await command.get_translated_payload(tree, translator) for command in tree.get_commands()]
    fingerprint = hashlib.sha256(
        json.dumps([tree.client.application_id, commands], sort_keys=True).encode()
    ).hexdigest()
    if fingerprint == await workers.read(facts.get, "commands"):
        live = await tree.client.http.get_global_commands(tree.client.application_id or 0)
        if not differences(live, commands):
            return
    await tree.sync()
    await workers.write(facts.put, "commands", fingerprint)
    log.info("Sent the slash commands to Discord.")
