"""The games that can be played at a table."""

from engine.durak import DURAK
from engine.game import AnyGame
from engine.ludo import LUDO

_ALL: list[AnyGame] = [DURAK, LUDO]
GAMES: dict[str, AnyGame] = {game.key: game for game in _ALL}
