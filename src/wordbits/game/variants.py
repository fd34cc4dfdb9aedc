"""The daily games that can be asked for by name. To add one, add its record."""

from collections.abc import Mapping
from typing import NamedTuple


class Colour(NamedTuple):
    """How a game shows one of the three results of a tile."""

    name: str
    square: str  # in a shared result
    fill: str
    ink: str = "#FFFFFF"


Colours = tuple[Colour, Colour, Colour]  # absent, elsewhere, and in place

WORDLE_COLOURS = (
    Colour("grey", "⬛", "#3A3A3C"),
    Colour("yellow", "🟨", "#B59F3B", "#000000"),
    Colour("green", "🟩", "#538D4E"),
)


class Variant(NamedTuple):
    """A game. Its `options` hold wherever the user has given no other."""

    title: str
    summary: str
    options: Mapping[str, object] = {}
    colours: Colours = WORDLE_COLOURS
    gives_first_letter: bool = False

    @property
    def boards(self) -> int:
        return int(str(self.options.get("boards", 1)))


def _boards(title: str, count: int, spelt: str) -> Variant:
    summary = f"{spelt} words at once, in {count + 5} guesses"
    return Variant(title, summary, {"lexicon": "original", "boards": count})


VARIANTS = {
    "wordle": Variant("Wordle", "One word, in 6 guesses"),
    "dordle": _boards("Dordle", 2, "Two"),
    "quordle": _boards("Quordle", 4, "Four"),
    "octordle": _boards("Octordle", 8, "Eight"),
    "nerdle": Variant(
        "Nerdle",
        "An equation, such as 48-32=16",
        {"lexicon": "nerdle"},
        (
            Colour("black", "⬛", "#3A3A3C"),
            Colour("purple", "🟪", "#A3106F"),
            Colour("green", "🟩", "#2F7A67"),
        ),
    ),
    "sutom": Variant(
        "Sutom",
        "A French word, whose first letter is given",
        {"lexicon": "sutom"},
        (
            Colour("blue", "🟦", "#0068B0"),
            Colour("yellow", "🟡", "#FFBD00", "#000000"),
            Colour("red", "🟥", "#D80028"),
        ),
        gives_first_letter=True,
    ),
    "absurdle": Variant(
        "Absurdle", "The answer dodges your guesses", {"lexicon": "original", "adversary": True}
    ),
}


def colours_of(lexicon_name: str) -> Colours:
    """A game with colours of its own has lists of its own, which are named after it."""
    return VARIANTS.get(lexicon_name.partition("-")[0], VARIANTS["wordle"]).colours
