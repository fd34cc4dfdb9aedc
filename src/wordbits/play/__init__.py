"""Hosting a game, and keeping its record."""
