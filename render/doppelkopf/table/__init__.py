"""The table at which Doppelkopf is played: the board, and with a hand below it the panel."""
