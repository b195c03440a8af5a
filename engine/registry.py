"""The games that can be played at a table."""

from engine.arboretum import ARBORETUM
from engine.durak import DURAK
from engine.game import AnyGame
from engine.ludo import LUDO
from engine.musikclub import MUSIKCLUB

_ALL: list[AnyGame] = [DURAK, LUDO, ARBORETUM, MUSIKCLUB]
GAMES: dict[str, AnyGame] = {game.key: game for game in _ALL}
