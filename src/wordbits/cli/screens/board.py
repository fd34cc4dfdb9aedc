"""The pieces of a board on a full screen."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from wordbits.cli.style import LEFT_TO_RIGHT_MARK, Style
from wordbits.game.keyboards import keyboard_rows
from wordbits.game.knowledge import letter_colours
from wordbits.game.letters import letters_of
from wordbits.game.patterns import GREY
from wordbits.positions.boards import Boards


def board_row(
    style: Style, word: str, colours: Sequence[str | None], cursor: int | None = None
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
        row.append(Text.assemble(cell, "‹" if index == cursor else " "))
    return style.in_order(row)


def visible_rows(rows: list[Text], current: int, height: int) -> list[RenderableType]:
    """As many as fit around the current one, with gaps between them where there is room."""
    if 2 * len(rows) <= height:
        return [line for row in rows for line in (row, "")]
    height = max(1, height)
    first = max(0, min(current - height + 2, len(rows) - height, current))
    return [*rows[first : first + height]]


def keyboard(style: Style, boards: Boards) -> Group:
    """A letter that is known to be absent becomes a dot."""
    colours, rows = letter_colours(c for board in boards.open for c in board.clues), []
    for indent, keys in enumerate(keyboard_rows(boards.positions[0].lexicon.signs)):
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


def side_by_side(
    columns: list[list[Text]], row: int, board: int, width: int, height: int
) -> RenderableType:
    """As many boards and rows as fit around the current ones. Several boards are numbered."""
    if len(columns) == 1:
        return Group(*visible_rows(columns[0], row, height))
    room = max(1, width // (max(line.cell_len for line in columns[0]) + 1))
    shown = range(len(columns))[board // room * room :][:room]
    grid = Table.grid(padding=(0, 1))
    grid.add_row(*(Text(f"  board {i + 1} of {len(columns)}", "dim", no_wrap=True) for i in shown))
    grid.add_row(*(Group(*visible_rows(columns[i], row, height - 1)) for i in shown))
    return grid
