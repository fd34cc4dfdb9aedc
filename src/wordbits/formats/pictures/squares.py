"""Finds the solid, nearly square shapes in a picture."""

import numpy as np
from numpy.typing import NDArray

from wordbits.formats.pictures.pixels import Pixels
from wordbits.words.lexicon import Floats, Indices

# No one level parts every tile from its background, so several are tried.
_LIGHTER_THAN = (14, 34, 48, 80)
_DARKER_THAN = (243, 231, 195)
_DIMMEST_WHITE = 160
SMALLEST_SIDE, _MOST_SQUARES = 9, 400
_SHORTEST_RUN = 3  # drops outlines, and most of a photograph's grain


def find_squares(brightness: Pixels) -> Floats:
    """A row for each: the x and y of its centre, its width and its height."""
    masks = [brightness > level for level in _LIGHTER_THAN]
    # A night light dims a white page.
    some = np.sort(brightness[::7, ::7], axis=None)
    white = max(int(some[-1 - len(some) // 50]), _DIMMEST_WHITE)
    masks += [brightness < level * white // 255 for level in _DARKER_THAN]
    squares = np.zeros((0, 4))
    for found in map(_squares_in, masks):
        apart = np.abs(found[:, None] - squares).max(axis=2, initial=0)
        squares = np.vstack([squares, found[(apart > 1 + 0.08 * found[:, 2:3]).all(axis=1)]])
    return squares


def _squares_in(mask: NDArray[np.bool_]) -> Floats:
    boxes = solid_boxes(mask)
    width, height = boxes[:, 2:].T
    found = boxes[(width >= SMALLEST_SIDE) & (width > 0.7 * height) & (width < 1.35 * height)]
    return np.asarray(found[np.argsort(-found[:, 2], kind="stable")[:_MOST_SQUARES]])


def solid_boxes(mask: NDArray[np.bool_]) -> Floats:
    """The centre, width and height of each shape that fills most of its box."""
    stride = mask.shape[1] + 1
    padded = np.zeros(len(mask) * stride + 1, dtype=np.bool_)
    padded[1:].reshape(len(mask), stride)[:, :-1] = mask
    runs = np.flatnonzero(padded[1:] != padded[:-1]).reshape(-1, 2)
    starts, ends = runs[runs[:, 1] - runs[:, 0] >= _SHORTEST_RUN].T
    if not len(starts):
        return np.zeros((0, 4))
    shapes = _shapes(starts, ends, stride)
    order = np.argsort(shapes, kind="stable")
    firsts = np.flatnonzero(np.diff(shapes[order], prepend=-1))
    (y, x), lengths = np.divmod(starts[order], stride), (ends - starts)[order]
    left, top = np.minimum.reduceat(x, firsts), y[firsts]
    width = np.maximum.reduceat(x + lengths, firsts) - left
    height = np.maximum.reduceat(y, firsts) + 1 - top
    solid = np.add.reduceat(lengths, firsts) > 0.6 * width * height
    return np.asarray(np.column_stack([left + width / 2, top + height / 2, width, height])[solid])


def _shapes(starts: Indices, ends: Indices, stride: int) -> Indices:
    """For each horizontal run of pixels, the first run of the shape that it is part of."""
    first = np.searchsorted(ends, starts - stride, "right")
    counts = (np.searchsorted(starts, ends - stride) - first).clip(0)
    below = np.repeat(np.arange(len(starts)), counts)
    above = np.arange(len(below)) + np.repeat(first + counts - np.cumsum(counts), counts)
    shapes = np.arange(len(starts))
    while (shapes[above] != shapes[below]).any():
        touching = shapes[above], shapes[below]
        np.minimum.at(shapes, np.maximum(*touching), np.minimum(*touching))
        while (shapes != shapes[shapes]).any():
            shapes = shapes[shapes]
    return shapes
