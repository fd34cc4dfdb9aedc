"""The played rows of the board in a picture, tile by tile."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from wordbits.errors import InputError
from wordbits.formats.pictures.colours import is_colourless, meaning_of
from wordbits.formats.pictures.gapless import find_gapless_grids
from wordbits.formats.pictures.glyphs import letter_chances
from wordbits.formats.pictures.grid import MOST_ROWS, Grid, find_grids
from wordbits.formats.pictures.pixels import Pixels, luma
from wordbits.formats.pictures.rows import has_lost_colours, played_rows
from wordbits.formats.pictures.squares import find_squares
from wordbits.formats.pictures.tiles import Tiles, see_tiles
from wordbits.game.patterns import Pattern
from wordbits.game.rules import MOST_BOARDS
from wordbits.words.lexicon import Floats

_MOST_GRIDS = 8
_NO_COLOURS = (
    "the picture has no colours, only shades of grey; give one in colour, or type the clues"
)


@dataclass(frozen=True)
class SeenBoard:
    """What the tiles look like, before any word list is consulted."""

    patterns: tuple[Pattern, ...]
    unsure: NDArray[np.bool_]  # of a tile's colour, by row and column
    letters: Floats | None  # each tile's chance of each letter; None for a shared grid
    lost_colours: bool = False  # as in greyscale, so that the patterns mean nothing


def see_board(pixels: Pixels, columns: int) -> SeenBoard:
    """Find the board, and read its colours and letters."""
    brightness = luma(pixels)
    grids = find_grids(find_squares(brightness), columns, brightness)[:_MOST_GRIDS]
    seen = [(grid, see_tiles(pixels, grid)) for grid in grids]
    boards = _boards(pixels, brightness, seen)
    # Where tiles touch, the squares are only the tiles that stand out, or even bold letters.
    if not boards or not _has_usual_gaps(boards[0][0]):
        grids = find_gapless_grids(pixels, brightness, columns)[:_MOST_GRIDS]
        gapless = [(grid, see_tiles(pixels, grid)) for grid in grids]
        touching = _boards(pixels, brightness, gapless)
        if touching and (not boards or _outranks(touching[0][0], boards[0][0])):
            boards = touching
        seen = gapless + seen
    # A shared grid in greyscale has no row that counts as played.
    if not boards and any(_is_grey_share(tiles) for _, tiles in seen):
        raise InputError(_NO_COLOURS)
    if not boards:
        raise InputError(f"the picture shows no board with a played row of {columns} tiles")
    grid, board = boards[0]
    # A second board of the same size may be the one that was meant.
    rivals = (other for other, _ in boards[1:] if other.width > 0.8 * grid.width)
    if any(_are_apart(grid, other) for other in rivals):
        raise InputError("the picture shows more than one board; crop it to one")
    if board.lost_colours:
        raise InputError(_NO_COLOURS)
    return board


def see_boards(pixels: Pixels, columns: int) -> list[SeenBoard]:
    """Every played board that has the size of the largest, left to right and then down."""
    brightness = luma(pixels)
    grids = find_grids(find_squares(brightness), columns, brightness, side_by_side=True)
    stacks = [part for grid in grids[: 2 * MOST_BOARDS] for part in _stacked(pixels, grid)]
    found: list[tuple[Grid, SeenBoard]] = []
    for grid, board in _boards(pixels, brightness, [(x, see_tiles(pixels, x)) for x in stacks]):
        is_alike = not found or abs(grid.width / found[0][0].width - 1) < 0.12
        if is_alike and not any(_overlap(grid, other) for other, _ in found):
            found.append((grid, board))
    if any(board.lost_colours for _, board in found):
        raise InputError(_NO_COLOURS)

    def place(grid: Grid) -> tuple[int, float]:
        return sum(other.ys[0] < grid.ys[0] - grid.height / 2 for other, _ in found), grid.xs[0]

    return [board for _, board in sorted(found, key=lambda one: place(one[0]))]


def _stacked(pixels: Pixels, grid: Grid) -> list[Grid]:
    """Where letters begin again below empty rows, another board has begun."""
    lettered = see_tiles(pixels, grid).inked.mean(axis=1) > 0.5
    starts = np.flatnonzero(lettered[1:] & ~lettered[:-1]) + 1
    return [replace(grid, ys=ys) for ys in np.split(grid.ys, starts)]


def _overlap(one: Grid, other: Grid) -> bool:
    is_level = max(one.ys[0] - other.ys[-1], other.ys[0] - one.ys[-1]) < one.height / 2
    return bool(is_level and abs(one.xs[0] - other.xs[0]) < one.xs[-1] - one.xs[0])


def _boards(
    pixels: Pixels, brightness: Pixels, seen: list[tuple[Grid, Tiles]]
) -> list[tuple[Grid, SeenBoard]]:
    boards = ((grid, _played(pixels, brightness, grid, tiles)) for grid, tiles in seen)
    return [(grid, board) for grid, board in boards if board]


def _has_usual_gaps(grid: Grid) -> bool:
    """Several rows, with gaps wider than an edge's blur and narrower than between letters."""
    return len(grid.ys) > 1 and 3 <= grid.pitch - grid.width <= 0.2 * grid.width


