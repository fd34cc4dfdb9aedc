"""The pieces of a board on a full screen."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from wordbits.cli.style import Style
from wordbits.display.terminal import LEFT_TO_RIGHT_MARK
from wordbits.game.knowledge import letter_colours
from wordbits.game.letters import letters_of
from wordbits.game.patterns import GREY
from wordbits.positions.boards import Boards
from wordbits.positions.position import Position

_GAP, _LEAST_BAND = 3, 4  # columns between boards; and lines for a title and some rows


def board_row(
    style: Style,
    word: str,
    colours: Sequence[str | None],
    cursor: int | None = None,
    is_tight: bool = False,
) -> Text:
    """One tile for each colour. A tile with none is still open; the cursor's is underlined."""
    row, letters = [], letters_of(word)
    for index, colour in enumerate(colours):
        letter = style.upper("".join(letters[index : index + 1]))
        if colour is not None:
            cell = style.tile(letter, colour)
        else:
            cell = Text(f"_{letter}_", "bold") if letter else Text(" · ", "dim")
        if index == cursor:
            cell.stylize("underline")
        if is_tight:
            row.append(Text.assemble("›", cell[1:-1], "‹") if index == cursor else cell)
        else:
            row.append(Text.assemble(cell, "‹" if index == cursor else " "))
    return style.in_order(row)


def visible_rows(rows: list[Text], current: int, height: int) -> list[RenderableType]:
    """As many as fit around the current one, with gaps between them where there is room."""
    if 2 * len(rows) <= height:
        return [line for row in rows for line in (row, "")]
    return [*_window(rows, current, height)]


def _window(rows: list[Text], current: int, height: int) -> list[Text]:
    height = max(1, height)
    first = max(0, min(current - height + 2, len(rows) - height, current))
    return rows[first : first + height]


def keyboard(style: Style, boards: Boards) -> Group:
    """A letter that is known to be absent becomes a dot."""
    colours, rows = letter_colours(c for board in boards.open for c in board.clues), []
    for indent, keys in enumerate(boards.first.lexicon.keyboard):
        row = Text(" " * min(indent, 2), no_wrap=True)
        for key in keys:
            if key not in colours:
                row.append(f" {style.upper(key)} ")
            else:
                row.append_text(
                    Text(" · ", "dim") if colours[key] == GREY else style.tile(key, colours[key])
                )
            row.append(LEFT_TO_RIGHT_MARK if style.right_to_left else "")
        rows.append(row)
    return Group(*rows)


class Column(NamedTuple):
    """One of several boards."""

    title: str
    rows: list[Text]


def column(style: Style, number: int, board: Position, rows: list[Text], note: str = "") -> Column:
    """A board that is solved keeps only its winning row."""
    if board.solved:
        winner = board.clues[-1]
        row = board_row(style, winner.word, winner.pattern, is_tight=True)
        return Column(f"{number}: solved", [row])
    return Column(f"{number}: {note}" if note else f"board {number}", rows)


def side_by_side(columns: list[Column], row: int, board: int, width: int, height: int) -> Group:
    """Bands of boards: as many, and as many of their rows, as fit around the current ones."""
    side = max(line.cell_len for one in columns for line in one.rows)
    room = max(1, (width + _GAP) // (side + _GAP))
    bands = [range(len(columns))[at : at + room] for at in range(0, len(columns), room)]
    count = min(len(bands), max(1, height // _LEAST_BAND))
    grids = []
    for band in bands[min(board // room // count * count, len(bands) - count) :][:count]:
        grid = Table.grid(padding=(0, _GAP))
        for _ in band:
            grid.add_column(width=side, no_wrap=True)
        looks = ("bold" if i == board else "dim" for i in band)
        grid.add_row(*map(Text, (columns[i].title for i in band), looks))
        grid.add_row(*(Group(*_window(columns[i].rows, row, height // count - 1)) for i in band))
        grids.append(grid)
    return Group(*grids)
