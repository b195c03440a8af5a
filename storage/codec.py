"""Games as JSON: field names and explicit tags, never class names or rendered text."""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from engine.game import AnyGame, Outcome
from storage.unreadable import Cause, Unreadable

OUTCOME = TypeAdapter(Outcome)


@cache
def _states(game: AnyGame) -> TypeAdapter[Any]:
    return TypeAdapter(game.state_type)


@cache
def _events(game: AnyGame) -> TypeAdapter[list[Any]]:
    event: Any = Annotated[game.event_type, Field(discriminator="tag")]
    return TypeAdapter(list[event])


def prepare(game: AnyGame) -> None:
    """Raises pydantic's error if the game's types cannot be stored."""
    _states(game)
    _events(game)


def state_format(game: AnyGame) -> int:
    return len(game.upgrades) + 1


def dump_state(game: AnyGame, state: Any) -> str:
    return _states(game).dump_json(state).decode()


def load_state(game: AnyGame, text: str, stored_format: int) -> Any:
    if stored_format > state_format(game):
        raise Unreadable(Cause.LATER_RELEASE)
    try:
        for upgrade in game.upgrades[stored_format - 1 :]:
            text = json.dumps(upgrade(json.loads(text)))
        return _states(game).validate_json(text)
    except (ValueError, KeyError, TypeError):
        raise Unreadable(Cause.DAMAGED) from None


def dump_events(game: AnyGame, events: Sequence[Any]) -> str:
    return _events(game).dump_json(list(events)).decode()


def load_events(game: AnyGame, text: str) -> list[Any]:
    return list(_loaded_events(game, text))


@lru_cache(maxsize=256)
def _loaded_events(game: AnyGame, text: str) -> list[Any]:
    """The board and every panel of a table read the same ones."""
    return _events(game).validate_json(text)


def dump_outcome(outcome: Outcome) -> str:
    return OUTCOME.dump_json(outcome).decode()


def load_outcome(text: str) -> Outcome:
    return OUTCOME.validate_json(text)
