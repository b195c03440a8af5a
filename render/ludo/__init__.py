"""Ludo's board as a picture."""

from render.ludo.board import draw

__all__ = ["draw"]
