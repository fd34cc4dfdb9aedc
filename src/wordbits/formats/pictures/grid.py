"""Picks out the board among a picture's squares."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from wordbits.formats.pictures.pixels import Pixels
from wordbits.words.lexicon import Floats

MOST_ROWS = 40
_WIDEST_PITCH = 1.6  # in tiles; a shared grid's lines can be this far apart


@dataclass(frozen=True)
class Grid:
    """The centres of the columns and rows, and the size of a tile."""

    xs: Floats
    ys: Floats
    width: float
    height: float
    page: Pixels | None = None  # the background's colour, where no gap shows it

    @property
    def pitch(self) -> float:
        return float(self.xs[1] - self.xs[0])

    @property
    def area(self) -> float:
        return len(self.ys) * self.width * self.height

    def sample(self, pixels: Pixels, across: Floats, down: Floats) -> Pixels:
        """The pixels at these offsets from each tile's centre, by row, column, down and across."""
        x = (self.xs[:, None] + across).astype(np.intp).clip(0, pixels.shape[1] - 1)
        y = (self.ys[:, None] + down).astype(np.intp).clip(0, pixels.shape[0] - 1)
        return np.asarray(pixels[y[:, None, :, None], x[None, :, None, :]])


def find_grids(
    squares: Floats, columns: int, brightness: Pixels, side_by_side: bool = False
) -> list[Grid]:
    """Every board of so many columns, with the largest first. A keyboard's rows are too long,
    unless boards may stand `side_by_side`."""
    found: list[Grid] = []
    explained = np.zeros(len(squares), dtype=np.bool_)
    for index, seed in enumerate(squares):
        if explained[index]:
            continue
        alike = (np.abs(squares[:, 2:] - seed[2:]) <= 1.5 + 0.1 * seed[2:]).all(axis=1)
        level = np.abs(squares[:, 1] - seed[1]) <= 0.15 * seed[3]
        line = squares[alike & level, 0]
        line = _own_board(line, seed, columns) if side_by_side else line
        if (xs := _columns(line, seed, columns)) is None:
            continue
        aligned = alike & (np.abs(squares[:, :1] - xs).min(axis=1) <= 0.12 * seed[2])
        width, height = np.sort(squares[aligned, 2:], axis=0)[aligned.sum() // 2]
        for ys, step in _stacks(squares[aligned, 1], height, height + xs[1] - xs[0] - width):
            if ys[0] - height < seed[1] < ys[-1] + height:
                found.append(_extended(Grid(xs, ys, width, height), step, brightness))
                explained |= aligned & (np.abs(squares[:, 1:2] - ys).min(axis=1) < height / 2)
    return sorted(found, key=lambda grid: -len(grid.ys) * grid.width**2)


def _own_board(centres: Floats, seed: Floats, columns: int) -> Floats:
    """Those of a line's centres that are on the seed's board, if the line is of whole boards."""
    centres = np.sort(centres)
    centres = centres[np.diff(centres, prepend=-seed[2]) > seed[2] / 2]
    gaps = np.diff(centres, prepend=centres[0])
    is_whole = len(centres) % columns == 0
    boards = np.arange(len(centres)) // columns if is_whole else np.cumsum(gaps > 1.4 * seed[2])
    return np.asarray(centres[boards == boards[np.abs(centres - seed[0]).argmin()]])


def _columns(centres: Floats, seed: Floats, columns: int) -> Floats | None:
    """The evenly spaced line that the seed is in, if it has this length. Some may be unseen."""
    width, centres = seed[2], np.sort(centres)
    centres = centres[np.diff(centres, prepend=-width) > width / 2]
    lines = np.cumsum(np.diff(centres, prepend=0) > 3 * _WIDEST_PITCH * width)
    centres = centres[lines == lines[np.abs(centres - seed[0]).argmin()]]
    if not max(3, columns - 2) <= len(centres) <= columns:
        return None
    xs = np.linspace(centres[0], centres[-1], columns)
    even = np.abs(centres[:, None] - xs).min(axis=1).max() <= 0.12 * width
    return xs if even and 0.97 * width < xs[1] - xs[0] < _WIDEST_PITCH * width else None


def _stacks(centres: Floats, height: float, usual_step: float) -> Iterator[tuple[Floats, float]]:
    """The evenly spaced rows among these centres, with any unseen row between them."""
    centres = np.sort(centres)
    firsts = np.flatnonzero(np.diff(centres, prepend=-height) > height / 2)
    counts = np.diff(firsts, append=len(centres))
    rows = (np.add.reduceat(centres, firsts) / counts)[counts >= 2]
    gaps = np.diff(rows)
    near = np.sort(gaps[gaps < _WIDEST_PITCH * height])
    step = near[(len(near) - 1) // 2] if len(near) else usual_step
    steps = (gaps / step).round()
    breaks = (np.abs(gaps - steps * step) > 0.15 * height) | (steps > 3)
    for stack in np.split(rows, np.flatnonzero(breaks) + 1) if len(rows) else ():
        yield np.linspace(stack[0], stack[-1], round((stack[-1] - stack[0]) / step) + 1), step


def _extended(grid: Grid, step: float, brightness: Pixels) -> Grid:
    """With the rows above and below that were too faint, or too covered, to be found as squares."""
    ys, lighter = list(grid.ys), np.sign(_rises(grid, brightness).mean())
    for end, direction in ((0, -step), (-1, step)):
        while 0 < (y := ys[end] + direction) < len(brightness):
            row = replace(grid, ys=np.array([y]))
            gaps = (lighter * _rises(row, brightness)[0] > 10).all(axis=2).mean(axis=2) > 0.8
            flat = _are_flat(row, brightness)[0]
            if (gaps.any(axis=1) & flat[:-1] & flat[1:]).sum() < 2:
                break
            ys.insert(len(ys) * -end, y)
    return replace(grid, ys=np.array(ys))


def _rises(grid: Grid, brightness: Pixels) -> Floats:
    """From each gap to the tiles beside it: by row, gap, pixel of the gap, side and height."""
    inside, middle = 0.36 * grid.width, grid.pitch / 2
    across = np.array([inside, grid.pitch - inside, middle - 0.5, middle + 0.5])
    seen = grid.sample(brightness, across, np.linspace(-0.36, 0.36, 9) * grid.height)
    lines = seen[:, :-1].swapaxes(2, 3).astype(np.float64)
    return lines[:, :, None, :2] - lines[:, :, 2:, None]


def _are_flat(grid: Grid, brightness: Pixels) -> NDArray[np.bool_]:
    """Whether each tile is of one shade above and below its letter, as a line of keys is not."""
    span = np.linspace(-0.36, 0.36, 15)
    seen = grid.sample(brightness, span * grid.width, span[[0, -1]] * grid.height)
    return np.asarray(np.ptp(seen, axis=(2, 3)) < 45)
