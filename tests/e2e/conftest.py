from tests.e2e.events import short_games

__all__ = ["short_games"]
