"""Draws blocks in a terminal, in the colours of the game."""

import os
import sys

from rich.console import Console

from wordbits.cli.inputs import Command
from wordbits.display.terminal import PIPE_WIDTH, Renderer
from wordbits.game.letters import is_right_to_left
from wordbits.game.patterns import GREEN, YELLOW
from wordbits.game.variants import VARIANTS

_HIGH_CONTRAST = {YELLOW: "#000000 on #85C0F9", GREEN: "#000000 on #F5793A"}


class Style(Renderer):
    """The theme, and the lexicon's capitals and direction."""

    def __init__(self, command: Command) -> None:
        lexicon = command.game.word_list
        self.variant = VARIANTS[command.game.variant]
        colours = {str(n): f"{x.ink} on {x.fill}" for n, x in enumerate(self.variant.colours)}
        colours |= _HIGH_CONTRAST if command.high_contrast else {}
        super().__init__(lexicon.upper, is_right_to_left(lexicon.alphabet), colours)

    @property
    def colour_keys(self) -> str:
        """Such as "0 grey, 1 yellow, 2 green"."""
        return ", ".join(f"{n} {colour.name}" for n, colour in enumerate(self.variant.colours))

    def title(self, command: str) -> str:
        """Of a full screen."""
        game = "" if self.variant is VARIANTS["wordle"] else f": {self.variant.title}"
        return f"wordbits {command}{game}"

    def draw(self, *view: object) -> None:
        print(self.text(view, console()), flush=True)


def console() -> Console:
    """It takes no text as markup. A pipe gets lines of 100 characters."""
    return Console(
        markup=False,
        emoji=False,
        highlight=False,
        color_system=None if os.environ.get("NO_COLOR") else "auto",
        width=None if sys.stdout.isatty() else PIPE_WIDTH,
    )
