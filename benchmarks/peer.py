"""The yardstick: one 600-pixel Battleship board, as the discord-games library draws it."""

import random
import time
from collections.abc import Callable
from functools import cache
from typing import Any

from discord_games.battleship import Board


@cache
def _board() -> Any:
    random.seed(0)  # the library places its ships with the global generator
    board = Board(None)
    shots = random.sample([(row, column) for row in range(1, 11) for column in range(1, 11)], 35)
    board.op_hits = [shot for shot in shots if board.get_ship(shot)]
    board.op_misses = [shot for shot in shots if not board.get_ship(shot)]
    return board


def milliseconds(clock: Callable[[], float] = time.perf_counter) -> float:
    board, began = _board(), clock()
    Board.to_image.__wrapped__(board)
    return 1000 * (clock() - began)
