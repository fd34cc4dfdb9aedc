"""The root of a search: tries the guesses of one position, and keeps each one's bounds."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from typing import NamedTuple

import numpy as np

from wordbits.engine import backend
from wordbits.engine.problem import FULL_WIDTH, LOST, NO_LIMIT, Goal, KeepGoing
from wordbits.engine.search import open_search
from wordbits.engine.workers import check_cancelled, run_watched
from wordbits.search.objective import Objective, Outcome, outcome_of
from wordbits.search.problems import problem_of
from wordbits.state.position import Position
from wordbits.words.lexicon import Floats


class Solution(NamedTuple):
    """A real strategy that starts with one guess. Solutions sort from best to worst."""

    cost: int
    order: int  # the guess's place in the order of trial, which breaks ties
    guess: int
    width: int


class Root:
    def __init__(
        self,
        position: Position,
        objective: Objective,
        memory: int,
        *,
        dominated: bool = False,
        most_words: int | None = None,
        extra: str | None = None,
        before: Sequence[int] = (),
        ties: bool = False,
    ) -> None:
        """Only with `dominated` are guesses tried that another is sure to match or beat, and only
        with `ties` are all found that equal the best. Each is played after those `before`."""
        self.before, self._ties = before, ties
        self.problem = problem = problem_of(position, objective, most_words, extra)
        self.words = position.lexicon.words + (() if extra is None else (extra,))
        self._lexicon = position.lexicon
        self.weight = int(problem.weights.sum())
        self.complete = len(problem.candidates) == len(position.candidate_ids)
        self.settled = False  # whether no guess can beat the best, on the words searched
        self.search = open_search(problem, memory)

        self.least = 0  # no guess costs less

        guesses, floors = map(np.array, self.search.contenders(before))
        own = np.zeros(len(self.words), dtype=np.int64)
        own[problem.candidates] = problem.weights
        # The lowest floor first; then the likelier answer; then a listed one; then the alphabet.
        ids = guesses.astype(np.intp)
        order = np.lexsort((ids, ~position.lexicon.is_answer[ids], -own[ids], floors))
        pool = np.zeros(len(self.words), dtype=bool)
        pool[position.pool_ids] = True
        order = order[pool[ids[order]]]
        floors *= problem.goal == Goal.MEAN
        self.lower = dict[int, int](zip(ids[order].tolist(), floors[order].tolist(), strict=True))
        for guess in problem.pool[pool[problem.pool]].tolist() if dominated else ():
            self.lower.setdefault(guess, 0)
        self.guesses = list(self.lower)
        self._order = dict(zip(self.guesses, range(len(self.guesses)), strict=True))
        self.solutions: dict[int, Solution] = {}
        self._lock, self._improvements = threading.Lock(), 0

    def include(self, word: str) -> int:
        """Let any legal guess be tried."""
        guess = self._lexicon.index(word) if word in self._lexicon else len(self._lexicon)
        self.lower.setdefault(guess, 0)
        self._order.setdefault(guess, len(self._order))
        return guess

    def best(self, count: int, among: Set[int] | None = None) -> list[Solution]:
        with self._lock:
            return sorted(s for s in self.solutions.values() if not among or s.guess in among)[
                :count
            ]

    def shortlist(self, count: int | None, top: int = 1) -> list[int]:
        """The best so far go first, since they set the mark that the others must beat."""
        best = [solution.guess for solution in self.best(top + 3)]
        return list(dict.fromkeys(best + self.guesses[: count and count + top - 1]))

    def bound(self, guess: int) -> int:
        return max(self.least, self.lower[guess])

    def rule_out(self, work: int, go_on: KeepGoing) -> None:
        """Ask of the whole position how many guesses it needs. One trap refutes many guesses."""
        best, goal = self.best(1), self.problem.goal
        if goal == Goal.WORST:
            self.least = (
                self.search.fewest_guesses(best[0].cost if best else LOST, work, go_on) or 0
            )
        elif goal == Goal.MEAN and self.problem.penalty == LOST and not best:
            self.least = LOST * (self.search.fewest_guesses(LOST, work, go_on) == LOST)

    def count_below(self, cost: int, until_work: int) -> int | None:
        """How many guesses cost less. None if the search's work passed `until_work` first."""
        count = 0
        for guess in self.guesses:
            if self.bound(guess) < cost:
                work = max(0, until_work - self.search.work)
                found = self.search.cost(guess, cost, FULL_WIDTH, work, 1, check_cancelled)
                if found is None or not work:
                    return None
                count += found < cost
        return count

    def is_exact(self, solution: Solution) -> bool:
        return self.complete and self.bound(solution.guess) >= solution.cost

    def lines(self, solution: Solution) -> list[list[int]]:
        return self.search.lines(solution.guess, solution.width, self.before)

    def tidy_best(self) -> tuple[Solution, list[list[int]]]:
        """Of the best once settled, the one whose tree has the shortest worst case."""
        best = self.best(len(self.solutions))
        tied = [one for one in best if one.cost == best[0].cost] if self._ties else best[:1]
        trees = ((one, self.search.lines(one.guess, FULL_WIDTH, self.before, True)) for one in tied)
        return min(trees, key=lambda tree: max(map(len, tree[1])))

    def chances(self, solution: Solution) -> Floats:
        """Of winning with no guess, with one, and so on."""
        lengths = [len(line) for line in self.lines(solution)]
        return np.bincount(lengths, self.problem.weights) / self.weight

    def outcome(self, solution: Solution) -> Outcome:
        return outcome_of(self.chances(solution), self.problem.left + self.problem.spare)

    def evaluate(
        self,
        guesses: Iterable[int],
        keep: int | None,
        width: int,
        until_work: int = NO_LIMIT,
        among: Set[int] | None = None,
    ) -> bool:
        """Find the best `keep` of the guesses, or the cost of each, on this thread alone.

        False if the search's work passed `until_work` first. The best are those of all
        the guesses tried so far, or only those `among` a set.
        """
        for guess, beta in self._worth_trying(guesses, keep, among):
            work = until_work - self.search.work
            if work <= 0 or not self._try(guess, beta, width, work, 1, check_cancelled):
                return False
        return True

    def evaluate_on_all_cores(
        self,
        guesses: list[int],
        keep: int | None,
        width: int,
        watch: Callable[[int], None],
        deadline: float = float("inf"),
    ) -> bool:
        """The same, until a time.monotonic() deadline. `watch` hears how many are done."""
        cores = backend.thread_count()
        at_once, threads_each = (1, cores) if len(guesses) < 2 * cores else (cores, 1)
        queue, unfinished = list(reversed(guesses)), []

        def next_guess() -> int | None:
            with self._lock:
                return queue.pop() if queue else None

        def run(keep_going: KeepGoing) -> None:
            for guess, beta in self._worth_trying(iter(next_guess, None), keep):
                if not self._try(guess, beta, width, NO_LIMIT, threads_each, keep_going):
                    unfinished.append(guess)
                    return

        def in_time() -> bool:
            watch(max(0, len(guesses) - len(queue) - at_once))
            return time.monotonic() < deadline

        run_watched(run, at_once, in_time)
        return not unfinished

    def _worth_trying(
        self, guesses: Iterable[int], keep: int | None, among: Set[int] | None = None
    ) -> Iterator[tuple[int, int]]:
        """Each guess that could still be among the best, with the cost that it must beat."""
        mark, seen = None, -1
        for guess in guesses:
            if keep and seen != self._improvements:
                seen, best = self._improvements, self.best(keep, among)
                mark = best[-1] if len(best) == keep else None
            beta = mark.cost + (self._ties or self._order[guess] <= mark.order) if mark else LOST
            known = self.solutions.get(guess)
            if self.bound(guess) < min(beta, known.cost if known else LOST):
                yield guess, beta

    def _try(
        self, guess: int, beta: int, width: int, work: int, threads: int, go_on: KeepGoing
    ) -> bool:
        cost = self.search.cost(guess, beta, width, work, threads, go_on, self.before)
        if cost is None:
            return False
        with self._lock:
            if width == FULL_WIDTH:
                self.lower[guess] = max(self.lower[guess], cost)
            if cost < beta and (guess not in self.solutions or cost <= self.solutions[guess].cost):
                self.solutions[guess] = Solution(cost, self._order[guess], guess, width)
                self._improvements += 1
        return True
