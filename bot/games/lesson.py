"""A guided first game, as a game describes it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Generic

from bot.screen import ControlId
from engine.game import A, Coded, Options, V

if TYPE_CHECKING:
    from bot.games.contract import Scene


@dataclass(frozen=True, slots=True)
class Tip(Generic[A]):
    """One idea, at a moment when it matters. It stands on the panel until the learner has made a move."""

    idea: str
    text: str
    """Translated, and at most 190 characters: the idea, and what to press."""
    move: A | None = None
    """What it tells the learner to do. They may do otherwise."""
    press: ControlId | None = None
    """The button to press first, if that is not the move's own. It is shown in blue."""


@dataclass(frozen=True, kw_only=True)
class Lesson(Generic[A, V]):
    """The learner has seat 0. The same moves always get the same answers from the computer."""

    seed: str
    """Of the prepared deal, from `seed_from`. The learner should be the first to have a choice."""
    ideas: Sequence[str]
    """All that the tips teach. Whoever follows the tips must meet each of them."""
    tips: Callable[["Scene[A, V]"], Iterable[Tip[A]]]
    """Those that fit the learner's present decision, most pressing first. The first that is new is shown."""
    seats: int = 2
    options: Options = field(default_factory=dict)
    level: str = "easy"


def lesson_rng(seed: str, legal: Sequence[Coded]) -> Random:
    """What the computer decides with in a lesson: the same at the same choice, after a restart too."""
    return Random(" ".join([seed, *(action.code for action in legal)]))
