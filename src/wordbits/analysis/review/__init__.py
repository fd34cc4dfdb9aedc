"""Grades a finished game, and tells skill from luck."""
