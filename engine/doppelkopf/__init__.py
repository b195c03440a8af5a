"""Doppelkopf: the pad, the value of a game, and playing it. The rules P and V are those of docs/doppelkopf.md."""
