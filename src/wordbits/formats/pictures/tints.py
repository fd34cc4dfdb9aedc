"""Measures the warm cast of a night light, which turns a yellow tile orange."""

import numpy as np

from wordbits.words.lexicon import Floats

_FAINTEST = 0.92  # of the blue; a cast that leaves more changes no colour's name
_LEAST_LEFT = 0.2  # of any channel, since dividing by less gives only noise


def tint_of(page: Floats, fills: Floats, letters: Floats) -> Floats:
    """The share of red, green and blue that is left, given each tile's fill and lightest part."""
    # The darkest tile is a grey one if any is, and its colour bleeds least into its letter.
    light = np.where(fills.max(axis=1) > 35, fills.sum(axis=1), np.inf)
    darkest = light <= light.min() + 20
    grey, letter = fills[darkest].mean(axis=0), letters[darkest].mean(axis=0)
    whites = [page, letter] if letter.sum() > grey.sum() + 90 else [page]
    white = max(whites, key=np.sum)
    casts = [np.ones(3)]
    # A tile that is bluer than the white shows that the page alone is warm.
    if white[0] > 150 and _is_warm(white) and fills[:, 2].max() < white[2] + 25:
        casts.append(white / white[0])
    # JPEG washes the cast out of a thin letter or gap, but not out of a tile.
    if _is_warmed_grey(grey):
        casts.append(grey / grey[0])
    cast = min(casts, key=lambda one: one[2])
    return cast.clip(_LEAST_LEFT, 1) if cast[2] < _FAINTEST else np.ones(3)


def _is_warm(colour: Floats) -> bool:
    red, green, blue = colour
    return bool(red + 5 > green > max(blue - 5, 0.3 * red))


def _is_warmed_grey(fill: Floats) -> bool:
    """A night light leaves green about the square root of what it leaves of blue."""
    red, green, blue = fill
    return bool(35 < red < 165 and abs(green - np.sqrt(red * blue)) < 0.15 * red and _is_warm(fill))
