"""Blocks as text. Brackets repeat the colours, so plain output loses nothing."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from wordbits.display import blocks
from wordbits.errors import harmless
from wordbits.game.letters import Upper, as_written, letters_of, normalise
from wordbits.game.patterns import GREEN, GREY, YELLOW

LEFT_TO_RIGHT_MARK = "\u200e"
PIPE_WIDTH = 100
_BRACKETS = {GREY: (" ", " "), YELLOW: ("(", ")"), GREEN: ("[", "]")}
_EIGHTHS = " ▏▎▍▌▋▊▉"


class Renderer:
    """`colours` has Rich's style for each colour of tile."""

    def __init__(self, upper: Upper, right_to_left: bool, colours: Mapping[str, str]) -> None:
        self.upper, self.right_to_left, self._colours = upper, right_to_left, colours

    def tile(self, letter: str, colour: str) -> Text:
        left, right = _BRACKETS[colour]
        return Text().append(f"{left}{self.upper(letter)}{right}", f"bold {self._colours[colour]}")

    def in_order(self, tiles: Sequence[Text]) -> Text:
        """In the script's direction. The marks keep a terminal from turning them round again."""
        if not self.right_to_left:
            return Text(no_wrap=True).join(tiles)
        return Text(LEFT_TO_RIGHT_MARK, no_wrap=True).join([Text(), *reversed(tiles), Text()])

    def text(self, view: Iterable[object], target: Console) -> str:
        with target.capture() as captured:
            for block in view:
                if not isinstance(block, blocks.Chart):
                    target.print(self.render(block), crop=False)
        return "\n".join(line.rstrip() for line in as_written(captured.get()).splitlines())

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
                for index, one in enumerate(headings):
                    grid.add_column(
                        harmless(one.lstrip(">")),
                        justify="right" if one[:1] == ">" else "left",
                        no_wrap=any(
                            isinstance(x, blocks.Tiles)
                            for row in rows
                            for x in row[index : index + 1]
                        ),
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


def plain_text(view: Iterable[object]) -> str:
    """For Python's `print`: no colours, and no tips about the terminal's flags."""
    target = Console(color_system=None, width=PIPE_WIDTH, force_jupyter=False)
    shown = (block for block in view if not isinstance(block, blocks.Tip))
    return Renderer(normalise.upper, False, defaultdict(lambda: "none")).text(shown, target)
