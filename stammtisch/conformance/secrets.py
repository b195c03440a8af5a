"""Changing what a seat cannot know changes nothing that it is shown."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from pydantic_core import to_jsonable_python

from engine.chance import seed_from
from engine.game import IllegalAction, Seat
from stammtisch.conformance.trial import Nonconformity, Trial, require, screen_for, spread

MOVES_TRIED = 24
ACTIONS = 30
DEALS = 60
LEAST_WORLDS = 8
WORLDS = 8
"""More than a die has faces, so that some of them see the same roll."""


def check_secrets(trial: Trial) -> None:
    game = trial.game
    history = trial.play(2)
    rng = Random(0)
    for index in spread(history, 5)[:-1]:
        table = trial.table_at(history, index)
        for seat in (None, *trial.seats):
            who = "an onlooker" if seat is None else f"seat {seat}"
            view = game.view(table.state, seat)
            other = trial.inspector.scramble(table.state, seat, rng)
            trial.inspector.check(other)
            if game.view(other, seat) != view:
                fields = _columns([view, game.view(other, seat)])
                where = next((f", in view{path}" for path, column in fields.items() if len(set(column)) > 1), "")
                raise Nonconformity(f"The view of {who} gives a secret away{where}.")
            for action in () if seat is None else game.legal(table.state, seat)[:ACTIONS]:
                require(game.moment(other, action) == game.moment(table.state, action), "`moment` gives a secret away.")
            require(game.waiting(other) == game.waiting(table.state), "Whom the game waits for gives a secret away.")
            require(game.so_far(other) == game.so_far(table.state), "The standings so far give a secret away.")
            same_screen = screen_for(replace(table, state=other), seat) == screen_for(table, seat)
            require(same_screen, f"The screen of {who} gives a secret away.")
            sampled = game.sample(view, rng)
            trial.inspector.check(sampled)
            require(game.view(sampled, seat) == view, "`sample` must give a state that fits the view.")


def check_events(trial: Trial) -> None:
    """A move may turn a card up or roll a die, and the onlooker's view then shows it. Events must tell no more."""
    history = trial.play(2)
    rng = Random(0)
    # Each kind of event is tried where it first comes, however rare it is.
    firsts = {type(event): index for index, step in reversed(list(enumerate(history))) for event in step.events}
    for index in sorted({*spread(history, MOVES_TRIED), *firsts.values()}):
        _, seat, action, _ = history[index]
        if seat is not None:
            before = history[index - 1].state
            # The mover's own secrets stay in some worlds, or there might be none in which the move is legal.
            worlds = [trial.inspector.scramble(before, knower, rng) for knower in (None, seat) for _ in range(WORLDS)]
            _require_same_events(trial, [before, *worlds], seat, action)
            _require_secret_actions_stay_secret(trial, before, seat, rng)
    _check_the_deal(trial)


def _require_same_events(trial: Trial, worlds: Sequence[Any], seat: Seat, action: Any) -> None:
    results = []
    for world in worlds:
        with suppress(IllegalAction):
            results.append(trial.game.apply(world, seat, action))
    _require_no_copy_of_a_secret(trial, results, f"of {action}")
    _require_no_more_than_the_view(trial, results, f"of {action}")


def _require_secret_actions_stay_secret(trial: Trial, state: Any, seat: Seat, rng: Random) -> None:
    """Such as which card is laid face down."""
    legal = list(trial.game.legal(state, seat))
    results = [trial.game.apply(state, seat, action) for action in rng.sample(legal, min(len(legal), ACTIONS))]
    _require_no_more_than_the_view(trial, results, f"of what seat {seat} may choose")


def _check_the_deal(trial: Trial) -> None:
    seats, options, picks = trial.setup
    deals = [trial.game.deal(seats, options, seed_from(("deal", label)), None, picks) for label in range(DEALS)]
    _require_no_copy_of_a_secret(trial, deals, "of the deal")
    _require_no_more_than_the_view(trial, deals, "of the deal")


def _require_no_more_than_the_view(trial: Trial, results: Sequence[tuple[Any, Sequence[Any]]], cause: str) -> None:
    seen: list[tuple[Any, list[Any]]] = []
    for state, events in results:
        view = trial.game.view(state, None)
        earlier = next((told for shown, told in seen if shown == view), None)
        if earlier is None:
            seen.append((view, list(events)))
        else:
            require(
                earlier == list(events),
                f"The events {cause} give a secret away. An onlooker sees the same, yet is told {earlier} or {events}.",
            )


def _require_no_copy_of_a_secret(trial: Trial, results: Sequence[tuple[Any, Sequence[Any]]], cause: str) -> None:
    """Where much is turned up, no two worlds look the same. An event's field must still not follow a hidden one."""
    if len(results) < LEAST_WORLDS:
        return
    states = [state for state, _ in results]
    rng = Random(0)
    stored = _columns(states)
    scrambled = _columns([trial.inspector.scramble(state, None, rng) for state in states])
    shown = set(_columns([trial.game.view(state, None) for state in states]).values())
    hidden = {column: path for path, column in stored.items() if column != scrambled.get(path) and column not in shown}
    for path, column in _columns([events for _, events in results]).items():
        if len(set(column)) > 1 and column in hidden:
            raise Nonconformity(
                f"The events {cause} give a secret away: events{path} is the state's {hidden[column][1:]}."
            )


def _columns(values: Sequence[Any]) -> dict[str, tuple[str, ...]]:
    """For each path to a field that all the values have, what each holds there."""
    fields = [dict(_fields(to_jsonable_python(value, fallback=repr))) for value in values]
    return {path: tuple(own[path] for own in fields) for path in fields[0] if all(path in own for own in fields)}


def _fields(value: Any, path: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _fields(part, f"{path}.{key}")
    else:
        yield path, repr(value)
