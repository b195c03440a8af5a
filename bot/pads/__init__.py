"""The Doppelkopf score pad."""
