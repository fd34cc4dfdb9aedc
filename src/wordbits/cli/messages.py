"""Plain lines to and from the user."""

import sys

from wordbits.errors import harmless


def notice(text: str) -> None:
    """Say something beside the result, on standard error."""
    from wordbits.cli.progress_bar import clear_progress
    from wordbits.game.letters import as_written

    clear_progress()
    print(f"wordbits: {harmless(as_written(text))}", file=sys.stderr)


def read_line(prompt: str) -> str | None:
    """The next line; None at the end of the input."""
    try:
        return input(prompt if sys.stdin.isatty() else "").strip().lstrip("\ufeff")
    except EOFError:
        return None
