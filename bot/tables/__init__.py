"""Runs any game at a table. Nothing here knows a particular one."""
