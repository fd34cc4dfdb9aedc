"""All calls to native code, and a Python twin of each."""
