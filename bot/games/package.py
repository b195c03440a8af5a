"""A whole game as one value, and what it must keep to in order to be loaded."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import PydanticUndefinedAnnotation, PydanticUserError

from bot.games.contract import AnyScreens, GameScreens, OneOf
from bot.screen import MOST_CHOICES
from bot.wording import Say, languages, say_in
from engine.game import AnyGame
from engine.inspection import AnyInspector
from engine.options import OnlyWith, OptionSet, Setting, spelt
from storage import codec

NAME = re.compile(r"[a-z][a-z0-9_]{0,31}")
"""Of a game, an option, a preset or a pick. They stand in buttons' ids, files and command lines."""
VALUE = re.compile(r"[\w.+-]{1,32}")
LEVEL = re.compile(r"[^,\s]([^,\n]{0,30}[^,\s])?")
RESERVED_KEYS = ("doko",)
RESERVED_PRESETS = ("standard", "last")
LONGEST_TITLE = 40
MOST_SEATS = 12
MOST_LEVELS = 8
MOST_OPTIONS = 100
MOST_PRESETS = 8
MOST_NUMBERS = 10_000


@dataclass(frozen=True, kw_only=True)
class GamePackage:
    """What an entry point in the group `stammtisch.games` names. Making one raises `ValueError` if it is unsound."""

    screens: AnyScreens
    """With the rules, as its `game`."""
    inspector: AnyInspector | None = None
    """Only the conformance suite needs it."""
    catalogues: Path | None = None
    """A folder with a file such as `de.po` for each language."""

    @property
    def game(self) -> AnyGame:
        return self.screens.game

    def __post_init__(self) -> None:
        if not isinstance(self.screens, GameScreens):
            raise ValueError("`screens` must be an instance of a GameScreens class")
        for faults in (_of_the_game(self.game), _of_the_options(self.game.house_rules), _of_the_words(self.screens)):
            if fault := next(faults, None):
                raise ValueError(fault)
        if self.catalogues and not self.catalogues.is_dir():
            raise ValueError(f"its catalogues are missing from {self.catalogues}, which `stammtisch texts` makes")
        _require_storable(self.game)
        for say in map(say_in, languages()):
            _require_title(self.screens, say.with_catalogues(self.catalogues) if self.catalogues else say)


def _require_storable(game: AnyGame) -> None:
    try:
        codec.prepare(game)
    except (PydanticUserError, PydanticUndefinedAnnotation, TypeError) as error:
        cause = str(error).splitlines()[0]
        raise ValueError(
            f"its state and events must be typed dataclasses, each event with a literal `tag`: {cause}"
        ) from None


def _require_title(screens: AnyScreens, say: Say) -> None:
    """Title, tagline and levels stand in commands and lists that all games share, and must not break those."""
    levels = [about.label for about in screens.levels.values()]
    try:
        title, *_ = map(say, [screens.title, screens.tagline, *levels])
    except (LookupError, ValueError):
        raise ValueError(f"in the language {say.language}, its title, tagline or a level has a brace") from None
    if not 1 <= len(title) <= LONGEST_TITLE:
        raise ValueError(f"in the language {say.language}, its title must have 1 to {LONGEST_TITLE} characters")


def _of_the_game(game: AnyGame) -> Iterator[str]:
    picks = game.picks.values if game.picks else ()
    for name in (game.key, *game.options, *game.presets, *picks):
        if not NAME.fullmatch(name):
            yield f"{name!r} must be 1 to 32 small letters, digits or underscores, beginning with a letter"
    if game.key in RESERVED_KEYS:
        yield f"the key {game.key} is the score pad's"
    if not (isinstance(game.seats, range) and game.seats and game.seats[0] >= 2 and game.seats[-1] <= MOST_SEATS):
        yield f"`seats` must be a range between 2 and {MOST_SEATS}"
    if not 1 <= len(game.players) <= MOST_LEVELS:
        yield f"`players` must have 1 to {MOST_LEVELS} levels, since the computer stands in for whoever leaves"
    for level in game.players:
        if not LEVEL.fullmatch(level):
            yield f"the level {level!r} must be 1 to 32 characters, with no comma"
    if game.stand_in not in (None, *game.players):
        yield f"`stand_in` names {game.stand_in!r}, which is not among `players`"
    if picks and not game.seats[-1] <= len(picks) < MOST_CHOICES:
        yield f"there must be a pick for each seat, and fewer than {MOST_CHOICES}"


def _of_the_options(rules: OptionSet) -> Iterator[str]:
    if len(rules.defaults) > MOST_OPTIONS or len(rules.presets) > MOST_PRESETS:
        yield f"a game can have {MOST_OPTIONS} options and {MOST_PRESETS} presets"
    for option, values in rules.values.items():
        most = MOST_NUMBERS if isinstance(values, range) else MOST_CHOICES
        if option not in rules.defaults or not 2 <= len(values) <= most:
            yield f"the option {option} must have a default in `options`, and 2 to {most} values"
        if not all(rules.allows(option, value) and VALUE.fullmatch(spelt(value)) for value in values):
            yield f"the values of {option} must be all numbers or all single words, like its default"
    for option, default in rules.defaults.items():
        if not rules.allows(option, default):
            yield f"the default of {option} is not among its `values`; without those, it must be True or False"
    for constraint in rules.constraints:
        if isinstance(constraint, OnlyWith):
            named = [constraint.setting, Setting(constraint.option, rules.defaults.get(constraint.option, True))]
        else:
            named = list(constraint.settings)
        if not all(rules.allows(*setting) for setting in named):
            yield f"the constraint '{constraint}' names an option or value that the game lacks"
        if isinstance(constraint, OnlyWith) and not _comes_first(rules, constraint.setting.option, constraint.option):
            yield f"'{constraint}', so that option must come before it in `options`"
    for name, preset in {"standard": {}, **rules.presets}.items():
        if conflicts := rules.conflicts(rules.settle(preset)):
            yield f"the rules '{name}' cannot be played: {conflicts[0]}"
    for name in rules.presets.keys() & RESERVED_PRESETS:
        yield f"a preset cannot be called {name}"


def _comes_first(rules: OptionSet, option: str, other: str) -> bool:
    order = list(rules.defaults)
    return order.index(option) < order.index(other)


def _of_the_words(screens: AnyScreens) -> Iterator[str]:
    game = screens.game
    for attribute in ("title", "tagline", "steps", "reasons"):
        if not hasattr(screens, attribute):
            yield f"its screens lack `{attribute}`"
    picks = game.picks.values if game.picks else ()
    for attribute, needed in (("options", game.options), ("presets", game.presets), ("picks", picks)):
        if differing := set(getattr(screens, attribute)) ^ set(needed):
            yield f"its rules and its screens differ in their `{attribute}`: {', '.join(sorted(differing))}"
    for option, words in screens.options.items():
        values = game.values.get(option, range(0))
        named = set(words.values) if isinstance(words, OneOf) else set()
        if named != (set() if isinstance(values, range) else set(values)):
            yield f"the words for {option} must be a OneOf with all its values, or for a toggle or number a Switch"
