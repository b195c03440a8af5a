"""The games that can be played at a table."""

from engine.durak import DURAK
from engine.game import AnyGame

GAMES: dict[str, AnyGame] = {game.key: game for game in (DURAK,)}
