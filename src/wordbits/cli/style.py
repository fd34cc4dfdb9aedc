"""Draws blocks in a terminal. Brackets repeat the colours, so plain output loses nothing."""

import os
import sys
from collections.abc import Sequence

from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from wordbits.cli.inputs import Command
from wordbits.cli.messages import harmless
from wordbits.display import blocks
from wordbits.game.letters import as_written, is_right_to_left, letters_of
from wordbits.game.patterns import GREEN, GREY, YELLOW
from wordbits.game.variants import VARIANTS

LEFT_TO_RIGHT_MARK = "\u200e"
_BRACKETS = {GREY: (" ", " "), YELLOW: ("(", ")"), GREEN: ("[", "]")}
_EIGHTHS = " ▏▎▍▌▋▊▉"
_HIGH_CONTRAST = {YELLOW: "#000000 on #85C0F9", GREEN: "#000000 on #F5793A"}


class Style:
    """The theme, and the lexicon's capitals and direction."""

    def __init__(self, command: Command) -> None:
        lexicon = command.game.word_list
        self.upper, self.right_to_left = lexicon.upper, is_right_to_left(lexicon.alphabet)
        self.variant = VARIANTS[command.game.variant]
        self._colours = {str(n): f"{x.ink} on {x.fill}" for n, x in enumerate(self.variant.colours)}
        self._colours |= _HIGH_CONTRAST if command.high_contrast else {}

    @property
    def colour_keys(self) -> str:
        """Such as "0 grey, 1 yellow, 2 green"."""
        return ", ".join(f"{n} {colour.name}" for n, colour in enumerate(self.variant.colours))

    def title(self, command: str) -> str:
        """Of a full screen."""
        game = "" if self.variant is VARIANTS["wordle"] else f": {self.variant.title}"
        return f"wordbits {command}{game}"

    def tile(self, letter: str, colour: str) -> Text:
        left, right = _BRACKETS[colour]
        return Text().append(f"{left}{self.upper(letter)}{right}", f"bold {self._colours[colour]}")

    def in_order(self, tiles: Sequence[Text]) -> Text:
        """In the script's direction. The marks keep a terminal from turning them round again."""
        if not self.right_to_left:
            return Text(no_wrap=True).join(tiles)
        return Text(LEFT_TO_RIGHT_MARK, no_wrap=True).join([Text(), *reversed(tiles), Text()])

    def draw(self, *view: object) -> None:
        target = console()
        with target.capture() as captured:
            for block in view:
                if not isinstance(block, blocks.Chart):
                    target.print(self.render(block), crop=False)
        print(
            "\n".join(line.rstrip() for line in as_written(captured.get()).splitlines()), flush=True
        )

    def render(self, block: object) -> RenderableType:
        match block:
            case Text():
                return Group(block)
            case blocks.Tiles(word, pattern):
                return self.in_order(list(map(self.tile, letters_of(word), pattern)))
            case blocks.Bar(share, width):  # anything above zero is visible
                full, rest = divmod(max(round(8 * width * share), share > 0), 8)
                return Text(
                    ("█" * full + _EIGHTHS[rest]).rstrip(), self._colours[GREEN].split()[-1]
                )
            case blocks.Table(headings, rows):
                grid = Table(
                    box=None, header_style="bold", pad_edge=False, show_header=any(headings)
                )
                for one in headings:
                    grid.add_column(
                        harmless(one.lstrip(">")), justify="right" if one[:1] == ">" else "left"
                    )
                for row in rows:
                    grid.add_row(*map(self.render, row))
                return grid
            case blocks.Columns(stacks):
                from rich.columns import Columns

                panels = [Group(*map(self.render, stack), "") for stack in stacks]
                return Columns(panels, padding=(0, 3), equal=True)
        look = (
            "bold"
            if isinstance(block, blocks.Strong)
            else "dim"
            if isinstance(block, blocks.Note)
            else ""
        )
        return Text("-" if block is None else harmless(str(block)), look)


def console() -> Console:
    """It takes no text as markup. A pipe gets lines of 100 characters."""
    return Console(
        markup=False,
        emoji=False,
        highlight=False,
        color_system=None if os.environ.get("NO_COLOR") else "auto",
        width=None if sys.stdout.isatty() else 100,
    )
