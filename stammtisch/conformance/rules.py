"""Games end, allow exactly what they list, store and replay, and their computer players keep to the rules."""

import pickle
from contextlib import suppress
from itertools import product
from random import Random
from typing import Any

from bot.delivery.messages import MOST_ID
from bot.screen import ControlId
from engine.chance import seed_from
from engine.game import IllegalAction, Kind, Outcome, Seat, Verdict
from engine.replay import replay
from stammtisch.conformance.trial import Nonconformity, Trial, require, spread
from storage import codec

NONSENSE = ("", "nonsense", "a.", "1.2.3.4")


def check_codes(trial: Trial) -> None:
    for code in NONSENSE:
        with suppress(ValueError):
            trial.game.parse(code)
            raise Nonconformity(f"`parse` must raise ValueError for {code!r}.")


def check_rules(trial: Trial) -> None:
    game = trial.game
    history = trial.play(0)
    for step in history:
        trial.inspector.check(step.state)
        _check_prompts(trial, step.state)
    for index in spread(history, 8):
        state = history[index].state
        stored = codec.dump_state(game, state)
        for seat in trial.seats:
            _check_legality(trial, state, seat)
        require(codec.dump_state(game, state) == stored, "`legal` and `apply` must not change the state that they get.")
        if so_far := game.so_far(state):
            _check_standings(trial, so_far)
    outcome = game.outcome(history[-1].state)
    assert outcome
    _check_standings(trial, outcome)
    promised = game.teams(trial.setup.seats, trial.setup.options)
    require(promised in ((), outcome.teams), "The outcome must have the teams that the lobby showed.")
    seats, options, picks = trial.setup
    rematch, _ = game.deal(seats, options, seed_from("rematch"), outcome, picks)
    trial.inspector.check(rematch)
    _check_prompts(trial, rematch)


def _check_prompts(trial: Trial, state: Any) -> None:
    game = trial.game
    waiting = game.waiting(state)
    require(bool(waiting) == (game.outcome(state) is None), "A game waits for someone exactly until it is over.")
    for seat, prompt in waiting.items():
        legal = game.legal(state, seat)
        require(legal, "A seat that is waited for must have a legal action.")
        require(prompt.step in trial.package.screens.steps, f"The screens' `steps` lack {prompt.step!r}.")
        if prompt.default is None:
            require(prompt.kind is Kind.CHOICE, "Only a choice may lack a default.")
        else:
            require(prompt.default in legal, "A prompt's default must be legal.")
            require(not game.keeps_turn(prompt.default), "A prompt's default must end the turn.")


def _check_legality(trial: Trial, state: Any, seat: Seat) -> None:
    game = trial.game
    actions = trial.inspector.every_action(state)
    legal = set(game.legal(state, seat))
    require(legal <= set(actions), "The inspector's `every_action` must hold all that is legal.")
    for action in actions:
        moment = game.moment(state, action)
        require(game.parse(action.code) == action, f"`parse` must give {action} back from its code.")
        require(":" not in action.code + moment, f"Neither the code nor the moment of {action} may hold a colon.")
        longest_id = str(ControlId("move", 999_999_999, moment, action.code))
        require(len(longest_id) <= MOST_ID, f"The code and the moment of {action} are too long for a button.")
        try:
            after, _ = game.apply(state, seat, action)
        except IllegalAction as refused:
            require(action not in legal, f"`apply` refuses {action}, which `legal` lists.")
            require(refused.reason in trial.package.screens.reasons, f"The screens' `reasons` lack {refused.reason!r}.")
        else:
            require(action in legal, f"`apply` allows {action}, which `legal` does not list.")
            trial.inspector.check(after)


def _check_standings(trial: Trial, outcome: Outcome) -> None:
    standings = outcome.standings
    require(len(standings) == trial.setup.seats, "An outcome has one standing for each seat.")
    require(any(standing.verdict is not Verdict.LOST for standing in standings), "Not everyone can lose.")
    for standing in standings:
        ahead = sum(other.place < standing.place for other in standings)
        require(standing.place == ahead + 1, "A place is one more than the number of seats ahead of it.")
    if outcome.teams:
        require(sorted(sum(outcome.teams, ())) == trial.seats, "With teams, each seat is in exactly one.")
    for team in outcome.teams:
        results = {(standings[seat].place, standings[seat].verdict) for seat in team}
        require(len(results) == 1, "Partners share their place and their verdict.")


def check_storage_and_replay(trial: Trial) -> None:
    game = trial.game
    history = trial.play(1)
    for state, _, _, events in history:
        loaded = codec.load_state(game, codec.dump_state(game, state), codec.state_format(game))
        require(loaded == state, "A state must come back equal from JSON.")
        require(codec.load_events(game, codec.dump_events(game, events)) == list(events), "So must events.")
    seats, options, picks = trial.setup
    moves = [(step.seat, step.action.code) for step in history if step.seat is not None]
    for step, replayed in zip(history, replay(game, seats, options, seed_from(1), moves, picks=picks), strict=True):
        same = replayed == (step.state, step.events)
        require(same, "The same seed and moves must give the same game: take all chance from `Chance`.")


def check_computer_players(trial: Trial) -> None:
    game = trial.game
    history = trial.play(3)
    for index in spread(history, 6):
        state = history[index].state
        for seat, (level, player) in product(game.waiting(state), game.players.items()):
            view = game.view(state, seat)
            action = player(view, Random(0))
            require(action in game.legal(state, seat), f"The level {level!r} plays {action}, which is not legal.")
            other = game.view(trial.inspector.scramble(state, seat, Random(1)), seat)
            require(
                player(other, Random(0)) == action, f"The level {level!r} must decide from its view and `rng` alone."
            )
            if level in game.searching:
                _check_it_can_travel(level, (player, view, action))


def _check_it_can_travel(level: str, parts: object) -> None:
    try:
        pickle.dumps(parts)
    except (pickle.PickleError, AttributeError, TypeError) as error:
        raise Nonconformity(f"The level {level!r} searches in another process, so it must pickle: {error}") from error
