"""Strategies rank the guesses in a position."""

from collections.abc import Callable

from wordbits.errors import InputError, quoted
from wordbits.strategies.base import Strategy
from wordbits.strategies.entropy import Entropy
from wordbits.strategies.expected import Expected
from wordbits.strategies.lookahead import Lookahead
from wordbits.strategies.minimax import Minimax
from wordbits.strategies.optimal import Optimal

DEFAULT = "optimal"
NAMED: dict[str, Callable[[], Strategy]] = {
    "entropy": Entropy,
    "minimax": Minimax,
    "expected": Expected,
    "lookahead": Lookahead,
    "optimal": Optimal,
}


def resolve(strategy: Strategy | str | None) -> Strategy:
    """The strategy of that name, or the user's own object."""
    if strategy is None:
        strategy = DEFAULT
    if not isinstance(strategy, str):
        return strategy
    if strategy not in NAMED:
        raise InputError(f"there is no strategy {quoted(strategy)}; choose {', '.join(NAMED)}")
    return NAMED[strategy]()
