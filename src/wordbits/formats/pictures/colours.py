"""What a tile's fill means, in any theme."""

import colorsys

import numpy as np

from wordbits.formats.pictures.pixels import Pixels
from wordbits.game.patterns import GREEN, GREY, YELLOW
from wordbits.words.lexicon import Floats

# The name of the hues up to each angle, and the chroma below which such a tile is a tinted grey.
_HUES = {
    8: ("red", 25),
    29: ("orange", 25),
    39: ("amber", 25),
    72: ("yellow", 18),
    180: ("green", 14),
    255: ("blue", 50),
    335: ("purple", 35),
    361: ("red", 25),
}
_MEANINGS = {"grey": GREY, "green": GREEN, "orange": GREEN, "amber": GREEN, "red": GREY}
_LEAST_BLUE = 0.3  # a tint that leaves less cannot be undone with any certainty


def name_of(seen: Pixels, tint: Floats) -> tuple[str, bool]:
    """The colour's name with the tint undone, and whether it is clearly that."""
    fill = (seen / tint).clip(max=255)
    angle, chroma = 360 * colorsys.rgb_to_hsv(*fill)[0], fill.max() - fill.min()
    name, least = next(hue for end, hue in _HUES.items() if angle < end)
    if chroma < least:
        return "grey", bool(chroma < 0.8 * least)
    return name, bool(chroma > 1.6 * least) and name != "red" and bool(tint[2] > _LEAST_BLUE)


def is_colourless(pixels: Pixels, tint: Floats) -> bool:
    """Whether nothing in the picture has a colour, apart from the tint."""
    return bool((np.ptp((pixels[::5, ::5] / tint).clip(max=255), axis=2) > 30).mean() < 0.001)


def meaning_of(name: str, names: set[str], emoji: bool) -> tuple[str, bool]:
    """The colour in a pattern, and whether that is sure, given the board's other colours."""
    if name in ("orange", "amber") and "green" in names:
        return YELLOW, False
    # Amber is the orange of many emoji, but on a board it may be a yellow with some tint left.
    if name == "amber" and "blue" not in names:
        return (YELLOW, False) if "yellow" in names else (GREEN, emoji)
    mixed = name in ("blue", "purple") and "yellow" in names
    return _MEANINGS.get(name, YELLOW), not mixed
