"""Tiles, bars and tables. Brackets repeat what the colours say, so plain output loses nothing."""

import os
import sys

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from wordbits.cli.theme import theme
from wordbits.game.letters import as_written, shout
from wordbits.game.patterns import GREEN, GREY, YELLOW

BRACKETS = {GREY: (" ", " "), YELLOW: ("(", ")"), GREEN: ("[", "]")}
_EIGHTHS = " ▏▎▍▌▋▊▉"


def console() -> Console:
    return Console(
        markup=False,
        emoji=False,
        highlight=False,
        color_system=None if os.environ.get("NO_COLOR") else "auto",
        width=None if sys.stdout.isatty() else 100,
    )


def draw(*items: RenderableType) -> None:
    target = console()
    with target.capture() as captured:
        for item in items:
            target.print(item)
    print("\n".join(line.rstrip() for line in as_written(captured.get()).splitlines()), flush=True)


def tile(letter: str, colour: str) -> Text:
    left, right = BRACKETS[colour]
    return Text().append(
        f"{left}{letter}{right}", f"bold {theme.ink(colour)} on {theme.fill(colour)}"
    )


def tiles(word: str, pattern: str) -> Text:
    return Text(no_wrap=True).join(map(tile, shout(word), pattern))


def bar(share: float, width: int) -> Text:
    """Anything above zero is visible."""
    full, rest = divmod(max(round(8 * width * share), share > 0), 8)
    return Text(("█" * full + _EIGHTHS[rest]).rstrip(), theme.fill(GREEN))


def table(*headings: str) -> Table:
    """A heading that starts with > makes a column of numbers."""
    grid = Table(box=None, header_style="bold", pad_edge=False, show_header=any(headings))
    for heading in headings:
        grid.add_column(heading.lstrip(">"), justify="right" if heading[:1] == ">" else "left")
    return grid


def percent(probability: float) -> str:
    if probability == 0:
        return "-"
    if 0.9995 <= probability < 1:
        return ">99.9%"
    return "<0.1%" if probability < 0.0005 else f"{probability:.1%}"