def _outranks(whole: Grid, part: Grid) -> bool:
    """A larger block wins if the squares lie within it, or are a single line, as of a prompt."""
    reach = whole.height / 2
    is_level = whole.ys[0] - reach < part.ys.mean() < whole.ys[-1] + reach
    return bool(is_level or len(part.ys) == 1) and whole.area > 0.9 * part.area


def _is_grey_share(tiles: Tiles) -> bool:
    return not tiles.inked.any() and has_lost_colours(tiles, np.full(len(tiles.shades), True))


def _are_apart(one: Grid, other: Grid) -> bool:
    beside = abs(one.xs[0] - other.xs[0]) > one.xs[-1] - one.xs[0]
    stacked = max(one.ys[0] - other.ys[-1], other.ys[0] - one.ys[-1]) > one.height / 2
    return bool(beside or stacked) and len(other.ys) > 1


def _played(pixels: Pixels, brightness: Pixels, grid: Grid, tiles: Tiles) -> SeenBoard | None:
    names, clear = tiles.names, tiles.clear
    if lettered := (tiles.inked.mean(axis=1) > 0.5).any():
        colourless = not tiles.coloured.any() and is_colourless(pixels, tiles.tint)
        played, doubted = played_rows(tiles, colourless)
        if grid.page is not None:
            # A terminal may leave a grey tile unfilled, so such a row is doubted, not left out.
            played |= (tiles.inked & tiles.blank).all(axis=1)
    elif grid.page is not None:
        return None  # without gaps, only letters show where the tiles are
    else:
        played = np.full(len(names), (tiles.coloured & clear).any())
        doubted = ~played
    if not 0 < played.sum() <= MOST_ROWS:
        return None
    rows = slice(played.argmax(), len(played) - played[::-1].argmax())
    palette = set(names[rows][clear[rows]])
    emoji = not lettered and tiles.tint[2] == 1
    meant = np.array([[meaning_of(x, palette, emoji) for x in row] for row in names[rows]], object)
    cut_off = np.minimum(grid.ys, len(pixels) - grid.ys) < 0.35 * grid.height
    unsure = ~clear | tiles.covered | tiles.blank | (cut_off | ~played | doubted)[:, None]
    return SeenBoard(
        tuple(Pattern("".join(row)) for row in meant[..., 0]),
        unsure[rows] | ~meant[..., 1].astype(np.bool_),
        letter_chances(brightness, replace(grid, ys=grid.ys[rows]), tiles.shades[rows])
        if lettered
        else None,
        has_lost_colours(tiles, played),
    )
