"""How several boards look in a terminal."""

from collections.abc import Sequence

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.text import Text

from wordbits.analysis.several import BoardsGame, BoardsHint
from wordbits.boards import Boards
from wordbits.cli import views
from wordbits.cli.drawing import tiles
from wordbits.cli.views import View


def side_by_side(boards: Boards, notes: Sequence[str] = ()) -> RenderableType:
    panels = []
    for index, board in enumerate(boards.positions):
        title = Text(f"board {index + 1}" + ", solved" * board.solved, "dim")
        rows = (tiles(clue.word, clue.pattern) for clue in board.clues)
        panels.append(Group(title, *rows, *notes[index : index + 1], ""))
    return Columns(panels, padding=(0, 3), equal=True)


def hint(result: BoardsHint, boards: Boards) -> View:
    notes = [
        ""
        if board.solved
        else f"{board.candidates:,} left" + f": {board.likely[0].word}" * (board.candidates == 1)
        for board in result.boards
    ]
    yield side_by_side(boards, notes)
    yield from views.advice(result) if result.suggestions else [f"Solved in {len(boards.guesses)}."]


def game(result: BoardsGame, boards: Boards) -> View:
    for step in result.guesses:
        boards = boards.after(step.word, step.pattern)
    yield side_by_side(boards)
    yield views.outcome(result.solved, len(result.guesses))
