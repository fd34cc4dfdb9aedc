"""Tiles, bars and tables. Brackets repeat what the colours say, so plain output loses nothing."""

import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from wordbits.game.letters import Shout, as_written, is_right_to_left, letters_of
from wordbits.game.patterns import GREEN, GREY, YELLOW
from wordbits.service.settings import Settings
from wordbits.state.boards import Boards

View = Iterator[RenderableType]

_BRACKETS = {GREY: (" ", " "), YELLOW: ("(", ")"), GREEN: ("[", "]")}
_LEFT_TO_RIGHT_MARK = "\u200e"
_EIGHTHS = " ▏▎▍▌▋▊▉"
_USUAL = {GREY: "#FFFFFF on #3A3A3C", YELLOW: "#000000 on #B59F3B", GREEN: "#FFFFFF on #538D4E"}
_HIGH_CONTRAST = _USUAL | {YELLOW: "#000000 on #85C0F9", GREEN: "#000000 on #F5793A"}


@dataclass(frozen=True)
class Style:
    """The theme, and the lexicon's capitals."""

    colours: dict[str, str]
    shout: Shout
    right_to_left: bool = False

    @classmethod
    def of(cls, settings: Settings) -> "Style":
        lexicon = settings.word_list
        colours = _HIGH_CONTRAST if settings.high_contrast else _USUAL
        return cls(colours, lexicon.shout, is_right_to_left(lexicon.alphabet))

    def tile(self, letter: str, colour: str) -> Text:
        left, right = _BRACKETS[colour]
        return Text().append(f"{left}{self.shout(letter)}{right}", f"bold {self.colours[colour]}")

    def tiles(self, word: str, pattern: str) -> Text:
        return self.in_order(list(map(self.tile, letters_of(word), pattern)))

    def in_order(self, tiles: Sequence[Text]) -> Text:
        """In the script's direction. The marks keep a terminal from turning them round again."""
        if not self.right_to_left:
            return Text(no_wrap=True).join(tiles)
        return Text(_LEFT_TO_RIGHT_MARK, no_wrap=True).join([Text(), *reversed(tiles), Text()])

    def boards(self, boards: Boards, notes: Sequence[str] = ()) -> RenderableType:
        """Side by side. Several are numbered, and may have a note each."""
        panels = []
        for index, board in enumerate(boards.positions):
            rows = [self.tiles(clue.word, clue.pattern) for clue in board.clues]
            if len(boards.positions) == 1:
                return Group(*rows)
            title = Text(f"board {index + 1}" + ", solved" * board.solved, "dim")
            panels.append(Group(title, *rows, *notes[index : index + 1], ""))
        from rich.columns import Columns

        return Columns(panels, padding=(0, 3), equal=True)

    def bar(self, share: float, width: int) -> Text:
        """Anything above zero is visible."""
        full, rest = divmod(max(round(8 * width * share), share > 0), 8)
        return Text(("█" * full + _EIGHTHS[rest]).rstrip(), self.colours[GREEN].split()[-1])

    def histogram(self, counts: Mapping[int, int]) -> Table:
        grid = table(">guesses", ">games", "")
        for guesses in range(1, max(counts) + 1):
            count = counts.get(guesses, 0)
            grid.add_row(str(guesses), f"{count:,}", self.bar(count / max(counts.values()), 40))
        return grid


def console() -> Console:
    return Console(
        markup=False,
        emoji=False,
        highlight=False,
        color_system=None if os.environ.get("NO_COLOR") else "auto",
        width=None if sys.stdout.isatty() else 100,
    )


def draw(*items: RenderableType) -> None:
    target = console()
    with target.capture() as captured:
        for item in items:
            target.print(item, crop=False)
    print("\n".join(line.rstrip() for line in as_written(captured.get()).splitlines()), flush=True)


def table(*headings: str) -> Table:
    """A heading that starts with > makes a column of numbers."""
    grid = Table(box=None, header_style="bold", pad_edge=False, show_header=any(headings))
    for heading in headings:
        grid.add_column(heading.lstrip(">"), justify="right" if heading[:1] == ">" else "left")
    return grid


def percent(probability: float) -> str:
    if probability == 0:
        return "-"
    if 0.9995 <= probability < 1:
        return ">99.9%"
    return "<0.1%" if probability < 0.0005 else f"{probability:.1%}"
