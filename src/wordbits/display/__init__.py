"""What a result looks like, whatever draws it: blocks, their HTML, and JSON."""
