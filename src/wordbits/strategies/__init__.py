"""Strategies rank the guesses in a position."""

from collections.abc import Callable

from wordbits.errors import InputError, quoted
from wordbits.strategies.base import Greedy, Strategy
from wordbits.strategies.entropy import Entropy
from wordbits.strategies.expected import Expected
from wordbits.strategies.lookahead import Lookahead
from wordbits.strategies.minimax import Minimax
from wordbits.strategies.optimal import Optimal
from wordbits.strategies.own import Own

DEFAULT = "optimal"
NAMED: dict[str, Callable[[], Strategy]] = {
    "entropy": Entropy,
    "minimax": Minimax,
    "expected": Expected,
    "lookahead": Lookahead,
    "optimal": Optimal,
}


# As the public functions take one.
AnyStrategy = Strategy | str | Callable[..., object] | None


def resolve(strategy: AnyStrategy) -> Strategy:
    """The strategy of that name, or the user's own."""
    if strategy is None:
        strategy = DEFAULT
    if isinstance(strategy, Greedy | Expected | Lookahead | Optimal | Own):
        return strategy
    if not isinstance(strategy, str):
        return Own(strategy)
    if strategy not in NAMED:
        raise InputError(f"there is no strategy {quoted(strategy)}; choose {', '.join(NAMED)}")
    return NAMED[strategy]()


def is_built_in(strategy: Strategy) -> bool:
    return type(strategy) in NAMED.values()


def name_of(strategy: Strategy) -> str:
    if isinstance(strategy, Optimal) and str(strategy.objective) != "mean":
        return f"optimal for {strategy.objective}"
    name = type(strategy).__name__
    return getattr(strategy, "name", name.lower() if is_built_in(strategy) else name)
