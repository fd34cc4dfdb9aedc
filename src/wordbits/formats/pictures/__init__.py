"""What a screenshot shows: where its tiles are, their colours and their letters."""
