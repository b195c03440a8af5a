"""The games that can be played at a table: those of all installed packages, Stammtisch's own among them.

Nothing is loaded until it is first asked for, because a game's package imports much that imports this module.
"""

from collections.abc import Callable, Iterator, MutableMapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.metadata import EntryPoint, entry_points
from traceback import extract_tb
from typing import Any, NamedTuple, TypeVar

from engine.game import AnyGame, Game

T = TypeVar("T")

GROUP = "stammtisch.games"
OWN = "stammtisch"
MOST_GAMES = 100
NO_GAMES = "No game is installed, so install Stammtisch itself again with pip, which registers its own."

_loading = ContextVar("loading", default=False)


class Failure(NamedTuple):
    """A game that could not be loaded."""

    key: str
    distribution: str
    error: BaseException

    def __str__(self) -> str:
        cause = " ".join(f"{type(self.error).__name__}: {self.error}".split())
        return f"The game {self.key} of the package {self.distribution} did not load ({cause}{self._where})"

    @property
    def _where(self) -> str:
        """The innermost line that ran as a module was imported."""
        frames = [frame for frame in extract_tb(self.error.__traceback__) if frame.name == "<module>"]
        return f", at line {frames[-1].lineno} of {frames[-1].filename}" if frames else ""


@dataclass
class Found:
    packages: dict[str, Any] = field(default_factory=dict)
    """Each is a `stammtisch.GamePackage`, of which the engine knows only `game`."""
    failures: list[Failure] = field(default_factory=list)


@cache
def found() -> Found:
    """Whatever one package does wrong, the others load. Of two with one key, Stammtisch's own has it."""
    if _loading.get():
        raise RuntimeError("it asks for the installed games while it is being imported")
    result = Found()
    for entry in sorted(
        entry_points(group=GROUP), key=lambda entry: (_source(entry) != OWN, entry.name, _source(entry))
    ):
        try:
            result.packages[entry.name] = _load(entry, result)
        except (Exception, SystemExit) as error:
            result.failures.append(Failure(entry.name, _source(entry), error))
    return result


def _source(entry: EntryPoint) -> str:
    return entry.dist.name if entry.dist else entry.module


def _load(entry: EntryPoint, so_far: Found) -> Any:
    if entry.name in so_far.packages:
        raise ValueError("another package has a game with that key")
    if len(so_far.packages) >= MOST_GAMES:
        raise ValueError(f"{MOST_GAMES} games are installed already, which is the limit")
    token = _loading.set(True)
    try:
        package = entry.load()
    finally:
        _loading.reset(token)
    if not (isinstance(getattr(package, "game", None), Game) and hasattr(package, "screens")):
        raise TypeError(f"{entry.value} is no GamePackage")
    if package.game.key != entry.name:
        raise ValueError(f"its entry point must be named for its key, {package.game.key}")
    return package


class ByKey(MutableMapping[str, T]):
    """One part of each package, by its game's key. Games can also be added by hand, before the bot is made."""

    def __init__(self, part: Callable[[Any], T]) -> None:
        self._part = part

    @cached_property
    def _parts(self) -> dict[str, T]:
        return {key: self._part(package) for key, package in found().packages.items()}

    def __getitem__(self, key: str) -> T:
        return self._parts[key]

    def __setitem__(self, key: str, part: T) -> None:
        self._parts[key] = part

    def __delitem__(self, key: str) -> None:
        del self._parts[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._parts)

    def __len__(self) -> int:
        return len(self._parts)


GAMES: MutableMapping[str, AnyGame] = ByKey(lambda package: package.game)
