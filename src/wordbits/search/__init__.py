"""The top of the exact search: its objective, its root, and its budgets."""
