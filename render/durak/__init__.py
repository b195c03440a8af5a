"""Durak's table as a picture."""

from render.durak.table import Labels, Role, draw, role_of

__all__ = ["Labels", "Role", "draw", "role_of"]
