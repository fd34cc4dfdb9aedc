"""The smallest largest part, measured by its probability."""

from wordbits.strategies.base import Greedy, Scores
from wordbits.words.lexicon import Floats


class Minimax(Greedy):
    """The strategy `minimax`."""

    def guess_costs(self, scores: Scores) -> Floats:
        return scores.largest
