"""The Python twin of the native search: the same cost and the same floor, and no other device."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordbits.engine import reference
from wordbits.engine.problem import LOST, KeepGoing, Problem

_BYTES_AN_ENTRY = 1000
_CELLS_AT_ONCE = 1 << 20  # keeps the temporaries small


class _StoppedError(Exception):
    pass


def _always() -> bool:
    return True


class _Node(NamedTuple):
    words: NDArray[np.intp]  # indices into the candidates, so the heaviest comes first
    pool: NDArray[np.intp]  # indices into the lexicon
    left: int


class ReferenceSearch:
    def __init__(self, problem: Problem, memory: int) -> None:
        self._problem, self._most_entries = problem, memory // _BYTES_AN_ENTRY
        self._weights = problem.weights.astype(np.int64)
        self._answers = problem.letters[problem.candidates]
        self._root = _Node(
            np.arange(len(self._weights)), problem.pool.astype(np.intp), problem.left
        )
        self._solved: dict[object, tuple[int, int]] = {}
        self.nodes = self.work = 0

    def contenders(self) -> tuple[list[int], list[int]]:
        ranked = self._ranked(self._root)
        return [guess for _, guess in ranked], [floor for floor, _ in ranked]

    def cost(
        self, guess: int, beta: int, width: int, work: int, _: int, ask: KeepGoing | None = None
    ) -> int | None:
        until, wanted = self.work + work, ask or _always
        try:
            return self._evaluate(
                self._root, guess, beta, width, lambda: self.work <= until and wanted()
            )
        except _StoppedError:
            return None

    def floor(self, guess: int) -> int:
        return self._evaluate(self._root, guess, 0, 0, _always)

    def lines(self, guess: int, width: int) -> list[list[int]]:
        lines: list[list[int]] = [[] for _ in self._weights]

        def follow(node: _Node, guess: int) -> None:
            for word in node.words:
                lines[word].append(guess)
            for part, _ in self._parts(node, guess):
                follow(part, self._solve(part, LOST, width, _always)[1])

        if self._evaluate(self._root, guess, LOST, width, _always) < LOST:
            follow(self._root, guess)
        return lines

    def _evaluate(self, node: _Node, guess: int, beta: int, width: int, go_on: KeepGoing) -> int:
        """The guess's cost if below beta: its own turn, plus the best cost of each part."""
        if not go_on():
            raise _StoppedError
        self.nodes += 1
        self.work += 20_000
        parts = list(self._parts(node, guess))
        floors = [self._trivial_floor(part) for part, _ in parts]
        total = self._weight(node) + sum(floors) + sum(forfeit for _, forfeit in parts)
        for (part, _), floor in zip(parts, floors, strict=True):
            if total >= beta:
                break
            own_beta = LOST if beta == LOST else beta - total + floor
            total += self._solve(part, own_beta, width, go_on)[0] - floor
        return min(total, LOST)

    def _solve(self, node: _Node, beta: int, width: int, go_on: KeepGoing) -> tuple[int, int]:
        """The least cost and its guess, if that cost is below beta."""
        heaviest = int(self._problem.candidates[node.words[0]])
        if len(node.words) <= 2:
            return self._trivial_floor(node), heaviest
        key = (node.words.tobytes(), self._problem.hard and node.pool.tobytes(), node.left, width)
        if known := self._solved.get(key):
            return known
        best = None
        for floor, guess in self._ranked(node)[: width or None]:
            if floor >= beta:
                break
            if (cost := self._evaluate(node, guess, beta, width, go_on)) < beta:
                beta, best = cost, (cost, guess)
        if best and len(self._solved) < self._most_entries:
            self._solved[key] = best
        return best or (beta, heaviest)

    def _ranked(self, node: _Node) -> list[tuple[int, int]]:
        """(floor, guess) for each guess that can win or tell something, lowest first."""
        allowed = ~self._problem.restricted
        allowed[self._problem.candidates[node.words]] = True
        legal = node.pool[allowed[node.pool]]
        pools = np.array_split(legal, 1 + len(legal) * len(node.words) // _CELLS_AT_ONCE)
        return sorted(pair for pool in pools for pair in self._floors(node._replace(pool=pool)))

    def _floors(self, node: _Node) -> list[tuple[int, int]]:
        codes = reference.patterns(self._problem.letters[node.pool], self._answers[node.words])
        self.work += 5 * codes.size + 100 * len(codes)
        weights, total = self._weights[node.words], self._weight(node)
        # A stable sort puts each part's heaviest word at the head of its run.
        order = codes.argsort(axis=1, kind="stable")
        heads = np.diff(np.take_along_axis(codes, order, 1).astype(np.int32), prepend=-1) != 0
        reach = (weights[order] * heads).sum(axis=1)
        own = (codes == 3 ** self._answers.shape[1] - 1) @ weights
        useful = (heads.sum(axis=1) > 1) | (own > 0)
        rows = zip(*(column[useful].tolist() for column in (reach, own, node.pool)), strict=True)
        return [(self._floor(total, node.left, r, o), guess) for r, o, guess in rows]

    def _floor(self, total: int, left: int, reach: int, own: int) -> int:
        """A guess wins `own` now, at most the rest of its reach next, and all else later still."""
        lost = total - own if left == 1 else total - reach if left == 2 else 0
        return min(LOST, 3 * total - reach - own + self._problem.penalty * lost)

    def _trivial_floor(self, node: _Node) -> int:
        total = self._weight(node)
        return self._floor(total, node.left, total, int(self._weights[node.words[0]]))

    def _weight(self, node: _Node) -> int:
        return int(self._weights[node.words].sum())

    def _parts(self, node: _Node, guess: int) -> Iterator[tuple[_Node, int]]:
        """Each position that may follow, with the penalty due if the game is lost by then."""
        letters = self._problem.letters
        codes = reference.patterns(letters[[guess]], self._answers[node.words])[0]
        for code in set(codes.tolist()) - {3 ** letters.shape[1] - 1}:
            words = node.words[codes == code]
            pool = node.pool
            if self._problem.hard and len(words) > 2:
                pool = pool[reference.obeys(letters[pool], letters[guess], code)]
            # n words never need more than n guesses, so a limit of n is no limit.
            part = _Node(words, pool, min(node.left - 1, len(words)) or len(words))
            yield part, self._problem.penalty * self._weight(part) * (node.left == 1)
