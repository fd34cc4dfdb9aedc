"""Users' files and pasted text, read and written."""
