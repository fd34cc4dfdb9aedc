"""Plain lines to and from the user."""

import sys

from wordbits.cli.parser import flag_of
from wordbits.game.letters import as_written
from wordbits.service.options import Options


def harmless(text: str) -> str:
    """The text without anything that a terminal would obey."""
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)


def notice(text: str) -> None:
    from wordbits.cli.progress_bar import clear_progress

    clear_progress()
    print(f"wordbits: {harmless(as_written(text))}", file=sys.stderr)


def notice_unused(options: Options) -> None:
    for name in sorted(options.unused):
        notice(f"{flag_of(name)} has no effect here")
    options.unused.clear()


def read_line(prompt: str) -> str | None:
    """The next line; None at the end of the input."""
    try:
        return input(prompt if sys.stdin.isatty() else "").strip().lstrip("\ufeff")
    except EOFError:
        return None
