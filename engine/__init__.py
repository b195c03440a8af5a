"""The rules of every game: pure, deterministic, and without wording."""
