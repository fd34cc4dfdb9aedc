"""The pieces that a view yields. The terminal and the notebook each draw them in their own way.

A plain string is a line of text.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

View = Iterator[object]


class Strong(str):
    """The line to read first."""


class Note(str):
    """Small print."""


class Tip(Note):
    """Small print about a flag, for the terminal alone."""


class Tiles(NamedTuple):
    """A coloured word. On several boards, the patterns are joined by commas."""

    word: str
    pattern: str


class Bar(NamedTuple):
    """A share from 0 to 1, of a bar that is at most `width` characters long."""

    share: float
    width: int


class Table(NamedTuple):
    """A heading that starts with > makes a column of numbers. A cell of None shows a dash."""

    headings: Sequence[str]
    rows: Sequence[Sequence[object]]


class Columns(NamedTuple):
    """Stacks of blocks, side by side."""

    stacks: Sequence[Sequence[object]]


class Chart(NamedTuple):
    """Upright bars, each a share from 0 to 1. For the notebook alone."""

    shares: Sequence[float]


class Folded(NamedTuple):
    """A line of blocks that opens to show more. For the notebook alone."""

    line: Sequence[object]
    inside: Sequence[object]


def histogram(counts: Mapping[int, int], lost: int = 0) -> Table:
    """The games, by their number of guesses."""
    each = {str(guesses): counts.get(guesses, 0) for guesses in range(1, max(counts) + 1)}
    each |= {"lost": lost} if lost else {}
    rows = [(n, f"{count:,}", Bar(count / max(each.values()), 40)) for n, count in each.items()]
    return Table([">guesses", ">games", ""], rows)
