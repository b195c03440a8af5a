"""Ludo's boards as pictures."""
