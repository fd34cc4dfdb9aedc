"""One board or several, as in Dordle and Quordle: a position for each, and shared guesses."""

from dataclasses import dataclass, replace
from math import fsum

from wordbits.errors import IllegalGuessError, InputError, quoted
from wordbits.game.clues import split_clue
from wordbits.game.patterns import pattern_of
from wordbits.state.drawable import Drawable
from wordbits.state.position import Position
from wordbits.state.slips import ClueError


@dataclass(frozen=True, repr=False)
class Boards(Drawable):
    """Immutable, like a position. A solved board takes no more clues."""

    positions: tuple[Position, ...]

    @classmethod
    def of(cls, position: Position, count: int) -> "Boards":
        """So many boards that each start from the position."""
        if count != position.rules.boards:
            position = replace(position, rules=replace(position.rules, boards=count))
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

    @property
    def in_time(self) -> bool:
        return len(self.guesses) <= self.positions[0].rules.max_guesses

    @property
    def uncertainty(self) -> tuple[int, float]:
        """The candidates and the bits that are left, summed over the open boards."""
        unsolved = self.open or self.positions[: len(self.positions) == 1]
        return sum(len(p.candidate_ids) for p in unsolved), fsum(p.bits_left for p in unsolved)

    def after(self, guess: str, patterns: str | None = None) -> "Boards":
        """`patterns` has one pattern for each open board, in order, joined by commas."""
        word, colours = split_clue(guess) if patterns is None else (guess, patterns)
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
