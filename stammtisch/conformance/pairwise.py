"""The tables at which a game is tried: few, but any two settings that can meet do so at one of them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from engine.game import AnyGame
from engine.options import OnlyWith, Options, OptionSet, Setting, Value

SEATS = "number of seats"
"""Paired like an option. No option can have this name."""

Pair = frozenset[Setting]


class Setup(NamedTuple):
    seats: int
    options: Options
    picks: Sequence[str | None] = ()


def setups(game: AnyGame) -> list[Setup]:
    """The standard rules at each number of seats, each preset, and then enough to cover all pairs."""
    rules = game.house_rules
    found = [Setup(seats, rules.defaults) for seats in game.seats if not rules.conflicts({}, seats)]
    found += [Setup(rules.seats_for(preset)[0], rules.in_force(preset)) for preset in rules.presets.values()]
    covered = {pair for setup in found for pair in pairs_in(rules, setup)}
    wanted = [pair for pair in _all_pairs(rules) if _fitting(rules, pair)]
    while wanted := [pair for pair in wanted if pair not in covered]:
        found.append(setup := _covering(rules, wanted))
        covered |= pairs_in(rules, setup)
    if game.picks:
        for seats in rules.seats_for({}):
            picks = [value if seat != 1 else None for seat, value in enumerate(game.picks.values[::-1][:seats])]
            found.append(Setup(seats, rules.defaults, picks))
    return found


def pairs_in(rules: OptionSet, setup: Setup) -> set[Pair]:
    """An option that means nothing at this table is not tried by it."""
    settings = [Setting(option, setup.options[option]) for option in rules.applicable(setup.options)]
    return set(map(frozenset, combinations([Setting(SEATS, setup.seats), *settings], 2)))


def _tried(rules: OptionSet, option: str) -> list[Value]:
    """Of a number, its ends and its default."""
    values = rules.values_of(option)
    return list(dict.fromkeys((values[0], rules.defaults[option], values[-1]) if isinstance(values, range) else values))


def _axes(rules: OptionSet) -> list[list[Setting]]:
    options = [[Setting(option, value) for value in _tried(rules, option)] for option in rules.defaults]
    return [[Setting(SEATS, seats) for seats in rules.seats], *options]


def _all_pairs(rules: OptionSet) -> Iterator[Pair]:
    for first, second in combinations(_axes(rules), 2):
        yield from map(frozenset, product(first, second))


def _covering(rules: OptionSet, wanted: Sequence[Pair]) -> Setup:
    """A table with the first pair. Each other option in turn takes the value that adds the most of the rest."""
    settings = wanted[0]
    missing = set(wanted)
    needed = Counter(setting for pair in wanted for setting in pair)

    def merit(setting: Setting) -> tuple[int, int]:
        return sum(frozenset((setting, other)) in missing for other in settings), needed[setting]

    for axis in _axes(rules):
        best_first = sorted(axis, key=merit, reverse=True)
        fitting = (
            settings | {setting} for setting in best_first if needed[setting] and _fitting(rules, settings | {setting})
        )
        settings = next(fitting, settings)
    setup = _fitting(rules, settings)
    assert setup
    return setup


def _fitting(rules: OptionSet, settings: Pair) -> Setup | None:
    """A table that can start and has all these settings, other options being changed only where they must be."""
    fixed = dict(settings)
    if len(fixed) < len(settings):
        return None
    needs = {need.setting for need in rules.constraints if isinstance(need, OnlyWith) and need.option in fixed}
    if not needs <= settings:
        return _fitting(rules, settings | needs)
    counts = [int(fixed.pop(SEATS))] if SEATS in fixed else rules.seats
    options = rules.in_force(fixed)
    if seats := next((seats for seats in counts if not rules.conflicts(options, seats)), None):
        return Setup(seats, options)
    in_the_way = [setting.option for conflict in rules.conflicts(options, counts[0]) for setting in conflict.settings]
    changes = (
        Setting(option, value) for option in in_the_way if option not in fixed for value in _tried(rules, option)
    )
    return next(filter(None, (_fitting(rules, settings | {change}) for change in changes)), None)
