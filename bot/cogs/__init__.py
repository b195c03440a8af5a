"""Slash commands: parse, call one thing, answer."""
