"""The smallest largest part, measured by its probability."""

from wordbits.position import Position
from wordbits.strategies.base import Choice, score_contenders


class Minimax:
    def rank(self, position: Position, top: int) -> list[Choice]:
        scores = score_contenders(position, top)
        return [Choice(word) for word in scores.best(top, scores.largest)]
