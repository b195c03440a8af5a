"""How Doppelkopf looks and reads."""
