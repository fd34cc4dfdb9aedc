"""Questions about positions. Each answer is a frozen dataclass that every front end can show."""
