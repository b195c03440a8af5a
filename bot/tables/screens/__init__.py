"""The screens that every table has, whatever its game."""
