"""The guesses that several boards will take after a guess, one or two guesses deep."""

import numpy as np

from wordbits.positions.boards import Boards
from wordbits.positions.position import Position
from wordbits.strategies.base import Scores, score_guesses
from wordbits.strategies.expected import estimate_guesses
from wordbits.words.lexicon import Floats, Indices

OUTCOMES = 500  # the joint outcomes of a guess that stand for them all


def board_scores(boards: Boards, guess_ids: Indices) -> list[Scores]:
    """One for each open board. Boards that are still the same position are scored once."""
    scores = {board: score_guesses(board, guess_ids) for board in set(boards.open)}
    return [scores[board] for board in boards.open]


def estimate(scores: list[Scores], alone: Floats | None = None) -> Floats:
    """This guess, one more for each board that it leaves open, and the guesses spent on learning.

    Alone, each board would need its own guesses for learning. Together they share them, and
    learn from each other's answers too, so k boards are charged 1/√k of the sum.
    `alone` is what each guess costs on one board, where that is known.
    """
    left_open, learning = np.sum([_burden(one, alone) for one in scores], axis=0)
    return np.asarray(1 + left_open + learning / len(scores) ** 0.5)


def two_deep(boards: Boards, guess: str, follow_ups: Indices) -> float:
    """This guess, and the mean over its outcomes of `estimate` for the best follow-up."""
    burdens = np.zeros((OUTCOMES, 2, len(follow_ups)))
    still_open = np.zeros(OUTCOMES)
    for board, quantiles in zip(boards.open, _even_sample(len(boards.open)), strict=True):
        parts, drawn = _parts_at(board, guess, quantiles)
        of_parts = np.zeros((len(parts), 2, len(follow_ups)))
        for index, part in enumerate(parts):
            if not part.solved:
                of_parts[index] = _burden(score_guesses(part, follow_ups))
        burdens += of_parts[drawn]
        still_open += np.array([not part.solved for part in parts])[drawn]
    shared = burdens[:, 1] / np.sqrt(np.maximum(still_open, 1))[:, None]
    return 1 + float(np.mean((still_open > 0) + (burdens[:, 0] + shared).min(axis=1)))


def _burden(scores: Scores, alone: Floats | None = None) -> tuple[Floats, Floats]:
    """The chance that each guess leaves the board open, and the learning that is then left."""
    left_open = 1 - scores.win
    return left_open, (estimate_guesses(scores) if alone is None else alone) - 1 - left_open


def _even_sample(dimensions: int) -> Floats:
    """Points that fill the unit cube more evenly than random ones: multiples of irrationals."""
    steps = 2 ** (np.arange(1, dimensions + 1) / (dimensions + 1))
    return np.outer(steps, np.arange(OUTCOMES) + 0.5) % 1


def _parts_at(board: Position, guess: str, quantiles: Floats) -> tuple[list[Position], Indices]:
    """The guess's parts that these quantiles fall in, and which of them each one does."""
    parts = sorted(board.partition(guess).values(), key=lambda part: (part.solved, -part.weight))
    edges = np.cumsum([part.weight for part in parts])
    met, drawn = np.unique(np.searchsorted(edges, quantiles * edges[-1]), return_inverse=True)
    return [parts[index] for index in met], drawn
