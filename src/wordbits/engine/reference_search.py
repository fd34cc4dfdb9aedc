"""The Python twin of the native search: the same costs and the same floor, and no other device."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordbits.engine import reference
from wordbits.engine.problem import LOST, NO_LIMIT, STOP, Goal, KeepGoing, Mode, Problem

_BYTES_AN_ENTRY = 1000
_CELLS_AT_ONCE = 1 << 20  # keeps the temporaries small


class _StoppedError(Exception):
    pass


class _Node(NamedTuple):
    words: NDArray[np.intp]  # indices into the candidates, so the heaviest comes first
    pool: NDArray[np.intp]  # indices into the lexicon
    left: int


class _Known(NamedTuple):
    bound: int
    guess: int
    is_exact: bool


class _Way(NamedTuple):
    """What a guess and a loss cost for each unit of weight, and how hard to search."""

    turn: int
    penalty: int
    width: int = 0
    go_on: KeepGoing = lambda: True


class ReferenceSearch:
    """The twin of the native search. problem.py describes each method."""

    def __init__(self, problem: Problem, memory: int) -> None:
        self._problem, self._most_entries = problem, memory // _BYTES_AN_ENTRY
        self._weights = problem.weights.astype(np.int64)
        self._answers = problem.letters[problem.candidates]
        words = np.arange(len(self._weights))
        self._root = _Node(words, problem.pool.astype(np.intp), problem.left)
        self._way = _Way(1, problem.penalty) if problem.goal == Goal.MEAN else _Way(0, 1)
        self._solved: dict[object, _Known] = {}
        self.nodes = self.work = 0

    def contenders(self, before: Sequence[int] = ()) -> tuple[list[int], list[int]]:
        way, root = _Way(1, self._way.penalty * self._way.turn), self._root
        ranked = self._ranked(root, way)
        if before:
            ranked = [(self._evaluate(root, [*before, g], 0, way), g) for g in root.pool.tolist()]
        ranked = [pair for pair in ranked if pair[0] < LOST]
        return [guess for _, guess in ranked], [floor for floor, _ in ranked]

    def cost(
        self,
        guess: int,
        beta: int,
        width: int,
        work: int,
        _: int,
        ask: KeepGoing | None = None,
        before: Sequence[int] = (),
    ) -> int | None:
        way = self._way._replace(width=width, go_on=self._budget(work, ask))
        with suppress(_StoppedError):
            return self._cost([*before, guess], beta, way)
        return None

    def _cost(self, opening: list[int], beta: int, way: _Way) -> int:
        if self._problem.goal == Goal.WORST:
            return self._worst_case(opening, beta, way)
        return self._evaluate(self._root, opening, beta, way)

    def fewest_guesses(self, beta: int, work: int, ask: KeepGoing) -> int | None:
        with suppress(_StoppedError):
            return self._worst_case([], beta, _Way(0, 1, 0, self._budget(work, ask)))
        return None

    def floor(self, guess: int, before: Sequence[int] = ()) -> int:
        return self._way.turn and self._evaluate(self._root, [*before, guess], 0, self._way)

    def lines(
        self,
        guess: int,
        width: int,
        before: Sequence[int] = (),
        canonical: bool = False,
        ask: KeepGoing | None = None,
    ) -> list[list[int]] | None:
        way = self._way._replace(width=width, go_on=self._budget(NO_LIMIT, ask))
        with suppress(_StoppedError):
            return self._lines([*before, guess], canonical, way)
        return None

    def greedy_lines(self, guess: int, before: Sequence[int] = ()) -> list[list[int]]:
        lines: list[list[int]] = [[] for _ in self._weights]
        self._follow(self._root, [*before, guess], _Way(1, 0, width=1), lines)
        return lines

    def _lines(self, opening: list[int], canonical: bool, way: _Way) -> list[list[int]]:
        root = self._root
        cost = self._cost(opening, LOST, way)
        if cost >= LOST:
            return [[] for _ in self._weights]
        if self._problem.goal == Goal.WORST:
            root = root._replace(left=cost)
        while canonical and way.turn and way.penalty != STOP and root.left > 1:
            shorter = root._replace(left=min(root.left - 1, len(opening) + len(root.words)))
            if self._evaluate(shorter, opening, cost + 1, way) > cost:
                break
            root = shorter
        lines: list[list[int]] = [[] for _ in self._weights]
        self._follow(root, opening, way, lines)
        return lines

    def _follow(self, node: _Node, opening: list[int], way: _Way, lines: list[list[int]]) -> None:
        guess, *rest = opening or [self._solve(node, LOST, way)[1]]
        for word in node.words:
            lines[word].append(guess)
        for part in self._parts(node, guess):
            is_last_turn = len(lines[part.words[0]]) == self._problem.left
            overtime = is_last_turn and self._problem.overtime
            self._follow(part._replace(left=overtime or part.left), rest, way, lines)

    def _budget(self, work: int, ask: KeepGoing | None) -> KeepGoing:
        until = self.work + work
        return lambda: self.work <= until and (ask is None or ask())

    def _worst_case(self, opening: list[int], beta: int, way: _Way) -> int:
        """The least limit at which nothing is lost."""
        for limit in count(1):
            if limit > self._problem.left and self._problem.penalty == LOST:
                break
            if limit >= beta or not self._evaluate(
                self._root._replace(left=limit), opening, 1, way
            ):
                return limit
        return LOST

    def _evaluate(self, node: _Node, opening: Sequence[int], beta: int, way: _Way) -> int:
        """The opening's cost if below beta: its own turns, plus the best cost of each part."""
        if not way.go_on():
            raise _StoppedError
        self.nodes += 1
        self.work += 20_000
        total, parts = 0, [node]
        for turn, guess in enumerate(opening, 1):
            total += way.turn * sum(map(self._weight, parts))
            parts = [part for whole in parts for part in self._parts(whole, guess)]
            if turn == node.left and way.penalty == STOP:
                return total + sum(map(self._weight, parts))
            total += way.penalty * sum(map(self._weight, parts)) if turn == node.left else 0
        floors = [self._trivial_floor(part, way) for part in parts]
        total += sum(floors)
        for part, floor in zip(parts, floors, strict=True):
            if total >= beta:
                break
            total += (
                self._solve(part, LOST if beta == LOST else beta - total + floor, way)[0] - floor
            )
        return min(total, LOST)

    def _solve(self, node: _Node, beta: int, way: _Way) -> tuple[int, int]:
        """The least cost and its guess, if that cost is below beta."""
        heaviest = int(self._problem.candidates[node.words[0]])
        if len(node.words) <= 2:
            return self._trivial_floor(node, way), heaviest
        # n words never need more than n guesses, so a limit of n is no limit.
        node = node._replace(
            left=len(node.words) if node.left < 1 else min(node.left, len(node.words))
        )
        pool = self._problem.mode != Mode.NORMAL and node.pool.tobytes()
        key = (node.words.tobytes(), pool, node.left, way[:3])
        known = self._solved.get(key)
        if known and (known.is_exact or known.bound >= beta):
            return known[:2]
        best = _Known(beta, heaviest, False)
        for floor, guess in self._ranked(node, way)[: way.width or None]:
            if floor >= best.bound:
                break
            if (cost := self._evaluate(node, [guess], best.bound, way)) < best.bound:
                best = _Known(cost, guess, True)
        if len(self._solved) < self._most_entries:
            self._solved[key] = best
        return best[:2]

    def _ranked(self, node: _Node, way: _Way) -> list[tuple[int, int]]:
        """(floor, guess) for each guess that can win or tell something, the lowest floor first."""
        allowed, weights = ~self._problem.restricted, self._weights[node.words]
        odds = self._problem.longest_odds or weights[0]
        allowed[self._problem.candidates[node.words[weights * odds >= weights[0]]]] = True
        legal, total = node.pool[allowed[node.pool]], self._weight(node)
        pools = np.array_split(legal, 1 + len(legal) * len(node.words) // _CELLS_AT_ONCE)
        rows = sorted(
            (_floor(way, total, node.left, reach, own), -reach - own, guess)
            for pool in pools
            for reach, own, guess in self._reaches(node._replace(pool=pool))
        )
        return [(floor, guess) for floor, _, guess in rows]

    def _reaches(self, node: _Node) -> Iterator[tuple[int, ...]]:
        """(reach, own weight, guess)"""
        codes = reference.patterns(self._problem.letters[node.pool], self._answers[node.words])
        self.work += 5 * codes.size + 100 * len(codes)
        weights = self._weights[node.words]
        # A stable sort puts each part's heaviest word at the head of its run.
        order = codes.argsort(axis=1, kind="stable")
        heads = np.diff(np.take_along_axis(codes, order, 1).astype(np.int32), prepend=-1) != 0
        reach = (weights[order] * heads).sum(axis=1)
        own = (codes == 3 ** self._answers.shape[1] - 1) @ weights
        useful = (heads.sum(axis=1) > 1) | (own > 0)
        return zip(*(column[useful].tolist() for column in (reach, own, node.pool)), strict=True)

    def _trivial_floor(self, node: _Node, way: _Way) -> int:
        total = self._weight(node)
        return _floor(way, total, node.left, total, int(self._weights[node.words[0]]))

    def _weight(self, node: _Node) -> int:
        return int(self._weights[node.words].sum())

    def _parts(self, node: _Node, guess: int) -> Iterator[_Node]:
        """Each position that may follow. A game with no guesses left goes on without a limit."""
        letters, mode = self._problem.letters, self._problem.mode
        codes = reference.patterns(letters[[guess]], self._answers[node.words])[0]
        for code in set(codes.tolist()) - {3 ** letters.shape[1] - 1}:
            words, pool = node.words[codes == code], node.pool
            if mode != Mode.NORMAL and len(words) > 2:
                allows = reference.fits if mode == Mode.STRICT else reference.obeys
                pool = pool[allows(letters[pool], letters[guess], code)]
            yield _Node(words, pool, node.left - 1)


def _floor(way: _Way, total: int, left: int, reach: int, own: int) -> int:
    """A guess wins `own` now, at most the rest of its reach next, and all else later still."""
    if way.penalty == STOP:
        return 2 * total - own if left == 1 else 3 * total - reach - own
    lost = total - own if left == 1 else total - reach if left == 2 else 0
    return min(LOST, way.turn * (3 * total - reach - own) + way.penalty * lost)
