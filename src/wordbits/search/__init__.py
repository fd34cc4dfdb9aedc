"""What a guess is worth: objectives, the valuation, the root of the search, and its budgets."""
