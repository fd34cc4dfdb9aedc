"""The web front end: a JSON API over the same functions as the commands, and a static page."""
