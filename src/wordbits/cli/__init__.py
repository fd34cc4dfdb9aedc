"""The terminal front end: reads input, calls one function below, and draws the result."""
