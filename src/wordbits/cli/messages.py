"""Notices and errors, on standard error."""

import sys


def harmless(text: str) -> str:
    """The text without anything that a terminal would obey."""
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)


def notice(text: str) -> None:
    print(f"wordbits: {harmless(text)}", file=sys.stderr)


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
