"""A game's options as people meet them: in words, in one editor, and saved under a name."""
