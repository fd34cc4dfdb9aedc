"""Shared results of several boards, which stand side by side, in bands one below another."""

import re
from itertools import groupby

from wordbits.errors import InputError
from wordbits.game.patterns import Pattern

_SQUARES = re.compile("[⬛⬜🟩🟨🟧🟦🟪]{3,}")
_NAMES = re.compile(r"(?i)\b(dordle|quordle|octordle|dueto|quarteto|term\.ooo/[24])")


class SeveralBoardsError(InputError):
    """What was given for one board shows several."""

    def __init__(self, cause: str, boards: int) -> None:
        super().__init__(f"{cause}; give --boards {boards}")
        self.boards = boards


def boards_in_share(text: str, length: int = 5, is_several: bool = False) -> list[list[Pattern]]:
    """Left to right and then down, each up to its winning row.

    Boards that touch, or that stand only one below another, count if the text names a game of
    several, or if the caller knows that it `is_several`.
    """
    is_several = is_several or bool(_NAMES.search(text))
    lines = [_rows_in(line, length if is_several else 0) for line in text.splitlines()]
    if not is_several and sum(len(rows) > 1 for rows in lines) < 2:
        return []
    bands = (list(band) for has_rows, band in groupby(lines, bool) if has_rows)
    return [board for band in bands for board in _boards_of(band)]


def _rows_in(line: str, length: int) -> list[Pattern]:
    rows = []
    for run in _SQUARES.findall(line):
        step = length if length and len(run) % length == 0 else len(run)
        rows += [Pattern(run[at : at + step]) for at in range(0, len(run), step)]
    return rows


def _boards_of(band: list[list[Pattern]]) -> list[list[Pattern]]:
    """After its win, a board is padded with black rows, or left out."""
    boards: list[list[Pattern]] = [[] for _ in band[0]]
    for rows in band:
        unsolved = [board for board in boards if not (board and board[-1].is_win)]
        for board, row in zip(boards if len(rows) == len(boards) else unsolved, rows, strict=False):
            board += [] if board and board[-1].is_win else [row]
    return boards
