"""The assistant's board: rows that can be typed, coloured and mended."""

from dataclasses import dataclass, field

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from wordbits.analysis.hints import Hint, likeliest, suggest
from wordbits.cli.drawing import percent, table
from wordbits.cli.messages import harmless
from wordbits.cli.screen import board_row, keyboard, visible_rows
from wordbits.cli.views import suggestion_cells, uncertainty
from wordbits.errors import InputError
from wordbits.game.keyboards import keyboard_rows
from wordbits.game.letters import shout
from wordbits.game.patterns import colour_of
from wordbits.position import Position
from wordbits.strategies.base import Strategy

_KEYS = "Tab best guess   ↑↓ mend a row   Ctrl-Z undo   ? candidates   Ctrl-D quit"
_TYPE = "Type the word that you played."
_COLOUR = "Colour it: 0 or b grey, 1 or y yellow, 2 or g green, or paste. Then Enter."


@dataclass
class _Row:
    word: str = ""
    colours: dict[int, str] = field(default_factory=dict)
    cursor: int = 0


class AssistScreen:
    def __init__(self, opening: Position, position: Position, strategy: Strategy, top: int) -> None:
        self._opening, self._strategy, self._top = opening, strategy, top
        self._length = opening.lexicon.length
        self._listing = False
        self._quit = False
        self._hints: dict[object, Hint] = {}
        self._settle(position)

    @property
    def finished(self) -> bool:
        return self._quit or self.position.solved

    def _settle(self, position: Position) -> None:
        if position.clues not in self._hints:
            self._hints[position.clues] = suggest(position, self._strategy, top=self._top)
        self.position, self._hint = position, self._hints[position.clues]
        self._rows = [_Row(c.word, dict(enumerate(c.pattern))) for c in position.clues] + [_Row()]
        self._current = len(position.clues)
        self._message = "; ".join(self._hint.remarks[-1:])

    def press(self, key: str) -> None:
        row, self._message = self._rows[self._current], ""
        if key == "enter":
            self._enter(row)
        elif key == "undo":
            self._undo()
        elif key == "backspace":
            self._erase(row)
        elif key == "tab":
            self._rows[self._current] = _Row(self._hint.best)
        elif key in ("up", "down"):
            self._current = min(max(self._current + (1, -1)[key == "up"], 0), len(self._rows) - 1)
        elif key in ("left", "right"):
            row.cursor = min(max(row.cursor + (1, -1)[key == "left"], 0), self._length - 1)
        elif key == "?":
            self._listing = not self._listing
        else:
            self._type(row, key)

    def _type(self, row: _Row, key: str) -> None:
        lexicon, colour = self._opening.lexicon, colour_of(key)
        if len(row.word) < self._length and lexicon.is_letter(key):
            row.word = lexicon.spell(row.word + key)
        elif colour is not None and len(row.word) in (0, self._length):
            row.word = row.word or self._hint.best
            row.colours[row.cursor] = colour
            row.cursor = min(row.cursor + 1, self._length - 1)

    def _erase(self, row: _Row) -> None:
        if row.colours and self._current == len(self._rows) - 1:
            row.cursor = max(row.colours)
            del row.colours[row.cursor]
        else:
            row.word, row.colours, row.cursor = row.word[:-1], {}, 0

    def _undo(self) -> None:
        """Drop what is being typed, or else the last row."""
        kept = len(self.position.clues) - (not self._rows[-1].word)
        position = self._opening
        for clue in self.position.clues[: max(kept, 0)]:
            position = position.after(clue.word, clue.pattern)
        self._settle(position)

    def _enter(self, row: _Row) -> None:
        if row.word in ("undo", "quit") and not row.colours and len(row.word) != self._length:
            self._quit, row.word = row.word == "quit", ""
            if not self._quit:
                self._undo()
            return
        position = self._opening
        for index, row in enumerate(self._rows):
            try:
                if row.word and not position.solved:
                    position = position.after(row.word, self._pattern(row))
            except InputError as error:
                self._current, self._message, row.cursor = index, str(error), 0
                return
        self._settle(position)

    def _pattern(self, row: _Row) -> str:
        if len(row.word) < self._length:
            raise InputError("Not enough letters.")
        if len(row.colours) < self._length:
            raise InputError(_COLOUR)
        return "".join(row.colours[index] for index in range(self._length))

    def draw(self, width: int, height: int) -> RenderableType:
        alphabet, body_height = self._opening.lexicon.alphabet, max(1, height - 7)
        key_rows = keyboard_rows(alphabet)
        board = visible_rows(self._board(), self._current, body_height - len(key_rows))
        left_width = max([4 * self._length + 2, *(3 * len(keys) + 2 for keys in key_rows)])
        body = Table.grid(padding=(0, 1))
        body.add_column(width=left_width, no_wrap=True)
        body.add_column()
        advice = self._advice(width - left_width - 1, body_height)
        body.add_row(Group(*board, keyboard(alphabet, self.position.clues)), advice)
        typing = len(self._rows[self._current].word) < self._length
        message = Text(harmless(self._message) or (_TYPE if typing else _COLOUR), "bold")
        title = "wordbits assist" + ", hard mode" * self._opening.rules.hard
        return Group(Text(title, "bold"), "", body, "", message, Text(_KEYS, "dim", no_wrap=True))

    def _board(self) -> list[Text]:
        blank = [_Row()] * (self._opening.rules.max_guesses - len(self._rows))
        lines = []
        for index, row in enumerate(self._rows + blank):
            active = index == self._current
            cursor = row.cursor if active and len(row.word) == self._length else None
            tiles = board_row(row.word, [row.colours.get(i) for i in range(self._length)], cursor)
            lines.append(Text("> " if active else "  ", no_wrap=True).append_text(tiles))
        return lines

    def _advice(self, width: int, height: int) -> RenderableType:
        hint, rows = self._hint, max(1, height - 4)
        heading = Text(uncertainty(hint.candidates, hint.bits_left), no_wrap=True)
        if self._listing:
            room = max(1, (width + 1) // (self._length + 1) * rows)
            words = " ".join(likely.word for likely in likeliest(self.position, room))
            return Group(heading, "", words, "…" * (hint.candidates > room))
        grid = table("guess", ">bits", ">guesses", *["  likely", ">chance"] * (width >= 42))
        for index, guess in enumerate(hint.suggestions[:rows]):
            word, bits, _, guesses, _ = suggestion_cells(guess)
            likely = hint.likely[index : index + (width >= 42)]
            answer = [
                x for one in likely for x in (f"  {shout(one.word)}", percent(one.probability))
            ]
            grid.add_row(word, bits, guesses, *answer)
        verdict = "is proven best" if hint.proven else "is the best found; ~ estimated"
        return Group(heading, "", grid, Text(f"{shout(hint.best)} {verdict}", "dim", no_wrap=True))
