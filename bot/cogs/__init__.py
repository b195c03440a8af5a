"""A module for each feature: its slash commands, and the `install` that wires it into the bot."""
