"""Each command reads input, asks the service, and has the result drawn."""
