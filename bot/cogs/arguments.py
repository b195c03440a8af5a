"""Arguments that commands share: a game, its rules, its computer's level, a pace, and people.

Discord checks a list of at most 25 choices by itself. Beyond that it only suggests, and any text may arrive.
"""

import re
from collections.abc import Callable, Coroutine, Iterable
from functools import partial
from typing import Any, TypeVar

import discord
from discord import app_commands

from bot.games import SCREENS, title_of
from bot.games.levels import COMMON_LEVELS, level_words
from bot.house_rules import offers, words
from bot.interactions.command_sync import worded
from bot.interactions.refusal import Refusal
from bot.runtime.workers import Workers
from bot.screen import MOST_CHOICES, shortened
from bot.tables.screens.terms import PACES
from bot.wording import Say, plain, say_in
from engine.registry import found
from storage.models import Pace
from storage.persons import Member

USER_MENTION = re.compile(r"<@!?([0-9]{1,19})>")

T = TypeVar("T")
Suggest = Callable[[discord.Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]
Titles = Callable[[Say], dict[str, str]]


def playable(say: Say) -> dict[str, str]:
    return {key: title_of(key, say) for key in SCREENS}


def suggestions(named: Iterable[tuple[str, str]], typed: str) -> list[app_commands.Choice[str]]:
    """Of values with their labels, those that fit what has been typed."""
    wanted = typed.strip().casefold()
    fitting = [(value, label) for value, label in named if wanted in label.casefold() or wanted in value.casefold()]
    return [app_commands.Choice(name=shortened(label), value=value) for value, label in fitting[:MOST_CHOICES]]


def game_argument(titles: Titles = playable) -> Callable[[T], T]:
    def title(key: str, say: Say) -> str:
        return titles(say)[key]

    async def suggest(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return suggestions(titles(say_in(interaction.locale.value)).items(), typed)

    keys = list(titles(say_in("en")))
    if not 0 < len(keys) <= MOST_CHOICES:
        return app_commands.autocomplete(game=suggest)
    return app_commands.choices(game=[app_commands.Choice(name=worded(partial(title, key)), value=key) for key in keys])


def _key_of(typed: str, say: Say, titles: Titles = playable) -> str | None:
    named = titles(say)
    wanted = typed.strip().casefold()
    return wanted if wanted in named else next((key for key in named if named[key].casefold() == wanted), None)


def game_called(typed: str, say: Say, titles: Titles = playable) -> str:
    if key := _key_of(typed, say, titles):
        return key
    if any(failure.key == typed for failure in found().failures):
        raise Refusal("**{game}** did not load when I started. Please tell whoever hosts me.", game=plain(typed))
    raise Refusal("There is no game called **{game}** here. Pick one of the suggestions.", game=plain(typed[:100]))


def _game_so_far(interaction: discord.Interaction, say: Say) -> str | None:
    return _key_of(interaction.namespace.game or "", say)


def rules_argument(workers: Workers) -> Callable[[T], T]:
    async def suggest(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        say = say_in(interaction.locale.value)
        user = interaction.user
        if (key := _game_so_far(interaction, say)) is None:
            return []
        member = Member(interaction.guild_id or 0, user.id, user.display_name, user.name)
        named = [
            (offer.name, offer.label + offers.BEFORE_SUMMARY + words.summary(key, offer.options, say))
            for offer in await workers.on_query_thread(offers.offers, member, key, say)
        ]
        return suggestions(named, typed)

    return app_commands.autocomplete(rules=suggest)


def level_argument() -> Callable[[T], T]:
    async def suggest(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        say = say_in(interaction.locale.value)
        key = _game_so_far(interaction, say)
        if key is None:
            return suggestions(((level, say(about.label)) for level, about in COMMON_LEVELS.items()), typed)
        return suggestions(((level, level_words(key, level, say).label) for level in SCREENS[key].game.players), typed)

    if any(screens.game.players.keys() - COMMON_LEVELS.keys() for screens in SCREENS.values()):
        return app_commands.autocomplete(computer=suggest)
    choices = [app_commands.Choice(name=about.label, value=level) for level, about in COMMON_LEVELS.items()]
    return app_commands.choices(computer=choices)


def pace_argument(paces: Iterable[Pace]) -> Callable[[T], T]:
    def name(pace: Pace, say: Say) -> str:
        return f"{say(PACES[pace].label)}: {say(PACES[pace].meaning)}"

    choices = [app_commands.Choice(name=worded(partial(name, pace)), value=pace.value) for pace in paces]
    return app_commands.choices(pace=choices)


def users_in(typed: str) -> list[int]:
    """Those who are mentioned, each once. Commas and "and" may stand between them, but no name that was only typed."""
    if "<@&" in typed or re.search("@(everyone|here)", typed):
        raise Refusal("I invite people one by one, and not a role or everyone. Type @ and pick each of them.")
    words = re.findall(r"\w[^\s,;]*", USER_MENTION.sub(" ", typed))
    if stray := next((word for word in words if word.casefold() not in ("and", "und")), None):
        raise Refusal(
            "I cannot tell who **{name}** is. Type @ and pick each person from Discord's list.", name=plain(stray[:100])
        )
    return list(dict.fromkeys(map(int, USER_MENTION.findall(typed))))
