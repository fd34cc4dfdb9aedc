"""The web front end: the service over HTTP, and a static page."""
