"""Tells the rows that were played from one that is only typed."""

import numpy as np

from wordbits.formats.pictures.tiles import SAME, Flags, Tiles

# What green and yellow become in greyscale, as shares of white. The usual greys are darker.
_LOST_ON_DARK, _LOST_ON_LIGHT = (0.39, 0.8), (0.53, 0.73)


def played_rows(tiles: Tiles, colourless: bool) -> tuple[Flags, Flags]:
    """Whether each row of a lettered board was played, and whether its greys are in doubt."""
    has_colour = (tiles.coloured & tiles.clear).any(axis=1)
    # Most games give a typed row the background's fill, or white.
    unfilled = tiles.blank | ~tiles.coloured & (tiles.shades > 0.94 * tiles.white)
    played = (tiles.inked.mean(axis=1) > 0.5) & (unfilled.mean(axis=1) <= 0.5) | has_colour
    doubted = np.zeros_like(played)
    if not played.any():
        return played, doubted
    last = int(np.flatnonzero(played)[-1])
    if _is_half_typed(tiles, last):
        played[last] = False
    elif not tiles.coloured[last].any():
        played[last], doubted[last] = _judge_grey_row(tiles, played, last, colourless)
    if colourless:
        low, high = _LOST_ON_DARK if tiles.page < 100 else _LOST_ON_LIGHT
        shares = tiles.shades.mean(axis=1) / tiles.white
        doubted |= (low < shares) & (shares < high)
    return played, doubted


def _is_half_typed(tiles: Tiles, row: int) -> bool:
    """Letters on one fill, and then tiles that are empty rather than hidden."""
    inked, shades = tiles.inked[row], tiles.shades[row]
    count = int(inked.sum())
    if not 0 < count < len(inked) or inked[count:].any() or tiles.covered[row, count:].any():
        return False
    empty_fills = [shades[0], tiles.page, *_empty_shades(tiles, row)]
    are_empty = np.abs(shades[count:, None] - empty_fills).min(axis=1) < SAME
    return bool(np.ptp(shades[:count]) < SAME and are_empty.all())


def _judge_grey_row(tiles: Tiles, played: Flags, row: int, colourless: bool) -> tuple[bool, bool]:
    """Whether a full last row was played, and whether in doubt. A typed one has another grey."""
    shade = np.sort(tiles.shades[row])[tiles.shades.shape[1] // 2]
    like_empty = any(abs(shade - empty) < SAME / 2 for empty in _empty_shades(tiles, row))
    is_absent = played[:, None] & ~tiles.coloured & tiles.inked
    absent = tiles.shades[:row][is_absent[:row]]
    if not len(absent) or (apart := np.abs(absent - shade).min()) < SAME:
        return True, like_empty
    # With no colour in the picture, the other grey may be a row of greens.
    return not like_empty and bool(apart < 2 * SAME or colourless), True


def _empty_shades(tiles: Tiles, row: int) -> list[float]:
    """The fills of the letterless tiles in the next row."""
    below = slice(row + 1, row + 2)
    return list(tiles.shades[below][~tiles.inked[below]])


def has_lost_colours(tiles: Tiles, rows: Flags) -> bool:
    """Whether these rows are all grey, yet neighbours differ in shade as colours would."""
    if tiles.coloured[rows].any():
        return False
    # A pop-up is another shade too, but it hides the letter.
    whole = ~tiles.covered & ~tiles.blank & (tiles.inked | ~tiles.inked.any())
    steps = np.abs(np.diff(tiles.shades)) > SAME
    return bool((steps & whole[:, 1:] & whole[:, :-1])[rows].any())
