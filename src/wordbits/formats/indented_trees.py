"""The indented format of Alex Selby's published trees.

There is a line for each answer. A step is the guess, and its pattern in B, Y and G followed by the
turn's number. What a line shares with the one above is left blank.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from wordbits.errors import InputError, quoted
from wordbits.game.letters import size_of
from wordbits.game.patterns import pattern_of

_LETTERS = str.maketrans("012", "BYG")
_COLOURS = re.compile(r"([BYG]{3,10})(\d{1,3})", re.IGNORECASE)


def indented(lines: Iterable[tuple[str, ...]]) -> str:
    """The text of a tree."""
    text, above = [], list[str]()
    for cells in sorted(list(_cells(line)) for line in lines):
        shared = next(i for i, cell in enumerate(cells) if above[i : i + 1] != [cell])
        text.append(" ".join([" " * len(cell) for cell in cells[:shared]] + cells[shared:]) + "\n")
        above = cells
    return "".join(text)


def _cells(line: tuple[str, ...]) -> Iterator[str]:
    for turn, guess in enumerate(line, 1):
        yield from (guess, f"{_colours(guess, line[-1])}{turn}")


def _colours(guess: str, answer: str) -> str:
    return pattern_of(guess, answer).translate(_LETTERS)


def is_indented(rows: Sequence[Sequence[str]]) -> bool:
    """Whether one of the first rows ends in a step whose colours are as long as its guess."""
    return any(
        (match := _COLOURS.fullmatch(row[-1])) and len(match[1]) == size_of(row[-2])
        for row in rows[:3]
        if len(row) > 1
    )


class IndentedReader:
    """Goes by the turns' numbers and not by columns, so tabs or lost spaces do no harm."""

    def __init__(self, spell: Callable[[str], str]) -> None:
        self._spell = spell
        self._steps: list[tuple[str, str]] = []
        self._first_turn: int | None = None

    def line(self, cells: Sequence[str]) -> tuple[str, ...]:
        """The guesses of the next line, from what stands on it."""
        guess = None
        for place, cell in enumerate(cells):
            # Counted from the end, since a line may start with a guess or with its colours.
            if (len(cells) - place) % 2 == 0:
                guess = self._spell(cell)
            else:
                self._step(guess, cell, may_go_back=place < 2)
        answer = self._steps[-1][0]
        for guess, colours in self._steps:
            if size_of(guess) != size_of(answer) or _colours(guess, answer) != colours:
                raise InputError(f"{quoted(guess)} does not get {colours} from {quoted(answer)}")
        return tuple(guess for guess, _ in self._steps)

    def _step(self, guess: str | None, cell: str, may_go_back: bool) -> None:
        if not (match := _COLOURS.fullmatch(cell)):
            raise InputError(f"{quoted(cell)} is not a pattern and a turn, such as BYBBG2")
        self._first_turn = self._first_turn or int(match[2])
        index, known = int(match[2]) - self._first_turn, len(self._steps)
        if not (0 if may_go_back else known) <= index <= known - (guess is None):
            raise InputError(f"turn {match[2]} does not follow from the steps before it")
        self._steps[index:] = [(guess or self._steps[index][0], match[1].upper())]
