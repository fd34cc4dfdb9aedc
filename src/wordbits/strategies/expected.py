"""The chance of winning now, against the guesses that the remaining bits will cost."""

import numpy as np

from wordbits.positions.position import Position
from wordbits.strategies.base import Choice, Scores, score_contenders
from wordbits.strategies.cost_curve import guesses_needed
from wordbits.words.lexicon import Floats


def estimate_guesses(scores: Scores) -> Floats:
    """p + (1 - p)(1 + f(h)), where a guess wins with probability p and else leaves h bits."""
    miss = 1 - scores.win
    left = np.maximum(scores.position.bits_left - scores.bits, 0) / np.maximum(miss, 1e-9)
    return 1 + miss * guesses_needed(left)


class Expected:
    """The strategy `expected`."""

    def rank(self, position: Position, top: int) -> list[Choice]:
        scores = score_contenders(position, top)
        guesses = estimate_guesses(scores)
        order = scores.order(top, guesses)
        return list(map(Choice, position.spell(scores.guess_ids[order]), guesses[order].tolist()))
