"""A hosted game's boards."""

from functools import partial
from itertools import takewhile

from rich.console import Group, RenderableType
from rich.text import Text

from wordbits.cli.screens.board import board_row, column, keyboard, side_by_side, visible_rows
from wordbits.cli.style import Style
from wordbits.errors import InputError
from wordbits.game.help import WORD_GIVEN
from wordbits.hosting.hosted_game import HostedGame
from wordbits.positions.position import Position
from wordbits.strategies.base import Strategy


class PlayScreen:
    """The line-by-line game uses it too, without drawing it."""

    def __init__(self, game: HostedGame, strategy: Strategy, style: Style) -> None:
        self.game, self._strategy, self._style = game, strategy, style
        self.hints = 0
        self.help_taken: list[int] = []  # a level for each guess
        self.message = self._typed = ""
        self._level = 0  # of the last hint in this turn
        self._board = 0  # the one that must be in view

    @property
    def finished(self) -> bool:
        return self.game.over

    def ask_for_hint(self) -> None:
        self.hints += self._level < WORD_GIVEN
        self._level = min(self._level + 1, WORD_GIVEN)
        self.message = self.game.hint(self._level, self._strategy)

    def submit(self, word: str) -> bool:
        try:
            before, self.game = self.game, self.game.guess(word, self._level)
        except InputError as error:
            self.message = str(error)
            return False
        self.help_taken.append(before.help_taken(word, self._level, self._strategy))
        self.message, self._typed, self._level = self.game.reminder, "", 0
        return True

    def press(self, key: str) -> None:
        lexicon = self.game.boards.open[0].lexicon
        if key == "enter":
            self.submit(self._typed)
        elif key in ("?", "tab"):
            self.ask_for_hint()
        elif key in ("backspace", "undo"):
            self._typed = self._typed[:-1] if key == "backspace" else ""
        elif key in ("left", "right"):
            self._board = (self._board + (-1 if key == "left" else 1)) % len(self.game.answers)
        else:
            self._typed = lexicon.typed(self._typed, key) or self._typed

    def draw(self, width: int, height: int) -> RenderableType:
        boards, style = self.game.boards, self._style
        rules, turn, keys = boards.first.rules, len(boards.guesses), keyboard(style, boards)
        room, more = height - 6 - len(keys.renderables), ""
        if rules.boards == 1:
            shown = max(6, turn + 1) if rules.adversary else rules.max_guesses
            body = Group(*visible_rows(self._rows(boards.first, shown), turn, room))
        else:
            numbered = enumerate(boards.positions, 1)
            columns = [column(style, n, board, self._rows(board)) for n, board in numbered]
            body = side_by_side(columns, turn, self._board, width, room)
            more = f", guess {turn + 1} of {rules.max_guesses}"
        goal = f", ending on {style.upper(rules.target)}" if rules.target else ""
        turning = "   ←→ boards" if rules.boards > 8 else ""
        return Group(
            Text(rules.titled(style.title("play")) + more + goal, "bold"),
            "",
            body,
            keys,
            "",
            Text(self.message, "bold"),
            Text(
                f"[A] in place   (A) elsewhere   Enter guess   ? hint{turning}   Ctrl-D quit", "dim"
            ),
        )

    def _rows(self, board: Position, shown: int = 0) -> list[Text]:
        row = partial(board_row, self._style, is_tight=board.rules.boards > 1)
        rows, blank = [row(x.word, x.pattern) for x in board.clues], [None] * board.lexicon.length
        given = "".join(takewhile(bool, (letter or "" for letter in board.lexicon.known)))
        rows += [] if board.solved else [row(self._typed or given, blank)]
        return rows + [row("", blank)] * (shown - len(rows))
