"""Games under tournament rules: they stop at the limit, and a crash or an illegal move loses."""

from traceback import format_exception_only

from wordbits.errors import InputError, WordbitsError
from wordbits.positions.boards import Boards
from wordbits.positions.position import Position
from wordbits.strategies import AnyStrategy, resolve
from wordbits.strategies.base import Strategy
from wordbits.strategies.boards import best_guess


class ForfeitError(Exception):
    """Ends a game as lost. Without a `fault`, the game has merely reached its limit."""

    def __init__(self, boards: Boards, fault: str | None = None) -> None:
        super().__init__(fault)
        self.guesses, self.fault = boards.guesses, fault


def entrant(given: AnyStrategy) -> Strategy:
    """The strategy; or, if it is missing or malformed, one that forfeits every game for that."""
    try:
        if given is not None:
            return resolve(given)
        cause = "no strategy was given"
    except InputError as error:
        cause = str(error)

    def missing(_: Position) -> str:
        raise InputError(cause)

    return resolve(missing)


def guess_or_forfeit(boards: Boards, strategy: Strategy) -> str:
    """`best_guess`, but whatever goes wrong raises ForfeitError. Ctrl-C still stops the run."""
    if not boards.first.guesses_left:
        raise ForfeitError(boards)
    try:
        return best_guess(boards, strategy)
    except WordbitsError as error:
        raise ForfeitError(boards, str(error)) from error
    except (Exception, SystemExit) as error:
        raise ForfeitError(boards, format_exception_only(error)[-1].strip()) from error
