"""Options, and what speaks against them, in words."""

from collections.abc import Collection, Sequence

from bot.games import SCREENS, say_for
from bot.games.contract import OneOf, Switch
from bot.interactions.refusal import Refusal
from bot.screen import Screen, lines, shortened
from bot.wording import Say
from engine.options import Clash, Conflict, Options, Setting

MOST_EXPLAINED = 6
LONGEST_LIST = 200


def in_force(key: str, stored: Options) -> list[Setting]:
    """What is worth saying: all that differs from the standard rules, every toggle that is on, and every number."""
    rules = SCREENS[key].game.house_rules
    options = rules.in_force(stored)
    changed = rules.changed(stored)
    settings = [Setting(option, options[option]) for option in rules.applicable(options)]
    return [
        setting
        for setting in settings
        if setting in changed or setting.value is True or isinstance(rules.values_of(setting.option), range)
    ]


def words_for(key: str, setting: Setting, say: Say) -> Switch:
    """Translated. A toggle that is off has no meaning."""
    words = SCREENS[key].options[setting.option]
    own = say_for(key, say)
    if isinstance(words, OneOf):
        return Switch(*map(own, words.values[setting.value]))
    if setting.value is True:
        return Switch(*map(own, words))
    if setting.value is False:
        return Switch(say("{option}: off", option=own(words.label)), "")
    return Switch(f"{own(words.label)}: {setting.value}", own(words.meaning))


def labels(key: str, options: Options, say: Say) -> list[str]:
    return [words_for(key, setting, say).label for setting in in_force(key, options)]


def summary(key: str, options: Options, say: Say) -> str:
    """What differs from the standard rules, in a line."""
    changed = SCREENS[key].game.house_rules.changed(options)
    return ", ".join(words_for(key, setting, say).label for setting in changed) or say("no house rules")


def explained(words: Switch) -> str:
    joint = " ·" if ":" in words.label else ":"
    return f"**{words.label}**{joint} {words.meaning}" if words.meaning else f"**{words.label}**"


def described(key: str, options: Options, say: Say, most_explained: int = MOST_EXPLAINED) -> list[str]:
    """What is in force, with a line for each meaning while these are few."""
    settings = in_force(key, options)
    if len(settings) > most_explained:
        return [say("**House rules:** {rules}", rules=shortened(", ".join(labels(key, options, say)), LONGEST_LIST))]
    return [explained(words_for(key, setting, say)) for setting in settings]


def in_brief(key: str, options: Options, say: Say) -> list[str]:
    """For a screen that has more to say."""
    return described(key, options, say, most_explained=2)


def seat_counts(counts: Collection[int], say: Say) -> str:
    least, most = min(counts), max(counts)
    if len(counts) == most - least + 1 > 2:
        return say("{least} to {most}", least=least, most=most)
    return say.any_of([str(count) for count in sorted(counts)])


def objections(key: str, conflicts: Sequence[Conflict], say: Say) -> list[str]:
    def objection(conflict: Conflict) -> str:
        first, *second = (words_for(key, setting, say).label for setting in conflict.settings)
        if isinstance(conflict, Clash):
            return say("**{first}** does not go with **{second}**.", first=first, second=second[0])
        return say(
            "With **{rule}**, the game is for {counts} players.", rule=first, counts=seat_counts(conflict.seats, say)
        )

    return list(map(objection, conflicts))


class Unplayable(Refusal):
    """Names each conflict. The message, marked with `N_`, then says what to do."""

    def __init__(self, key: str, conflicts: Sequence[Conflict], message: str, /, **values: object) -> None:
        super().__init__(message, (), **values)
        self._key = key
        self._conflicts = conflicts

    def screen(self, say: Say) -> Screen:
        return Screen(lines(*objections(self._key, self._conflicts, say), super().screen(say).text))
