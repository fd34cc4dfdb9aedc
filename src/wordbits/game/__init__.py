"""The rules of the game: plain Python, with no I/O."""
