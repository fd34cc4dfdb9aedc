"""The `play` command: on a full screen, or a line at a time."""

from argparse import Namespace

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from wordbits.analysis import records
from wordbits.analysis.hosting import HINT_LEVELS, AdversaryMatch, Match, host
from wordbits.analysis.reviews import review
from wordbits.cli import review_views
from wordbits.cli.drawing import draw, tiles
from wordbits.cli.messages import notice, read_line
from wordbits.cli.screen import board_row, has_screen, keyboard, run_screen, visible_rows
from wordbits.cli.settings import opening_of, optimal_of, strategy_of
from wordbits.cli.theme import theme
from wordbits.errors import InputError, WordbitsError
from wordbits.game.keyboards import keyboard_rows
from wordbits.game.letters import shout
from wordbits.strategies.base import Strategy


class PlayScreen:
    def __init__(self, match: Match, strategy: Strategy) -> None:
        self.match, self._strategy = match, strategy
        self.hints = 0
        self.message = self._typed = ""
        self._level = 0  # of the last hint in this turn

    @property
    def finished(self) -> bool:
        return self.match.over

    def ask_for_hint(self) -> None:
        self.hints += self._level < HINT_LEVELS
        self._level = min(self._level + 1, HINT_LEVELS)
        self.message = self.match.hint(self._level, self._strategy)

    def submit(self, word: str) -> bool:
        try:
            self.match = self.match.guess(word)
        except InputError as error:
            self.message = str(error)
            return False
        self.message, self._typed, self._level = "", "", 0
        return True

    def press(self, key: str) -> None:
        lexicon = self.match.position.lexicon
        if key == "enter":
            self.submit(self._typed)
        elif key in ("?", "tab"):
            self.ask_for_hint()
        elif key in ("backspace", "undo"):
            self._typed = self._typed[:-1] if key == "backspace" else ""
        elif lexicon.is_letter(key):
            self._typed = lexicon.spell(self._typed + key)[: lexicon.length]

    def draw(self, width: int, height: int) -> RenderableType:
        position = self.match.position
        lexicon, clues = position.lexicon, position.clues
        rows = [board_row(clue.word, clue.pattern) for clue in clues]
        open_rows = min(position.guesses_left, max(1, 6 - len(clues)))
        blank = [None] * lexicon.length
        rows += [board_row(self._typed * (not i), blank) for i in range(open_rows)]
        board = visible_rows(rows, len(clues), height - 6 - len(keyboard_rows(lexicon.alphabet)))
        return Group(
            Text("wordbits play" + ", hard mode" * position.rules.hard, "bold"),
            "",
            Padding(Group(*board), (0, 0, 0, max(0, 15 - 2 * lexicon.length))),
            keyboard(lexicon.alphabet, clues),
            "",
            Text(self.message, "bold"),
            Text("[A] in place   (A) elsewhere   Enter guess   ? hint   Ctrl-D quit", "dim"),
        )


def run(options: Namespace) -> None:
    # The answer is drawn from the prior, and the editor's is about the daily puzzle alone.
    options.prior = options.prior or "answers"
    opening = opening_of(options)
    if options.adversary and options.answer:
        raise InputError("the adversary has no answer; drop --answer")
    match = host(opening, options.answer, options.seed)
    screen = PlayScreen(
        AdversaryMatch(opening, match.answer) if options.adversary else match, strategy_of(options)
    )
    if has_screen(options.plain):
        run_screen(screen)
    else:
        _play_by_lines(screen)
    match = screen.match
    if not match.over:
        draw(f"Stopped. The answer was {shout(match.answer)}.")
        return
    draw(match.grid(theme.high_contrast), "")
    if options.adversary:  # there is no luck to grade
        draw(
            f"You won with {shout(match.answer)}."
            if match.position.solved
            else "The adversary won."
        )
        return
    # The game is kept before its review, which the player may interrupt.
    try:
        number = records.keep_game(match, screen.hints)
    except (WordbitsError, OSError) as error:
        notice(f"the game was not kept: {error}")
        number = 0
    result = review(opening, match.guesses, match.answer, strategy=optimal_of(options))
    if number:
        records.keep_grades(number, result.skill, result.luck)
    draw(*review_views.review(result))


def _play_by_lines(screen: PlayScreen) -> None:
    draw("Type a guess, or ? for a hint. [A] is in place, and (A) is elsewhere in the word.")
    while not screen.finished:
        line = read_line(f"guess {len(screen.match.guesses) + 1}> ")
        if line is None or line == "/quit":
            return
        if line in ("?", "/hint"):
            screen.ask_for_hint()
            draw(screen.message)
        elif line and screen.submit(line):
            clue = screen.match.position.clues[-1]
            draw(tiles(clue.word, clue.pattern))
        elif line:
            notice(screen.message)
    draw("")
