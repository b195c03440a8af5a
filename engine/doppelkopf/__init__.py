"""Doppelkopf scoring: the pad, and the value of a game. The numbers in docstrings are those of docs/doppelkopf.md."""
