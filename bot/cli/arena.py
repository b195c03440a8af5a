"""`stammtisch arena`."""

import json
import math
import statistics
import time
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

from bot.cli.failure import fail
from engine.arena import RANDOM, matches, mean_score
from engine.game import AnyGame, Options
from engine.registry import GAMES, found


def arena(
    game: Annotated[str, typer.Argument(help="An installed game, such as durak. `stammtisch doctor` lists them.")],
    players: Annotated[str, typer.Option(help="A level for each seat, with commas between.")] = "normal,random",
    games: Annotated[int, typer.Option(min=1)] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME[=VALUE]", help="Set one of the game's options, or switch it on. Can be repeated."),
    ] = None,
    preset: Annotated[str | None, typer.Option(help="Start from one of the game's presets.")] = None,
    processor_time: Annotated[
        bool, typer.Option("--processor-time", help="Time decisions by the processor, for a busy machine.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")] = False,
) -> None:
    """Play computer players against each other, with the seats rotated over the same deals."""
    rules = GAMES.get(game.lower())
    if rules is None:
        for failure in found().failures:
            if failure.key == game.lower():
                fail(f"{failure}.")
        fail(f"There is no game called {game!r} (there is: {', '.join(GAMES)}).")
    levels = [_level(rules, name) for name in players.split(",")]
    if len(levels) not in rules.seats:
        fail(f"{rules.key} seats {rules.seats.start} to {rules.seats[-1]} players, and --players names {len(levels)}.")
    try:
        options = _options(rules, preset, option or [], len(levels))
    except ValueError as error:
        fail(f"{error}.")

    progress = Console(stderr=True)
    playing = matches(rules, levels, options, games, seed, time.process_time if processor_time else time.perf_counter)
    played = list(track(playing, "Playing", games, console=progress, transient=True, disable=not progress.is_terminal))
    shares = list(zip(*(match.shares for match in played), strict=True))
    score = [round(statistics.fmean(own), 4) for own in shares]
    lost = [round(own.count(0) / games, 4) for own in shares]
    times = [[seconds for match in played for seconds in match.seconds[index]] or [0] for index in range(len(levels))]
    milliseconds = [round(1000 * statistics.median(own), 4) for own in times]
    slowest = [round(1000 * max(own), 4) for own in times]
    points = [mean_score(played, index) for index in range(len(levels))]
    if as_json:
        figures = {"games": games, "players": levels, "score": score, "lost": lost, "ms_per_decision": milliseconds}
        figures["ms_slowest"] = slowest
        figures["points"] = [round(mean, 4) for mean, _ in points]
        figures["points_error"] = [error and round(error, 4) for _, error in points]
        typer.echo(json.dumps(figures))
        return
    table = Table(
        "Player", "Share of wins", "95% interval", "Games lost", "ms per decision", title=f"{rules.key}, {games} games"
    )
    has_points = any(any(match.scores) for match in played)
    if has_points:
        table.add_column("Mean points ± standard error")
    for level, mean, losses, median, own in zip(levels, score, lost, milliseconds, points, strict=True):
        table.add_row(
            level,
            f"{mean:.1%}",
            "{:.1%} to {:.1%}".format(*_interval(mean, games / _repeats(levels))),
            f"{losses:.1%}",
            f"{median:.3f}",
            *([_with_error(*own)] if has_points else []),
        )
    Console().print(table)


def _with_error(mean: float, error: float | None) -> str:
    return f"{mean:+.2f}" if error is None else f"{mean:+.2f} ± {error:.2f}"


def _level(game: AnyGame, name: str) -> str:
    level = RANDOM if name.strip().lower() == RANDOM else game.level_called(name)
    if level is None:
        fail(f"{game.key} has no player called {name.strip()!r} (it has: {', '.join([*game.players, RANDOM])}).")
    return level


def _options(game: AnyGame, preset: str | None, given: list[str], seats: int) -> Options:
    rules = game.house_rules
    presets = {"standard": {}, **game.presets}
    if (chosen := presets.get((preset or "standard").lower())) is None:
        raise ValueError(f"{game.key} has no preset {preset!r} (it has: {', '.join(presets)})")
    named = {}
    for setting in given:
        name, has_value, value = setting.partition("=")
        named[name] = rules.parse(name, value if has_value else "on")
    options = rules.settle({**chosen, **named})
    objections = [*filter(None, (rules.unmet(name, options) for name in named)), *rules.conflicts(options, seats)]
    if objections:
        raise ValueError(f"In {game.key}, {objections[0]}")
    return options


def _repeats(levels: list[str]) -> int:
    """How many rotations seat the same levels. With players that never vary, these are one and the same game."""
    return sum(levels[turn:] + levels[:turn] == levels for turn in range(len(levels)))


def _interval(share: float, games: float) -> tuple[float, float]:
    """Wilson's, which stays honest near 0 and 1. Split wins make it a little wider than it need be."""
    pull = 1.96**2 / games
    centre = share + pull / 2
    reach = math.sqrt(pull * share * (1 - share) + pull**2 / 4)
    return max(0.0, centre - reach) / (1 + pull), (centre + reach) / (1 + pull)
