"""A Doppelkopf sheet in words and pictures, for the score pad and for the game."""
