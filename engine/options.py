"""House rules as data: which options there are, which values they take, and which go together."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

Value = bool | int | str
Options = Mapping[str, Any]
"""A `Value` for each option, by its name."""

TOGGLE = (False, True)
SPELLINGS = {"on": True, "true": True, "yes": True, "off": False, "false": False, "no": False}


class Setting(NamedTuple):
    """An option at one of its values."""

    option: str
    value: Value = True

    def holds(self, options: Options) -> bool:
        return bool(options[self.option] == self.value)

    def __str__(self) -> str:
        return self.option if self.value is True else f"{self.option}={spelt(self.value)}"


@dataclass(frozen=True, slots=True)
class Clash:
    """Two settings that do not go together."""

    first: Setting
    second: Setting

    @property
    def settings(self) -> tuple[Setting, ...]:
        return self.first, self.second

    def __str__(self) -> str:
        return f"{self.first} does not go with {self.second}"


@dataclass(frozen=True, slots=True)
class ForSeats:
    """A setting that works only with some numbers of seats."""

    setting: Setting
    seats: Collection[int]

    @property
    def settings(self) -> tuple[Setting, ...]:
        return (self.setting,)

    def __str__(self) -> str:
        return f"{self.setting} is for {' or '.join(map(str, self.seats))} players"


@dataclass(frozen=True, slots=True)
class OnlyWith:
    """An option that means something only under another's setting. Otherwise it is hidden, and has its default."""

    option: str
    setting: Setting

    def __str__(self) -> str:
        return f"{self.option} works only with {self.setting}"


Constraint = Clash | ForSeats | OnlyWith
Conflict = Clash | ForSeats


def spelt(value: Value) -> str:
    """As it is typed on the command line, and as it stands in a button's id."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


@dataclass(frozen=True)
class OptionSet:
    """All that can be chosen for one game. `Game` documents the fields."""

    key: str
    seats: range
    defaults: Options
    values: Mapping[str, Sequence[Value]] = field(default_factory=dict)
    constraints: Sequence[Constraint] = ()
    presets: Mapping[str, Options] = field(default_factory=dict)

    def values_of(self, option: str) -> Sequence[Value]:
        if option not in self.defaults:
            raise ValueError(f"{self.key} has no option {option!r} (it has: {', '.join(self.defaults) or 'none'})")
        return self.values.get(option, TOGGLE)

    def allows(self, option: str, value: object) -> bool:
        # To Python, True is 1.
        return (
            option in self.defaults and type(value) is type(self.defaults[option]) and value in self.values_of(option)
        )

    def parse(self, option: str, text: str) -> Value:
        """The value that is `spelt` so, or `ValueError`."""
        values = self.values_of(option)
        word = text.strip().casefold()
        if option not in self.values and word in SPELLINGS:
            return SPELLINGS[word]
        for value in values:
            if spelt(value).casefold() == word:
                return value
        raise self._no_such_value(option, text)

    def _no_such_value(self, option: str, value: object) -> ValueError:
        values = self.values_of(option)
        if isinstance(values, range):
            known = f"{values[0]} to {values[-1]}" + (f" in steps of {values.step}" if values.step > 1 else "")
        else:
            known = ", ".join(map(spelt, values))
        return ValueError(f"{self.key}'s option {option} cannot be {value!r} (it can be: {known})")

    def settle(self, chosen: Options) -> dict[str, Any]:
        """The defaults, overridden by `chosen`, or `ValueError`."""
        for option, value in sorted(chosen.items()):
            if not self.allows(option, value):
                raise self._no_such_value(option, value)
        return {**self.defaults, **chosen}

    def restore(self, stored: Options) -> dict[str, Any]:
        """Like `settle`, for what another version of the game may have stored: what it no longer has is left out."""
        return self.settle({option: value for option, value in stored.items() if self.allows(option, value)})

    def unmet(self, option: str, options: Options) -> OnlyWith | None:
        """Why an option means nothing under these options."""
        needs = (need for need in self.constraints if isinstance(need, OnlyWith) and need.option == option)
        unmet = (need for need in needs if not need.setting.holds(options) or self.unmet(need.setting.option, options))
        return next(unmet, None)

    def applicable(self, options: Options) -> list[str]:
        return [option for option in self.defaults if not self.unmet(option, options)]

    def in_force(self, stored: Options) -> dict[str, Any]:
        """What a game is dealt with: every option, and those that mean nothing at their defaults."""
        options = self.restore(stored)
        return self.settle({option: options[option] for option in self.applicable(options)})

    def changed(self, stored: Options) -> list[Setting]:
        """What is in force and differs from the standard rules."""
        return [Setting(*item) for item in self.in_force(stored).items() if item not in self.defaults.items()]

    def _binding(self, stored: Options) -> list[Conflict]:
        """The constraints whose settings are all in force."""
        options = self.restore(stored)

        def holds(setting: Setting) -> bool:
            return setting.holds(options) and not self.unmet(setting.option, options)

        return [rule for rule in self.constraints if not isinstance(rule, OnlyWith) and all(map(holds, rule.settings))]

    def _fitting(self, binding: Sequence[Conflict]) -> list[int]:
        limits = [limit.seats for limit in binding if isinstance(limit, ForSeats)]
        return [count for count in self.seats if all(count in seats for seats in limits)]

    def conflicts(self, stored: Options, seats: int | None = None) -> list[Conflict]:
        """What keeps a game from starting. Without `seats`, what would do so at any table."""
        binding = self._binding(stored)
        clashes = [clash for clash in binding if isinstance(clash, Clash)]
        limits = [limit for limit in binding if isinstance(limit, ForSeats)]
        if seats is not None:
            return [*clashes, *(limit for limit in limits if seats not in limit.seats)]
        return [*clashes, *([] if self._fitting(binding) else limits)]

    def seats_for(self, options: Options) -> list[int]:
        """The numbers of seats that the options allow. If they allow none, it is the options that must change."""
        return self._fitting(self._binding(options)) or list(self.seats)
