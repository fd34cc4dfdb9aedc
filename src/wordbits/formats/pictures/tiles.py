"""What each tile of a grid looks like."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordbits.formats.pictures.colours import name_of
from wordbits.formats.pictures.grid import Grid
from wordbits.formats.pictures.pixels import Pixels, luma
from wordbits.formats.pictures.tints import tint_of
from wordbits.words.lexicon import Floats

Flags = NDArray[np.bool_]

SAME = 12  # levels of brightness between two shades that look alike
_LEAST_INK = 28  # and between a letter and its tile


@dataclass(frozen=True)
class Tiles:
    """The arrays are by row and column."""

    names: NDArray[np.object_]  # of the colours, with any tint undone
    clear: Flags  # whether the colour is clearly that
    shades: Floats  # the brightness of the fill, as it is in the picture
    inked: Flags
    covered: Flags
    page: float  # the brightness of the background
    tint: Floats

    @property
    def coloured(self) -> Flags:
        return np.asarray(self.names != "grey")

    @property
    def blank(self) -> Flags:
        """Filled with the background."""
        return ~self.coloured & (np.abs(self.shades - self.page) < SAME)

    @property
    def white(self) -> float:
        """The brightness of white under the tint."""
        return float(luma((255 * self.tint).astype(np.uint8)))


def see_tiles(pixels: Pixels, grid: Grid) -> Tiles:
    """Sample each tile's rim for its fill, and its centre for a letter."""
    span = np.linspace(-0.38, 0.38, 17)
    is_rim = np.maximum(np.abs(span)[:, None], np.abs(span)) > 0.3
    rims = grid.sample(pixels, span * grid.width, span * grid.height)[:, :, is_rim]
    fills = np.sort(rims, axis=2)[:, :, is_rim.sum() // 2]
    shades = luma(fills).astype(np.float64)
    # Closely enough across that a thin I is not missed.
    across, down = np.linspace(-0.19, 0.19, 27) * grid.width, span[4:-4] * grid.height
    centres = grid.sample(pixels, across, down).reshape(*shades.shape, -1, 3)
    ink = np.sort(np.abs(luma(centres) - shades[..., None]))[..., -9]
    lightest = np.take_along_axis(centres, np.argsort(luma(centres))[..., -9:, None], axis=2)
    page = _background(pixels, grid) if grid.page is None else grid.page
    tint = tint_of(
        page.astype(float), fills.reshape(-1, 3).astype(float), lightest.mean(axis=2).reshape(-1, 3)
    )
    named = np.array([[name_of(fill, tint) for fill in row] for row in fills], dtype=object)
    return Tiles(
        names=named[..., 0],
        clear=named[..., 1].astype(np.bool_),
        shades=shades,
        inked=ink > _LEAST_INK,
        covered=(np.abs(luma(rims) - shades[..., None]) > 3 * SAME).mean(axis=2) > 0.35,
        page=float(luma(page)),
        tint=tint,
    )


def _background(pixels: Pixels, grid: Grid) -> Pixels:
    """Where four tiles meet, the gap is widest."""
    corners = Grid(grid.xs[:-1], grid.ys, grid.width, grid.height)
    down = np.array([-1, 1]) * (grid.height + grid.pitch - grid.width) / 2
    seen = corners.sample(pixels, np.array([grid.pitch / 2]), down).reshape(-1, 3)
    return np.asarray(seen[np.argsort(luma(seen))[len(seen) // 2]])
