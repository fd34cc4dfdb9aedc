"""Several boards at once, as in Dordle and Quordle: one position each, and shared guesses."""

from dataclasses import dataclass

from wordbits.errors import IllegalGuessError, InputError, quoted
from wordbits.game.clues import split_clue
from wordbits.game.patterns import pattern_of
from wordbits.position import Position
from wordbits.slips import ContradictionError

MOST_BOARDS = 32


def default_limit(boards: int) -> int:
    return boards + 5


@dataclass(frozen=True)
class Boards:
    """Immutable, like a position. A solved board takes no more clues."""

    positions: tuple[Position, ...]

    @classmethod
    def of(cls, position: Position, count: int) -> "Boards":
        """So many boards that each start from the position, under its guess limit."""
        if not 1 <= count <= MOST_BOARDS:
            raise InputError(f"the number of boards must be 1 to {MOST_BOARDS}, not {count}")
        if position.rules.hard and count > 1:
            raise InputError("hard mode is for one board, since the clues of several conflict")
        return cls((position,) * count)

    @property
    def open(self) -> tuple[Position, ...]:
        return tuple(position for position in self.positions if not position.solved)

    @property
    def solved(self) -> bool:
        return not self.open

    @property
    def guesses(self) -> tuple[str, ...]:
        return tuple(clue.word for clue in max((p.clues for p in self.positions), key=len))

    def after(self, guess: str, patterns: str | None = None) -> "Boards":
        """`patterns` has one pattern for each open board, in order, joined by commas."""
        word, colours = split_clue(guess) if patterns is None else (guess, patterns)
        given = colours.split(",")
        if self.solved:
            raise IllegalGuessError("every board is already solved")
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
                if isinstance(error, ContradictionError):
                    error.board = index + 1
                if len(self.positions) > 1:
                    error.args = (f"board {index + 1}: {error}",)
                raise
        return Boards(tuple(following))

    def colours(self, guess: str, answers: tuple[str, ...]) -> str:
        """What the open boards show, if these are the answers of all the boards."""
        pairs = zip(self.positions, answers, strict=True)
        return ",".join(pattern_of(guess, answer) for board, answer in pairs if not board.solved)
