"""The most expected bits."""

from wordbits.strategies.base import Greedy, Scores
from wordbits.words.lexicon import Floats


class Entropy(Greedy):
    """The strategy `entropy`."""

    def guess_costs(self, scores: Scores) -> Floats:
        return -scores.bits
