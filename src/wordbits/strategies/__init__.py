"""Strategies rank the guesses in a position."""

from collections.abc import Callable

from wordbits.errors import InputError, quoted
from wordbits.search.objective import FEWEST_GUESSES, Objective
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


def objective_of(strategy: Strategy) -> Objective:
    """What its games are judged by."""
    return strategy.objective if isinstance(strategy, Optimal) else FEWEST_GUESSES


def is_built_in(strategy: Strategy) -> bool:
    """Whether it is one of ours, which always gives the same guess in the same position."""
    return type(strategy) in NAMED.values()


def name_of(strategy: Strategy) -> str:
    """For a reader."""
    if isinstance(strategy, Optimal) and strategy.objective.is_target:
        return f"optimal for {strategy.objective}"
    name = type(strategy).__name__
    return getattr(strategy, "name", name.lower() if is_built_in(strategy) else name)
