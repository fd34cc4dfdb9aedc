"""Ranks a guess for several boards, from its scores on each."""

import numpy as np

from wordbits.boards import Boards
from wordbits.strategies.base import Choice, Scores, Strategy, score_guesses
from wordbits.strategies.entropy import Entropy
from wordbits.strategies.expected import estimate_guesses
from wordbits.strategies.minimax import Minimax
from wordbits.strategies.openings import ranked
from wordbits.words.lexicon import Floats, Indices


def rank_boards(boards: Boards, strategy: Strategy, top: int) -> list[Choice]:
    """The strategy itself plays the last open board. Before that, `entropy` and `minimax` add up
    their scores, and any other uses `estimate`. A known answer is played at once."""
    first, *others = boards.open
    if not others:
        return list(ranked(first, strategy, top))
    known = [board.candidate_ids[0] for board in boards.open if len(board.candidate_ids) == 1]
    pool = np.unique(np.concatenate([board.pool_ids for board in boards.open]))
    ids = np.unique(known) if known and top == 1 else pool
    scores = board_scores(boards, ids)
    bits, win = (sum(getattr(one, name) for one in scores) for name in ("bits", "win"))
    largest, guesses = sum(one.largest for one in scores), estimate(scores)
    cost = (
        -bits
        if isinstance(strategy, Entropy)
        else largest
        if isinstance(strategy, Minimax)
        else guesses
    )
    summed = Scores(first, ids, np.asarray(bits), np.asarray(largest), np.asarray(win))
    order = summed.order(top, cost - 1000 * np.isin(ids, known))
    return list(map(Choice, first.spell(ids[order]), guesses[order].tolist()))


def board_scores(boards: Boards, guess_ids: Indices) -> list[Scores]:
    """One for each open board. Boards that are still the same position are scored once."""
    scores = {board: score_guesses(board, guess_ids) for board in set(boards.open)}
    return [scores[board] for board in boards.open]


def estimate(scores: list[Scores]) -> Floats:
    """This guess, one more for each board that it leaves open, and the guesses spent on learning.

    Alone, each board would need its own guesses for learning. Together they share them, and
    learn from each other's answers too, so k boards are charged 1/√k of the sum.
    """
    open_after = sum(1 - one.win for one in scores)
    learning = sum(estimate_guesses(one) - 2 + one.win for one in scores)
    return np.asarray(1 + open_after + learning / len(scores) ** 0.5)
