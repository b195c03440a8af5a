"""The Doppelkopf pad as pictures. They are drawn a few times an hour, so plainly, without sprites."""
