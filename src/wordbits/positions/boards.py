"""One board or several, as in Dordle and Quordle: a position for each, and shared guesses."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from math import fsum

from wordbits.display.blocks import Columns, Note, Tiles, View
from wordbits.display.results import Drawable
from wordbits.errors import IllegalGuessError, InputError, quoted
from wordbits.game.clues import split_clue
from wordbits.game.letters import Upper
from wordbits.game.patterns import Colours, Pattern, pattern_of
from wordbits.positions.position import Position
from wordbits.positions.slips import ClueError


@dataclass(frozen=True, repr=False)
class Boards(Drawable):
    """Immutable, like a position. A solved board takes no more clues."""

    is_report = False

    positions: tuple[Position, ...]

    @classmethod
    def of(cls, position: Position, count: int) -> "Boards":
        """So many boards that each start from the position."""
        if count != position.rules.boards:
            position = replace(position, rules=replace(position.rules, boards=count))
        return cls((position,) * count)

    @property
    def open(self) -> tuple[Position, ...]:
        """The boards that are still to be solved."""
        return tuple(position for position in self.positions if not position.solved)

    @property
    def solved(self) -> bool:
        """Whether every board is."""
        return not self.open

    @property
    def first(self) -> Position:
        """The first open board, or the first of all once the game is won."""
        return (self.open or self.positions)[0]

    @property
    def known_answers(self) -> list[str]:
        """Of the open boards that have one candidate left."""
        return [board.candidates[0] for board in self.open if len(board.candidate_ids) == 1]

    @property
    def guesses(self) -> tuple[str, ...]:
        """The words played so far."""
        return tuple(clue.word for clue in max((p.clues for p in self.positions), key=len))

    @property
    def clues(self) -> list[str]:
        """Each turn, as `after` takes it."""
        patterns = (
            ",".join(x.pattern for x in turn if x)
            for turn in zip_longest(*(p.clues for p in self.positions))
        )
        return list(map("{}:{}".format, self.guesses, patterns))

    @property
    def in_time(self) -> bool:
        """Whether those are within the limit."""
        return len(self.guesses) <= self.positions[0].rules.max_guesses

    @property
    def uncertainty(self) -> tuple[int, float]:
        """The candidates and the bits that are left, summed over the open boards."""
        unsolved = self.open if len(self.positions) > 1 else self.positions
        return sum(len(p.candidate_ids) for p in unsolved), fsum(p.bits_left for p in unsolved)

    def after(self, guess: str, patterns: str | Sequence[Colours] | None = None) -> "Boards":
        """`patterns` has one for each open board, in order: as a list, or joined by commas."""
        word, colours = split_clue(guess) if patterns is None else (guess, patterns)
        if not isinstance(colours, str):
            colours = ",".join(map(Pattern, colours))
        given = colours.split(",")
        if self.solved:
            raise IllegalGuessError(f"the game was already won in {len(self.guesses)}")
        if len(given) != len(self.open):
            raise InputError(
                f"clue {quoted(f'{word}:{colours}')}: give one pattern for each open board, "
                f"joined by commas; that is {len(self.open)}, not {len(given)}"
            )
        following = list(self.positions)
        for index, position in enumerate(self.positions):
            try:
                following[index] = (
                    position if position.solved else position.after(word, given.pop(0))
                )
            except InputError as error:
                if isinstance(error, ClueError):
                    error.board = index + 1
                if len(self.positions) > 1:
                    error.args = (f"board {index + 1}: {error}",)
                raise
        return Boards(tuple(following))

    def colours(self, guess: str, answers: tuple[str, ...]) -> str:
        """What the open boards show, if these are the answers of all the boards."""
        pairs = zip(self.positions, answers, strict=True)
        return ",".join(pattern_of(guess, answer) for board, answer in pairs if not board.solved)

    def rows(self, notes: Sequence[str] = ()) -> View:
        """The clues as tiles. Several boards are numbered, and may have a note each."""
        stacks = [[Tiles(clue.word, clue.pattern) for clue in p.clues] for p in self.positions]
        if len(stacks) == 1:
            return iter(stacks[0])
        titles = (
            f"board {n}{', solved' if p.solved else ''}" for n, p in enumerate(self.positions, 1)
        )
        each = [[Note(title), *stacks[i], *notes[i : i + 1]] for i, title in enumerate(titles)]
        return iter([Columns(each)])

    def gist(self) -> str:
        return f"{len(self.open)} of {len(self.positions)} open after {len(self.guesses)}"

    def view(self, upper: Upper) -> View:
        yield Columns([list(board.view(upper)) for board in self.positions])


def one_board(game: Position | Boards) -> Position:
    """For a question about one position: that, or the last open one of several boards."""
    if isinstance(game, Position):
        return game
    if len(game.open) > 1:
        raise InputError(f"this is for one board, and {len(game.open)} are open")
    board = game.first
    return replace(board, rules=replace(board.rules, boards=1, limit=board.rules.max_guesses))
