"""Tells the capitals A to Z apart, with a small network that scripts/fit_glyphs.py fits."""

from functools import cache
from pathlib import Path
from string import ascii_lowercase

import numpy as np

from wordbits.formats.pictures.grid import Grid
from wordbits.formats.pictures.pixels import Pixels
from wordbits.words.lexicon import Floats

MODEL_FILE = Path(__file__).with_name("glyphs.bin")  # both layers, as little-endian half floats
LETTERS = ascii_lowercase  # and one more class, for what is no letter
SIDE, HIDDEN = 20, 128
CAPITAL = 0.62  # a capital's height, as a share of the side of its patch
SHAPES = ((SIDE * SIDE + 1, HIDDEN), (HIDDEN + 1, len(LETTERS) + 1))  # the last row is the bias


def letter_chances(brightness: Pixels, grid: Grid, fills: Floats) -> Floats:
    """By row, column and class. Every tile of the grid should hold a letter."""
    offsets = np.arange(-round(0.4 * grid.height), round(0.4 * grid.height) + 1.0)
    across = np.linspace(-0.28, 0.28, 31) * grid.width
    inked = (_ink(grid.sample(brightness, across, offsets), fills) > 0.5).any(axis=3)
    inked = inked.reshape(-1, len(offsets))
    # All the letters share one size and line, which a speck or a tail on one cannot shift.
    top, bottom = (
        np.sort(side.argmax(axis=1))[len(inked) // 2] for side in (inked, inked[:, ::-1])
    )
    capital = len(offsets) - top - bottom
    span = (np.arange(3 * SIDE) + 0.5) / (3 * SIDE) - 0.5
    across, down = span * capital / CAPITAL, span * capital / CAPITAL + (top - bottom) / 2
    patches = grid.sample(
        brightness,
        across.clip(-0.42 * grid.width, 0.42 * grid.width),
        down.clip(-0.42 * grid.height, 0.42 * grid.height),
    )
    shrunk = patches.reshape(*fills.shape, SIDE, 3, SIDE, 3).mean(axis=(3, 5))
    return classify(_ink(shrunk, fills).reshape(*fills.shape, -1), _layers())


def _ink(patches: Pixels | Floats, fills: Floats) -> Floats:
    """From 0 for the fill to 1 for the letter, whether that is lighter or darker."""
    change = patches - fills[..., None, None]
    lighter, darker = (f(change, axis=(2, 3), keepdims=True) for f in (np.max, np.min))
    strongest = np.where(lighter > -darker, lighter.clip(1), darker.clip(max=-1))
    return np.asarray((change / strongest).clip(0))


def classify(patches: Floats, layers: list[Floats]) -> Floats:
    """For each glyph, the chance of each letter and of none."""
    first, second = layers
    hidden = (np.einsum("...i,ij", patches, first[:-1]) + first[-1]).clip(0)
    scores = np.einsum("...i,ij", hidden, second[:-1]) + second[-1]
    chances = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(chances / chances.sum(axis=-1, keepdims=True))


@cache
def _layers() -> list[Floats]:
    weights = np.frombuffer(MODEL_FILE.read_bytes(), "<f2").astype(np.float64)
    parts = np.split(weights, [np.prod(SHAPES[0])])
    return [part.reshape(shape) for part, shape in zip(parts, SHAPES, strict=True)]
