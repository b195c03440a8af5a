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
from engine.arena import RANDOM, matches
from engine.registry import GAMES


def arena(
    game: Annotated[str, typer.Argument(help=f"One of: {', '.join(GAMES)}.")],
    players: Annotated[str, typer.Option(help="A level for each seat, with commas between.")] = "normal,random",
    games: Annotated[int, typer.Option(min=1)] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    option: Annotated[
        list[str] | None, typer.Option(help="Switch on one of the game's options. Can be repeated.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")] = False,
) -> None:
    """Play computer players against each other, with the seats rotated over the same deals."""
    rules = GAMES.get(game.lower())
    if rules is None:
        fail(f"There is no game called {game!r} (there is: {', '.join(GAMES)}).")
    levels, known = [level.strip().lower() for level in players.split(",")], [*rules.players, RANDOM]
    if unknown := [level for level in levels if level not in known]:
        fail(f"{rules.key} has no player called {unknown[0]!r} (it has: {', '.join(known)}).")
    if len(levels) not in rules.seats:
        fail(f"{rules.key} seats {rules.seats.start} to {rules.seats[-1]} players, and --players names {len(levels)}.")
    try:
        options = rules.settle_options(dict.fromkeys(option or (), True))
    except ValueError as error:
        fail(f"{error}.")

    progress = Console(stderr=True)
    playing = matches(rules, levels, options, games, seed, time.perf_counter)
    played = list(track(playing, "Playing", games, console=progress, transient=True, disable=not progress.is_terminal))
    shares = list(zip(*(match.shares for match in played), strict=True))
    score = [round(statistics.fmean(own), 4) for own in shares]
    lost = [round(own.count(0) / games, 4) for own in shares]
    milliseconds = [
        round(1000 * statistics.median([seconds for match in played for seconds in match.seconds[index]] or [0]), 4)
        for index in range(len(levels))
    ]
    if as_json:
        figures = {"games": games, "players": levels, "score": score, "lost": lost, "ms_per_decision": milliseconds}
        typer.echo(json.dumps(figures))
        return
    table = Table(
        "Player", "Share of wins", "95% interval", "Games lost", "ms per decision", title=f"{rules.key}, {games} games"
    )
    for level, mean, losses, median in zip(levels, score, lost, milliseconds, strict=True):
        table.add_row(
            level, f"{mean:.1%}", "{:.1%} to {:.1%}".format(*_interval(mean, games)), f"{losses:.1%}", f"{median:.3f}"
        )
    Console().print(table)


def _interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's, which stays honest near 0 and 1. Split wins make it a little wider than it need be."""
    pull = 1.96**2 / games
    centre, reach = share + pull / 2, math.sqrt(pull * share * (1 - share) + pull**2 / 4)
    return max(0.0, centre - reach) / (1 + pull), (centre + reach) / (1 + pull)
