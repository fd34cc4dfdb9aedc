"""How likely each word is to be the answer."""
