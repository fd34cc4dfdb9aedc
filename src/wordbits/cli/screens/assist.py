"""The assistant's boards: rows that can be typed, coloured and mended."""

from collections.abc import Callable
from dataclasses import dataclass, field

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from wordbits.cli.screens.board import board_row, column, keyboard, side_by_side, visible_rows
from wordbits.cli.style import Style
from wordbits.errors import InputError, harmless
from wordbits.game.help import WORD_GIVEN
from wordbits.game.letters import size_of
from wordbits.game.patterns import colour_of
from wordbits.hints.hint import Hint
from wordbits.positions.boards import Boards
from wordbits.positions.position import Position
from wordbits.positions.remarks import stale_days, stale_remark

_KEYS = "Tab best guess   ↑↓ mend a row   Ctrl-Z undo   ? candidates   Ctrl-D quit"
_TYPE = "Type the {} that you played."

Fetch = Callable[[list[Boards]], tuple[list[Boards], str]]  # syncs the history
_Tile = tuple[int, int]  # its board, and its place in the word


@dataclass
class _Row:
    word: str = ""
    colours: dict[_Tile, str] = field(default_factory=dict)
    cursor: int = 0  # among the tiles of the boards that are open


class AssistScreen:
    """`states` has the boards at the start, and after each row that was entered."""

    def __init__(
        self,
        states: list[Boards],
        advise: Callable[[Boards], Hint],
        fetch: Fetch,
        style: Style,
        steps: bool,
    ) -> None:
        self._advise, self._fetch, self._style = advise, fetch, style
        self._lexicon, self._rules = states[0].open[0].lexicon, states[0].open[0].rules
        self._listing = self._quit = False
        self._first_step = 1 if steps else WORD_GIVEN
        self._hints: dict[object, Hint] = {}
        self.levels: dict[int, int] = {}  # of the help that was asked for, by turn
        self._settle(states)

    @property
    def finished(self) -> bool:
        return self._quit or self.states[-1].solved

    def _settle(self, states: list[Boards]) -> None:
        clues = tuple(board.clues for board in states[-1].positions)
        if clues not in self._hints:
            self._hints[clues] = self._advise(states[-1])
        self.states, self._hint = states, self._hints[clues]
        self._rows = [_Row(word) for word in (*states[-1].guesses, "")]
        for board, own in enumerate(clues):
            for row, clue in zip(self._rows, own, strict=False):
                row.colours |= {(board, i): colour for i, colour in enumerate(clue.pattern)}
        self._current, self._step = len(states) - 1, self._first_step
        self._entered = self._content()
        self._message = "; ".join(self._hint.remarks[-1:])
        if stale_days(states[0].first) and self._message == stale_remark(states[0].first):
            self._message = "Past answers rarely come back. Ctrl-F gets the latest list."

    @property
    def _offered(self) -> str:
        """What Tab types. A blocked word is left for the player to type."""
        return "" if self._lexicon.is_blocked(self._hint.best) else self._hint.best

    def _tiles(self, boards: Boards) -> list[_Tile]:
        places = range(self._lexicon.length)
        return [
            (b, i) for b, board in enumerate(boards.positions) if not board.solved for i in places
        ]

    def press(self, key: str) -> None:
        row, self._message = self._rows[self._current], ""
        tiles, colour = self._tiles(self.states[self._current]), self._colour_of(key)
        hidden = self._step < WORD_GIVEN
        if hidden and key in ("?", "tab"):
            self._step += 1
            self.levels[len(self.states)] = self._step
        elif key == "enter":
            self._enter(row)
        elif key == "fetch":
            self._sync()
        elif key == "undo":
            self._undo()
        elif key == "backspace" and row.colours and row is self._rows[-1]:
            row.cursor = tiles.index(max(row.colours))
            del row.colours[tiles[row.cursor]]
        elif key in ("backspace", "tab"):
            self._rows[self._current] = _Row(self._offered if key == "tab" else row.word[:-1])
        elif key in ("up", "down"):
            self._current = min(
                max(self._current + (-1 if key == "up" else 1), 0), len(self._rows) - 1
            )
        elif key in ("left", "right"):
            is_back = (key == "left") != self._style.right_to_left
            row.cursor = min(max(row.cursor + (-1 if is_back else 1), 0), len(tiles) - 1)
        elif key == "?":
            self._listing = not self._listing
        elif longer := self._lexicon.typed(row.word, key):
            row.word = longer
        elif colour is not None and (
            size_of(row.word) == self._lexicon.length
            or (self._offered and not (row.word or hidden))
        ):
            row.word = row.word or self._offered
            row.colours[tiles[row.cursor]] = colour
            row.cursor = min(row.cursor + 1, len(tiles) - 1)

    def _colour_of(self, key: str) -> str | None:
        """A pasted square means what it does in this game."""
        squares = [colour.square for colour in self._style.variant.colours]
        return str(squares.index(key)) if key in squares else colour_of(key)

    def _sync(self) -> None:
        states, outcome = self._fetch(self.states)
        typed = self._rows[-1]
        self._hints.clear()
        self._settle(states)
        self._rows[-1], self._message = typed, outcome

    def _undo(self) -> None:
        """Drop what is being typed or mended, or else the last row."""
        is_changed = self._content() != self._entered
        self._settle(self.states if is_changed else self.states[:-1] or self.states)

    def _content(self) -> list[object]:
        return [(row.word, dict(row.colours)) for row in self._rows]

    def _enter(self, row: _Row) -> None:
        if row.word in ("undo", "quit") and size_of(row.word) != self._lexicon.length:
            self._quit, row.word = row.word == "quit", ""
            return None if self._quit else self._undo()
        states = self.states[:1]
        for index, row in enumerate(self._rows):
            try:
                if row.word and not states[-1].solved:
                    states.append(states[-1].after(row.word, self._patterns(row, states[-1])))
            except InputError as error:
                tiles = self._tiles(states[-1])
                at_fault = (
                    x
                    for x in tiles
                    if x not in row.colours or x[0] + 1 == getattr(error, "board", 0)
                )
                self._current, self._message = index, str(error)
                row.cursor = tiles.index(next(at_fault, tiles[0]))
                return None
        return self._settle(states)

    def _patterns(self, row: _Row, boards: Boards) -> str:
        if size_of(row.word) < self._lexicon.length:
            raise InputError("Not enough letters.")
        if missing := [x for x in self._tiles(boards) if x not in row.colours]:
            raise InputError(self._how(missing[0]))
        tiles = self._tiles(boards)
        return "".join(row.colours[b, i] if i else f",{row.colours[b, i]}" for b, i in tiles)[1:]

    def draw(self, width: int, height: int) -> RenderableType:
        row, height = self._rows[self._current], max(1, height - 7)
        cursor = (self._tiles(self.states[self._current]) or [(0, 0)])[row.cursor]
        body = (self._one_board if self._rules.boards == 1 else self._several)(
            cursor, width, height
        )
        typing = size_of(row.word) < self._lexicon.length
        how = _TYPE.format(self._lexicon.noun) if typing else self._how(cursor)
        message = Text(harmless(self._message) or how, "bold")
        title = Text(self._rules.titled(self._style.title("assist")), "bold")
        return Group(title, "", body, "", message, Text(_KEYS, "dim", no_wrap=True))

    def _how(self, cursor: _Tile) -> str:
        what = f"board {cursor[0] + 1}" if self._rules.boards > 1 else "it"
        return f"Colour {what}: {self._style.colour_keys}, or paste. Then Enter."

    def _one_board(self, cursor: _Tile, width: int, height: int) -> RenderableType:
        shown = max(6, len(self._rows)) if self._rules.adversary else self._rules.max_guesses
        rows = [
            Text("> " if index == self._current else "  ", no_wrap=True).append_text(line)
            for index, line in enumerate(self._column(0, cursor, shown))
        ]
        keys, body = keyboard(self._style, self.states[-1]), Table.grid(padding=(0, 1))
        left = max(x.cell_len for x in (rows[0], *keys.renderables) if isinstance(x, Text))
        body.add_column(width=left, no_wrap=True)
        board = visible_rows(rows, self._current, height - len(keys.renderables))
        body.add_row(Group(*board, keys), self._advice(width - left - 1, height))
        return body

    def _several(self, cursor: _Tile, width: int, height: int) -> RenderableType:
        hint, upper, is_hidden = self._hint, self._style.upper, self._step < WORD_GIVEN
        boards = self.states[self._current].positions
        said = list(hint.help_so_far(self._step)[1:] if is_hidden else hint.verdicts(upper))
        if self._listing:
            room = max(1, width // (self._lexicon.length + 1) - 1)
            words = (" ".join(upper(x.word) for x in board.named(room)) for board in boards)
            said = [f"{n}: {x}" for n, x in enumerate(words, 1) if not boards[n - 1].solved]
        elif not is_hidden and hint.suggestions:
            rest = (one for one in hint.suggestions[1:5] if one != hint.everyday)
            others = ", ".join(upper(one.word) for one in rest)
            said += [f"Also good: {others}."] if others and not hint.certain_board else []
        columns = [
            column(
                self._style, n + 1, x, self._column(n, cursor), "" if is_hidden else _words_on(x)
            )
            for n, x in enumerate(boards)
        ]
        above = side_by_side(columns, self._current, cursor[0], width, height + 1 - len(said))
        return Group(above, "", *map(Text, said))

    def _column(self, board: int, cursor: _Tile, shown: int = 0) -> list[Text]:
        lines, length = [], self._lexicon.length
        for index, row in enumerate(self._rows + [_Row()] * (shown - len(self._rows))):
            solved = self.states[min(index, len(self.states) - 1)].positions[board].solved
            active = index == self._current and board == cursor[0]
            at = cursor[1] if active and size_of(row.word) == length else None
            colours = [row.colours.get((board, i)) for i in range(length)]
            word = "" if solved else row.word
            lines.append(board_row(self._style, word, colours, at, self._rules.boards > 1))
        return lines

    def _advice(self, width: int, height: int) -> RenderableType:
        hint, rows, upper = self._hint, max(1, height - 6), self._style.upper
        if self._step < WORD_GIVEN:
            return Group(*hint.help_so_far(self._step))
        heading, said = Text(hint.words_left), list(hint.verdicts(upper))
        if self._listing:
            boards = self.states[-1].open or self.states[-1].positions
            room = max(1, (width + 1) // (self._lexicon.length + 1) * (rows // len(boards)))
            lists = (" ".join(one.word for one in board.named(room)) for board in boards)
            return Group(heading, "", *lists, "…" if hint.candidates > room else "")
        table = hint.table(upper, max(1, rows + 1 - len(said)), with_answers=width >= 49)
        return Group(heading, *map(Text, said), "", self._style.render(table))


def _words_on(board: Position) -> str:
    if len(board.likely_ids) > 1:
        return f"{len(board.likely_ids):,} words"
    return f"{board.lexicon.upper(board.named(1)[0].word)}?"
