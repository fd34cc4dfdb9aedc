"""Games under tournament rules: they stop at the limit, and a crash or an illegal move loses."""

from wordbits.errors import WordbitsError
from wordbits.positions.boards import Boards
from wordbits.strategies.base import Strategy
from wordbits.strategies.boards import best_guess


class ForfeitError(Exception):
    """Ends a game as lost. Without a `fault`, the game has merely reached its limit."""

    def __init__(self, boards: Boards, fault: str | None = None) -> None:
        super().__init__(fault)
        self.guesses, self.fault = boards.guesses, fault


def guess_or_forfeit(boards: Boards, strategy: Strategy) -> str:
    """`best_guess`, but whatever goes wrong raises ForfeitError. Ctrl-C still stops the run."""
    if not boards.first.guesses_left:
        raise ForfeitError(boards)
    try:
        return best_guess(boards, strategy)
    except WordbitsError as error:
        raise ForfeitError(boards, str(error)) from error
    except (Exception, SystemExit) as error:
        raise ForfeitError(boards, f"{type(error).__name__}: {error}") from error
