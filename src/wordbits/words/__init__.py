"""Lexicons, priors and the files that they come from."""
