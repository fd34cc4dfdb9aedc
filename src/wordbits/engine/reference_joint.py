"""The twin of native/joint.cpp: its specification, and its stand-in.

It has the same floors and the same window. It orders the guesses more simply, and does not hand the
last board to the other search.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from math import prod

import numpy as np

from wordbits.engine import reference
from wordbits.engine.problem import LOST, NEVER, NO_LIMIT, KeepGoing, Problem
from wordbits.words.lexicon import Floats

Board = tuple[int, ...]  # places among the candidates, so the heaviest comes first
State = tuple[Board, ...]  # the open boards, sorted

_TIE = 1e-12
_WORK_OF_AN_OUTCOME, _WORK_OF_A_CELL = 20_000, 20


class _StoppedError(Exception):
    pass


class ReferenceJointSearch:
    """problem.py describes each method."""

    def __init__(self, problem: Problem, boards: Sequence[Sequence[int]]) -> None:
        self.nodes = self.work = 0
        self._problem, self._root = problem, _state(list(map(tuple, boards)))
        self._weights, self._words = problem.weights.tolist(), problem.candidates.tolist()
        self._penalty = NEVER if problem.penalty == LOST else problem.penalty
        self._codes = reference.patterns(problem.letters, problem.letters[problem.candidates])
        # By state, guesses left and width: the cost or a bound, the guess, and if it was narrow.
        self._table: dict[tuple[State, int, int], tuple[float, int | None, bool]] = {}
        self._begin(0, NO_LIMIT, lambda: True)

    def _begin(self, width: int, work: int, keep_going: KeepGoing) -> None:
        self._width, self._until, self._keep_going = width, self.work + work, keep_going
        self._shortcuts = 0

    def cost(
        self, opening: Sequence[int], beta: float, width: int, work: int, keep_going: KeepGoing
    ) -> tuple[float, int, bool] | None:
        self._begin(width, work, keep_going)
        try:
            cost, guess = self._play(self._root, self._problem.left, opening, beta)
        except _StoppedError:
            return None
        return cost, guess or 0, not self._shortcuts

    def lengths(self, opening: Sequence[int], width: int) -> list[float]:
        self._begin(width, NO_LIMIT, lambda: True)
        lengths: list[float] = []
        playing = {(self._root, self._problem.left): 1.0}
        while playing:
            fixed, before, playing = opening[len(lengths) :], playing, defaultdict(float)
            lengths.append(sum(chance for (state, _), chance in before.items() if not state))
            for (state, left), chance in before.items():
                if state:
                    limit = left if left >= len(set(state)) else _size(state) + len(fixed)
                    guess = fixed[0] if fixed else self._solve(state, limit, 2 * NEVER)[1]
                    for following, share in self._outcomes(state, guess or 0):
                        playing[following, limit - 1] += chance * share
        return lengths

    def _chances(self, board: Board) -> list[float]:
        total = sum(self._weights[word] for word in board)
        return [self._weights[word] / total for word in board]

    def _distinct(self, state: State) -> float:
        """The expected number of different answers. Boards that are alike may share one."""
        return sum(1 - (1 - p) ** state.count(x) for x in set(state) for p in self._chances(x))

    def _floor(self, state: State) -> float:
        """Each different answer takes a guess, and the next guess may find none."""
        if not state:
            return 0
        return self._distinct(state) + prod(1 - self._chances(board)[0] for board in state)

    def _outcomes(self, state: State, guess: int) -> Iterator[tuple[State, float]]:
        splits = []
        for board in state:
            parts, chances = defaultdict[int, list[int]](list), defaultdict[int, float](float)
            for word, chance in zip(board, self._chances(board), strict=True):
                code = self._codes[guess, word]
                parts[code] += [word] if self._words[word] != guess else []
                chances[code] += chance
            splits.append([(tuple(parts[code]), chances[code]) for code in parts])
        self.nodes += len(state)
        for outcome in product(*splits):
            self.work += _WORK_OF_AN_OUTCOME
            if self.work > self._until or not self._keep_going():
                raise _StoppedError
            yield _state([part for part, _ in outcome]), prod(chance for _, chance in outcome)

    def _play(
        self, state: State, left: int, opening: Sequence[int], beta: float
    ) -> tuple[float, int | None]:
        if not state:
            return 0, None
        if left < len(set(state)):  # lost, so only the number of guesses still matters
            if self._penalty == NEVER:
                return NEVER, None
            unlimited = _size(state) + len(opening)
            cost, guess = self._play(state, unlimited, opening, beta - self._penalty)
            return cost + self._penalty, guess
        if not opening:
            return self._solve(state, left, beta)
        outcomes = [(x, p, self._floor(x)) for x, p in self._outcomes(state, opening[0])]
        total = 1 + sum(chance * floor for _, chance, floor in outcomes)
        for following, chance, floor in outcomes:
            cut = min(2 * NEVER, floor + (beta - total) / chance)
            cost = self._play(following, left - 1, opening[1:], cut)[0]
            total += chance * (cost - floor)
            if cost >= cut:
                return max(total, beta), None
        return total, opening[0]

    def _solve(self, state: State, left: int, beta: float) -> tuple[float, int | None]:
        if self._floor(state) >= beta:
            return self._floor(state), None
        key = (state, min(left, _size(state)), self._width)
        cost, guess, is_narrow = self._table.get(key, (0, None, False))
        shortcuts = self._shortcuts
        if guess is not None or cost >= beta:
            self._shortcuts += is_narrow
            return cost, guess
        if known := [self._words[board[0]] for board in state if len(board) == 1]:
            cost, guess = self._play(state, left, known[:1], beta)
        else:
            cost, guess = self._branch(state, left, beta)
        self._table[key] = cost, guess, self._shortcuts > shortcuts
        return cost, guess

    def _branch(self, state: State, left: int, beta: float) -> tuple[float, int | None]:
        best, best_guess = beta, None
        for tried, (floor, guess) in enumerate(self._tries(state, left)):
            cut = best if best_guess is None else best - _TIE
            if floor >= cut:
                continue
            if self._width and tried >= self._width:
                self._shortcuts += 1
                break
            if (cost := self._play(state, left, [guess], cut)[0]) < cut:
                best, best_guess = cost, guess
        return best, best_guess

    def _tries(self, state: State, left: int) -> Iterator[tuple[float, int]]:
        """Each guess that may win or tell something, with its floor; the most promising first."""
        pool = self._problem.pool
        own, beyond = np.array([self._prospects(board) for board in state]).swapaxes(0, 1)
        miss, spare = (1 - own).prod(axis=0), left - len(set(state))
        floors = self._distinct(state) + miss + (beyond + own).prod(axis=0) - own.prod(axis=0)
        if spare < 2:
            floors += self._penalty * (beyond.prod(axis=0) if spare else miss)
        doubt, idle = beyond.sum(axis=0), sum(1 - self._chances(board)[0] for board in state)
        order = np.argsort(floors + doubt, kind="stable")
        order = order[doubt[order] < idle - _TIE]
        return zip(floors[order].tolist(), pool[order].tolist(), strict=True)

    def _prospects(self, board: Board) -> tuple[Floats, Floats]:
        """For each guess: the chance that it wins, and that the answer is beyond its reach."""
        pool, places = self._problem.pool, list(board)
        chances, codes = np.array(self._chances(board)), self._codes[:, places][pool]
        self.work += _WORK_OF_A_CELL * codes.size
        own = (pool[:, None] == self._problem.candidates[places]) @ chances
        return own, ~reference.first_in_part(codes) @ chances


def _state(boards: Sequence[Board]) -> State:
    return tuple(sorted(filter(None, boards)))


def _size(state: State) -> int:
    return sum(map(len, set(state)))
