"""The guesses of a position that is too large to search within a budget."""

from wordbits.engine import backend
from wordbits.positions.boards import Boards
from wordbits.positions.position import Position
from wordbits.search.objective import FEWEST_GUESSES
from wordbits.search.problems import MOST_CELLS, Scope
from wordbits.search.root import Root
from wordbits.search.valuation import Valuation
from wordbits.strategies.expected import Expected
from wordbits.strategies.openings import cached
from wordbits.strategies.ranking import LISTED, Ranking, valuations

_FOLLOW_UPS = 300  # the most informative guesses that a part may use, beside its own words


def estimated_ranking(position: Position, top: int, memory: int) -> Ranking:
    """In the order of `expected`. Its curve is too hopeful for so many words, so wherever a proof
    could show that, all figures are raised to meet a real strategy for the first guess."""
    boards = Boards((position,))

    def listed(count: int) -> list[Valuation]:
        estimates = valuations(boards, Expected().rank(position, count))
        rise = _rise(position, estimates[0], memory)
        return [one._replace(expected_guesses=one.expected_guesses + rise) for one in estimates]

    return Ranking(boards, listed(min(top, LISTED)), listed)


def _rise(position: Position, best: Valuation, memory: int) -> float:
    cells = len(position.pool_ids) * len(position.candidate_ids)
    if cells > MOST_CELLS or backend.current() == backend.PYTHON:
        return 0

    def find() -> list[list[float]]:
        parts = position.partition(best.word).values()
        later = sum(part.weight * _quick_mean(part, memory) for part in parts if not part.solved)
        return [[1 + later / position.weight - best.expected_guesses]]

    return find()[0][0] if position.clues else cached(position, ("rise", best.word), find, float)[0]


def _quick_mean(part: Position, memory: int) -> float:
    if (count := len(part.candidate_ids)) <= 2:
        return 2 - float(part.probabilities.max())
    root = Root(part, FEWEST_GUESSES, memory, scope=Scope(guesses=count + _FOLLOW_UPS))
    root.evaluate(root.guesses[:1], None, 1)
    return root.valuation(root.best(1)[0]).expected_guesses
