"""Finds a board whose tiles touch, as a terminal draws it, by its outline and its letters."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from wordbits.formats.pictures.grid import MOST_ROWS, Grid
from wordbits.formats.pictures.pixels import Pixels, luma
from wordbits.formats.pictures.squares import SMALLEST_SIDE, solid_boxes

_NARROWEST, _WIDEST = 0.6, 2.2  # a tile's width, in heights
_OFF_PAGE = 16  # levels of brightness between a tile and the page
_UNEVEN = 45  # levels of brightness that a letter gives, and JPEG's ripples do not
_MOST_PAGES, _MOST_BLOCKS = 4, 12


def find_gapless_grids(pixels: Pixels, brightness: Pixels, columns: int) -> list[Grid]:
    """Every block of colour that divides into lettered tiles, with the largest first."""
    # A tight crop has no page around it, so black stands for one.
    height, width = brightness.shape
    if whole := _divided(0, 0, width, height, brightness, columns):
        return [replace(whole, page=np.zeros(3, dtype=np.uint8))]
    found: list[Grid] = []
    for page in _commonest_colours(pixels):
        blocks = _blocks(_off_page(pixels, brightness, page), brightness, columns)
        found += [replace(_joined(block, blocks), page=page) for block in blocks]
    found = [grid for grid in found if _letters_line_up(grid, brightness)]
    found.sort(key=lambda grid: -grid.area)
    return [_extended(grid, brightness) for grid in found]


def _commonest_colours(pixels: Pixels) -> Iterator[Pixels]:
    """One of them is the page, though in a close crop the tiles have more of the picture."""
    some = pixels[::3, ::7].reshape(-1, 3)
    least = 0.02 * len(some)
    for _ in range(_MOST_PAGES):
        codes = ((some // 8) * np.array([1024, 32, 1])).sum(axis=1)
        colour = some[codes == np.bincount(codes).argmax()].mean(axis=0)
        yield colour.astype(np.uint8)
        some = some[np.abs(some - colour).max(axis=1) > _OFF_PAGE]
        if len(some) <= least:
            return


def _off_page(pixels: Pixels, brightness: Pixels, page: Pixels) -> NDArray[np.bool_]:
    """JPEG smears colour past an edge, so colour alone must differ by much more."""
    apart = np.maximum(pixels, page) - np.minimum(pixels, page) > 4 * _OFF_PAGE
    shaded = np.abs(brightness.astype(np.int16) - luma(page)) > _OFF_PAGE
    return np.asarray(shaded | apart[..., 0] | apart[..., 1] | apart[..., 2])


def _blocks(mask: NDArray[np.bool_], brightness: Pixels, columns: int) -> list[Grid]:
    boxes = solid_boxes(mask)
    boxes = boxes[(boxes[:, 2:] >= [columns * SMALLEST_SIDE, SMALLEST_SIDE]).all(axis=1)]
    blocks = []
    for x, y, width, height in boxes[np.argsort(-boxes[:, 2] * boxes[:, 3])[:_MOST_BLOCKS]]:
        left, top = round(x - width / 2), round(y - height / 2)
        inside = mask[top : top + int(height), left : left + int(width)]
        # Specks that cling to the block are no part of it.
        xs, ys = (np.flatnonzero(inside.mean(axis=axis) > 0.6) for axis in (0, 1))
        box = left + xs[0], top + ys[0], xs[-1] + 1 - xs[0], ys[-1] + 1 - ys[0]
        if block := _divided(*box, brightness, columns):
            blocks.append(block)
    return blocks


def _divided(
    left: int, top: int, across: int, down: int, brightness: Pixels, columns: int
) -> Grid | None:
    """The block as the most rows that cut through no letter, if there is such a number."""
    width = across / columns
    xs = left + (np.arange(columns) + 0.5) * width
    most = min(int(_WIDEST * down / width), down // SMALLEST_SIDE, MOST_ROWS)
    for rows in range(most, int(_NARROWEST * down / width), -1):
        grid = Grid(xs, top + (np.arange(rows) + 0.5) * down / rows, width, down / rows)
        plain, lettered = _look(grid, brightness)
        written = lettered.mean(axis=1) > 0.7
        if not written[0] or plain[written].mean() < 0.8:
            continue
        if _letters_line_up(grid, brightness) and _touch(grid, brightness):
            has_margin = across == brightness.shape[1] and not _reaches_the_edges(grid, brightness)
            return None if has_margin else grid
    return None


def _reaches_the_edges(grid: Grid, brightness: Pixels) -> bool:
    """Whether the tiles keep their fill to the left and right of the picture, with no margin."""
    seen = grid.sample(brightness, np.array([-0.48, -0.4, 0.4, 0.48]) * grid.width, np.zeros(1))
    ends = np.concatenate([seen[:, 0, 0, ::2], seen[:, -1, 0, 1::2]])
    return bool((np.ptp(ends, axis=1) < _OFF_PAGE).mean() > 0.7)


def _look(grid: Grid, brightness: Pixels) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Whether each tile has a plain rim, and whether it has something in the centre of that."""
    span = np.linspace(-0.4, 0.4, 33)
    seen = grid.sample(brightness, span * grid.width, span * grid.height).astype(np.int16)
    rim = np.concatenate([seen[:, :, [0, -1]], seen[..., [0, -1]].swapaxes(2, 3)], axis=2)
    rim = np.sort(rim.reshape(*seen.shape[:2], -1))
    fills = rim[..., rim.shape[2] // 2, None]
    plain = (np.abs(rim - fills) > _UNEVEN).mean(axis=2) < 0.06
    # A letter runs unbroken from above the centre to below it.
    return plain, (np.ptp(seen[:, :, 13:-13, 4:-4], axis=3) > 2 * _OFF_PAGE).all(axis=2)


def _letters_line_up(grid: Grid, brightness: Pixels) -> bool:
    """Whether the letters are at one height in every row, uncut, with empty rows only below."""
    down = np.linspace(-0.42, 0.42, 29) * grid.height
    seen = grid.sample(brightness, np.linspace(-0.3, 0.3, 25) * grid.width, down)
    ink = np.ptp(seen, axis=3).mean(axis=1)  # by row and height
    used = ink.max(axis=1) > 0.15 * ink.max()
    if (used[1:] > used[:-1]).any() or ink[:, [0, -1]].max() > 0.4 * ink.max():
        return False
    # A keyboard would have two letters to a tile, and neither in the middle.
    upright = np.ptp(seen[used, :, 7:-7], axis=2).mean(axis=1)
    if (upright[:, 9:-9].mean(axis=1) < upright[:, [0, 1, 2, -3, -2, -1]].mean(axis=1)).any():
        return False
    strong = ink[used] > 0.5 * ink[used].max(axis=1, keepdims=True)
    centres = (strong * down).sum(axis=1) / strong.sum(axis=1)
    return bool(np.ptp(centres) < 1 + 0.04 * grid.height)


def _touch(grid: Grid, brightness: Pixels) -> bool:
    """Whether most tiles run into the next one, with no line between them."""
    across = np.linspace(0.38, 0.62, 13) * grid.width
    seen = grid.sample(brightness, across, np.array([-0.36, 0.36]) * grid.height)[:, :-1]
    step = np.ptp(seen[..., [0, -1]], axis=3)
    return bool((np.ptp(seen, axis=3) - step < _OFF_PAGE).mean() > 0.6)


def _joined(grid: Grid, blocks: list[Grid]) -> Grid:
    """With the blocks in line with it, since a blank line may part the rows."""
    in_line = [
        other.ys
        for other in blocks
        if np.abs(other.xs - grid.xs).max() < 0.15 * grid.width
        and abs(other.height - grid.height) < 0.25 * grid.height
    ]
    ys = np.sort(np.concatenate(in_line))
    stacks = np.cumsum(np.diff(ys, prepend=ys[0]) > 3 * grid.height)
    ys = ys[stacks == stacks[np.abs(ys - grid.ys[0]).argmin()]]
    # A row between them may have gone unseen.
    steps = round(np.ptp(ys) / np.diff(ys).min(initial=np.inf).clip(grid.height))
    return replace(grid, ys=np.linspace(ys[0], ys[-1], steps + 1))


def _extended(grid: Grid, brightness: Pixels) -> Grid:
    """With the lettered rows above and below, whose grey may be too like the page to be seen."""
    # One row alone does not show how far apart the lines are.
    steps = np.diff(grid.ys[:2]) if len(grid.ys) > 1 else np.linspace(1, 2, 21) * grid.height
    return max((_walked(grid, step, brightness) for step in steps), key=lambda one: len(one.ys))


def _walked(grid: Grid, step: float, brightness: Pixels) -> Grid:
    ys = list(grid.ys)
    for end, direction in ((0, -step), (-1, step)):
        while 0 < (y := ys[end] + direction) < len(brightness):
            pair = replace(grid, ys=np.array([grid.ys[0], y]))
            lettered = _look(pair, brightness)[1][1]
            if lettered.mean() < 0.7 or not _letters_line_up(pair, brightness):
                break
            ys.insert(len(ys) * -end, y)
    return replace(grid, ys=np.array(ys))
