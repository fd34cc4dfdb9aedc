"""What was read from a screenshot or a pasted result."""

from wordbits.analysis.readings import Reading
from wordbits.cli.views.style import Style, View, table
from wordbits.game.calendar import puzzle_day
from wordbits.service.settings import Settings


def read(result: Reading, settings: Settings, style: Style) -> View:
    if result.number is not None:
        yield f"Puzzle {result.number:,}, of {puzzle_day(result.number)}."
    yield from ["Hard mode."] * result.hard
    grid = table("", "", "")
    for number, row in enumerate(result.clues, 1):
        doubted = ", ".join(str(doubt.tile) for doubt in result.doubts if doubt.row == number)
        tiles = style.tiles(row.word or "·" * len(row.pattern), row.pattern)
        grid.add_row(tiles, str(row), doubted and f"in doubt: tile {doubted}")
    yield grid
