"""The played rows of the board in a picture, tile by tile."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from wordbits.errors import InputError
from wordbits.formats.pictures.colours import meaning_of, name_of
from wordbits.formats.pictures.glyphs import letter_chances
from wordbits.formats.pictures.grid import Grid, find_grids
from wordbits.formats.pictures.pixels import Pixels, luma
from wordbits.formats.pictures.squares import find_squares
from wordbits.game.patterns import Pattern
from wordbits.words.lexicon import Floats

_MOST_ROWS = 40
_LEAST_INK = 28  # levels of brightness between a letter and its tile
_SAME = 12  # and between two that look alike


@dataclass(frozen=True)
class SeenBoard:
    """What the tiles look like, before any word list is consulted."""

    patterns: tuple[Pattern, ...]
    unsure: NDArray[np.bool_]  # of a tile's colour, by row and column
    letters: Floats | None  # each tile's chance of each letter; None for a shared grid


def see_board(pixels: Pixels, columns: int) -> SeenBoard:
    """Find the board, and read its colours and letters."""
    brightness = luma(pixels)
    grids = find_grids(find_squares(brightness), columns, brightness)
    seen = [(grid, _played(pixels, brightness, grid)) for grid in grids[:8]]
    boards = [(grid, board) for grid, board in seen if board]
    if not boards:
        raise InputError(f"the picture shows no board with a played row of {columns} tiles")
    grid, board = boards[0]
    # A second board of the same size may be the one that was meant.
    rivals = (other for other, _ in boards[1:] if other.width > 0.8 * grid.width)
    if any(_are_apart(grid, other) for other in rivals):
        raise InputError("the picture shows more than one board; crop it to one")
    return board


def _are_apart(one: Grid, other: Grid) -> bool:
    beside = abs(one.xs[0] - other.xs[0]) > one.xs[-1] - one.xs[0]
    stacked = max(one.ys[0] - other.ys[-1], other.ys[0] - one.ys[-1]) > one.height / 2
    return bool(beside or stacked) and len(other.ys) > 1


def _played(pixels: Pixels, brightness: Pixels, grid: Grid) -> SeenBoard | None:
    span = np.linspace(-0.38, 0.38, 17)
    patches = grid.sample(pixels, span * grid.width, span * grid.height)
    is_rim = np.maximum(np.abs(span)[:, None], np.abs(span)) > 0.3
    rims, centres = patches[:, :, is_rim], luma(patches[:, :, 4:-4, 4:-4])
    fills = np.sort(rims, axis=2)[:, :, is_rim.sum() // 2]
    shades = luma(fills).astype(np.float64)
    ink = np.sort(np.abs(centres - shades[..., None, None]).reshape(*shades.shape, -1))[..., -5]
    covered = (np.abs(luma(rims) - shades[..., None]) > 3 * _SAME).mean(axis=2) > 0.35
    named = np.array([[name_of(fill.astype(float)) for fill in row] for row in fills], dtype=object)
    names, clear = named[..., 0], named[..., 1].astype(np.bool_)
    coloured = names != "grey"
    blank = ~coloured & (np.abs(shades - _background(brightness, grid)) < _SAME)
    has_letters = (ink > _LEAST_INK).mean(axis=1) > 0.5
    if lettered := has_letters.any():
        # A row that is typed, and not yet entered, has the background's fill, or white.
        typed = (blank | ~coloured & (shades > 240)).mean(axis=1) > 0.5
        played = has_letters & ~typed | (coloured & clear).any(axis=1)
    else:
        played = np.full(len(fills), (coloured & clear).any())
    if not 0 < played.sum() <= _MOST_ROWS:
        return None
    rows = slice(played.argmax(), len(played) - played[::-1].argmax())
    palette = set(names[rows][clear[rows]])
    meant = np.array([[meaning_of(name, palette) for name in row] for row in names[rows]], object)
    cut_off = np.minimum(grid.ys, len(pixels) - grid.ys) < 0.35 * grid.height
    unsure = ~clear | covered | blank | (cut_off | ~played)[:, None]
    return SeenBoard(
        tuple(Pattern("".join(row)) for row in meant[..., 0]),
        unsure[rows] | ~meant[..., 1].astype(np.bool_),
        letter_chances(brightness, replace(grid, ys=grid.ys[rows]), shades[rows])
        if lettered
        else None,
    )


def _background(brightness: Pixels, grid: Grid) -> float:
    """Where four tiles meet, the gap is widest."""
    corners = Grid(grid.xs[:-1], grid.ys, grid.width, grid.height)
    down = np.array([-1, 1]) * (grid.height + grid.pitch - grid.width) / 2
    seen = corners.sample(brightness, np.array([grid.pitch / 2]), down)
    return float(np.sort(seen, axis=None)[seen.size // 2])
