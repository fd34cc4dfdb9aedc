"""The top of the search of several boards: a position in its terms, and what a guess is worth."""

from collections.abc import Sequence
from itertools import combinations
from math import prod
from typing import NamedTuple

import numpy as np

from wordbits.engine import backend
from wordbits.engine.problem import NEVER, Goal, KeepGoing, Mode, Problem
from wordbits.engine.search import open_joint_search
from wordbits.engine.workers import check_cancelled
from wordbits.positions.boards import Boards
from wordbits.search.objective import Objective
from wordbits.search.problems import MOST_CELLS, integer_weights
from wordbits.search.valuation import Certainty, Valuation
from wordbits.words.lexicon import Indices

_MOST_CELLS_ON_NUMPY = 2_000_000


class Found(NamedTuple):
    """The cost of a real strategy, which begins with some words."""

    cost: float  # the mean guesses, and the penalty for the losses
    opening: tuple[int, ...]
    width: int
    is_exact: bool


def pool_of(boards: Boards) -> Indices:
    """The guesses that any open board would take."""
    return _union([board.pool_ids for board in boards.open])


def _union(lists: Sequence[Indices]) -> Indices:
    return np.flatnonzero(np.bincount(np.concatenate(lists)))  # np.unique would load numpy.ma


def is_searchable(boards: Boards) -> bool:
    """Boards with the same guesses are the same, or have no word in common."""
    kinds = {board.candidate_ids.tobytes(): board for board in boards.open}
    words = sum(len(board.candidate_ids) for board in kinds.values())
    most = _MOST_CELLS_ON_NUMPY if backend.current() == backend.PYTHON else MOST_CELLS
    return (
        words * len(boards.first.lexicon) <= most
        and words == len(_union([board.candidate_ids for board in kinds.values()]))
        and all(
            a.prior == b.prior or a.candidate_ids[0] != b.candidate_ids[0]
            for a, b in combinations(boards.open, 2)
        )
    )


def outcome_count(boards: Boards, word: str) -> int:
    """How many combinations of patterns the guess can get."""
    return prod(len(set(board.codes(word).tolist())) for board in boards.open)


class JointRoot:
    """Under a pool that narrows as the game goes on, it keeps to the pool as it is now."""

    def __init__(self, boards: Boards, objective: Objective, memory: int) -> None:
        self.boards, first = boards, boards.first
        weights = np.zeros(len(first.lexicon), dtype=np.int64)
        for board in boards.open:
            weights[board.candidate_ids] = integer_weights(board)
        words = np.flatnonzero(weights)
        words = words[np.argsort(-weights[words], kind="stable")]
        if weights.sum() >> 31:
            weights = -(-weights // len(boards.open))
        place = np.zeros(len(weights), dtype=np.intp)
        place[words] = np.arange(len(words))
        pool = _union([pool_of(boards), words])
        problem = Problem(
            first.lexicon.letters,
            pool[np.argsort(~first.lexicon.is_answer[pool], kind="stable")].astype(np.uint32),
            words.astype(np.uint32),
            weights[words].astype(np.uint32),
            # Past the limit the penalty has been paid, and only the number of guesses matters.
            first.guesses_left or 2 * len(words),
            0,
            Mode.NORMAL,
            Goal.MEAN,
            np.zeros(len(weights), dtype=np.bool_),
            0,
            objective.penalty,
        )
        sets = [np.sort(place[board.candidate_ids]).tolist() for board in boards.open]
        self.search = open_joint_search(problem, sets, memory)

    def find(
        self,
        opening: Sequence[int],
        width: int,
        work: int,
        beta: float = 2 * NEVER,
        keep_going: KeepGoing = check_cancelled,
    ) -> Found | None:
        """The best strategy that starts so, or one that costs `beta` or more. None if stopped."""
        found = self.search.cost(opening, beta, width, work, keep_going) if work > 0 else None
        if found is None:
            return None
        cost, guess, is_exact = found
        return Found(cost, tuple(opening) or (guess,), width, is_exact)

    def lengths(self, found: Found) -> list[float]:
        """The chance that the game takes no more guesses, one, two and so on."""
        return self.search.lengths(found.opening, found.width)

    def valuation(self, found: Found) -> Valuation:
        first, chances = self.boards.first, np.array(self.lengths(found))
        taken = np.arange(len(chances))
        over = np.maximum(taken - first.guesses_left, 0)
        certainty = Certainty.EXACT if found.is_exact else Certainty.BOUND
        return Valuation(
            first.lexicon.words[found.opening[0]],
            certainty if first.rules.pool == "all" else Certainty.ESTIMATE,
            float(chances @ taken),
            min(1.0, float(chances[over > 0].sum())),
            overrun=float(chances @ over),
        )
