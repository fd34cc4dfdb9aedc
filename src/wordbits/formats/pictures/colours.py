"""What a tile's fill means, in any theme."""

import colorsys

from wordbits.game.patterns import GREEN, GREY, YELLOW
from wordbits.words.lexicon import Floats

# The name of the hues up to each angle, and the chroma below which such a tile is a tinted grey.
_HUES = {
    8: ("red", 25),
    39: ("orange", 25),
    72: ("yellow", 18),
    180: ("green", 14),
    255: ("blue", 50),
    335: ("purple", 35),
    361: ("red", 25),
}
_MEANINGS = {"grey": GREY, "green": GREEN, "orange": GREEN, "red": GREY}


def name_of(fill: Floats) -> tuple[str, bool]:
    """The colour's name, and whether it is clearly that."""
    angle, chroma = 360 * colorsys.rgb_to_hsv(*fill)[0], fill.max() - fill.min()
    name, least = next(hue for end, hue in _HUES.items() if angle < end)
    if chroma < least:
        return "grey", bool(chroma < 0.8 * least)
    return name, bool(chroma > 1.6 * least) and name != "red"


def meaning_of(name: str, names: set[str]) -> tuple[str, bool]:
    """The colour in a pattern, and whether that is sure, given the board's other colours."""
    if name == "orange" and "green" in names:
        return YELLOW, False
    mixed = name in ("blue", "purple") and "yellow" in names
    return _MEANINGS.get(name, YELLOW), not mixed
