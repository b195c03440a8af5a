"""Threads, processes, time and upkeep. Nothing here knows a message."""
