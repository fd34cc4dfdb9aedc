"""Lexicons: the bundled lists, and those made from a language's frequencies."""
