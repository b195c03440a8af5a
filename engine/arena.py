"""Computer players against each other, with no table around them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean
from typing import Any

from engine.chance import seed_from
from engine.game import AnyGame, Options, Outcome, Seat, Verdict, clockwise

RANDOM = "random"
"""The player that picks evenly among the legal actions. It exists in the arena only."""


@dataclass(frozen=True, slots=True)
class Step:
    seat: Seat
    action: Any
    state: Any
    """The state after the action."""
    seconds: float | None
    """The time taken to decide, or None where there was nothing to decide."""


@dataclass(frozen=True, slots=True)
class Match:
    """One finished game, in the order of the players as entered, not as seated."""

    shares: tuple[float, ...]
    seconds: tuple[tuple[float, ...], ...]
    scores: tuple[int, ...]


def play(
    game: AnyGame, state: Any, levels: Sequence[str], rng: Random, clock: Callable[[], float] = float
) -> Iterator[Step]:
    """Play `state` to its end. The first seat that is waited for always acts."""
    while waiting := game.waiting(state):
        seat = next(iter(waiting))
        legal = game.legal(state, seat)
        action = legal[0]
        seconds = None
        if len(legal) > 1:
            began = clock()
            level = levels[seat]
            by_chance = level == RANDOM and level not in game.players
            action = rng.choice(legal) if by_chance else game.players[level](game.view(state, seat), rng)
            seconds = clock() - began
        state, _ = game.apply(state, seat, action)
        yield Step(seat, action, state, seconds)


def shares(outcome: Outcome) -> list[float]:
    """One win, split among all who did not lose. Partners each have their team's whole share."""
    sharing = [standing.verdict is not Verdict.LOST for standing in outcome.standings]
    sides = sum(sharing[team[0]] for team in outcome.teams) if outcome.teams else sum(sharing)
    return [shared / sides for shared in sharing]


def matches(
    game: AnyGame, players: Sequence[str], options: Options, games: int, seed: int, clock: Callable[[], float]
) -> Iterator[Match]:
    """Each deal is played once from every rotation of the seats, which cancels most of the luck."""
    count = len(players)
    for number in range(games):
        deal, rotation = divmod(number, count)
        entrant_at = clockwise(count, rotation)
        state, _ = game.deal(count, options, seed_from((seed, deal)), None)
        seconds: list[list[float]] = [[] for _ in players]
        levels = [players[entrant] for entrant in entrant_at]
        for step in play(game, state, levels, Random(f"players {seed} {number}"), clock):
            state = step.state
            if step.seconds is not None:
                seconds[entrant_at[step.seat]].append(step.seconds)
        outcome = game.outcome(state)
        if outcome is None:
            raise RuntimeError(f"game {number} waits for nobody but is not over")
        won = dict(zip(entrant_at, shares(outcome), strict=True))
        scored = dict(zip(entrant_at, (standing.score for standing in outcome.standings), strict=True))
        entrants = clockwise(count)
        yield Match(
            tuple(map(won.__getitem__, entrants)), tuple(map(tuple, seconds)), tuple(map(scored.__getitem__, entrants))
        )


def mean_score(played: Sequence[Match], entrant: int) -> tuple[float, float | None]:
    """With its standard error, which takes two deals. The rotations of a deal share their luck, and count as one."""
    scores = [match.scores[entrant] for match in played]
    count = len(played[0].scores)
    mean = fmean(scores)
    deals = [sum(score - mean for score in scores[at : at + count]) for at in range(0, len(scores), count)]
    if len(deals) < 2:
        return mean, None
    return mean, sqrt(sum(off**2 for off in deals) * len(deals) / (len(deals) - 1)) / len(scores)
