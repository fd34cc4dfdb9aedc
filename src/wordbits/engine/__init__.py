"""The only door to native code, with a Python twin of each function behind it."""
