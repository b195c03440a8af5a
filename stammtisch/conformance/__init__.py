"""The checks that every game must pass. They need no test runner, and go well with one:

@pytest.mark.parametrize("case", cases(PACKAGE), ids=str)
def test_conformance(case):
    case.run()
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from unittest.mock import patch

from bot.games import PACKAGES, SCREENS
from bot.games.package import GamePackage
from engine.registry import GAMES
from stammtisch.conformance.pairwise import Setup, setups
from stammtisch.conformance.rules import check_codes, check_computer_players, check_rules, check_storage_and_replay
from stammtisch.conformance.screens import check_house_rules, check_screens, check_translations
from stammtisch.conformance.secrets import check_events, check_secrets
from stammtisch.conformance.teaching import check_lesson, check_signs
from stammtisch.conformance.trial import Nonconformity, Trial

__all__ = ["Case", "Nonconformity", "Setup", "cases", "setups"]

ONCE = (check_codes, check_house_rules, check_translations, check_signs, check_lesson)
AT_EACH_SETUP = (
    check_rules,
    check_storage_and_replay,
    check_secrets,
    check_events,
    check_computer_players,
    check_screens,
)


@dataclass(frozen=True)
class Case:
    check: Callable[[Trial], None]
    trial: Trial

    def __str__(self) -> str:
        game = self.trial.game
        (seats, options, picks) = self.trial.setup
        changed = [str(setting) for setting in game.house_rules.changed(options)]
        name = self.check.__name__.removeprefix("check_")
        return "-".join([game.key, name, str(seats), *changed, *(["picks"] if picks else [])])

    def run(self) -> None:
        """Raises `Nonconformity`, or whatever the game itself raises."""
        with _installed(self.trial.package):
            self.check(self.trial)


def cases(package: GamePackage) -> list[Case]:
    if package.inspector is None:
        raise Nonconformity("The conformance suite needs the package's `inspector`.")
    trials = [Trial(package, package.inspector, setup) for setup in setups(package.game)]
    return [
        *(Case(check, trials[0]) for check in ONCE),
        *(Case(check, trial) for trial in trials for check in AT_EACH_SETUP),
    ]


@contextmanager
def _installed(package: GamePackage) -> Iterator[None]:
    """So that a game can be checked before it has an entry point."""
    key = package.game.key
    with (
        patch.dict(PACKAGES, {key: package}),
        patch.dict(SCREENS, {key: package.screens}),
        patch.dict(GAMES, {key: package.game}),
    ):
        yield
