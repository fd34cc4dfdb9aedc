"""The root of a search: tries the guesses of one position, and keeps each one's bounds."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from typing import NamedTuple

import numpy as np

from wordbits.engine import backend
from wordbits.engine.lockstep import play_in_lockstep
from wordbits.engine.problem import FULL_WIDTH, LOST, NO_LIMIT, Goal, KeepGoing
from wordbits.engine.search import open_search
from wordbits.engine.workers import check_cancelled, run_watched
from wordbits.positions.position import Position
from wordbits.search.objective import Objective, lengths_of
from wordbits.search.problems import WHOLE, Scope, heaviest_first, problem_of
from wordbits.search.valuation import Certainty, Valuation


class Solution(NamedTuple):
    """A real strategy that starts with one guess. Solutions sort from best to worst."""

    cost: int
    order: int  # the guess's place in the order of trial, which breaks ties
    guess: int
    width: int


class Root:
    """One search, and what it has found of each guess so far."""

    def __init__(
        self,
        position: Position,
        objective: Objective,
        memory: int,
        *,
        dominated: bool = False,
        scope: Scope = WHOLE,
        extra: str | None = None,
        before: Sequence[int] = (),
        ties: bool = False,
    ) -> None:
        """Only with `dominated` are guesses tried that another is sure to match or beat, and only
        with `ties` are all found that equal the best. Each is played after those `before`."""
        self.position, self.objective, self.before, self._ties = position, objective, before, ties
        self.problem = problem = problem_of(position, objective, scope, extra, memory)
        self.words = position.lexicon.words + (() if extra is None else (extra,))
        self.search, self._scope = open_search(problem, memory), scope
        self.is_exhausted = False  # whether every guess has been tried at full width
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
        self.lowest_floor = min(floors.tolist(), default=LOST)  # on the mean, whatever the goal
        if problem.goal != Goal.MEAN:
            floors[:] = 0
        self.lower = dict[int, int](zip(ids[order].tolist(), floors[order].tolist(), strict=True))
        for guess in problem.pool[pool[problem.pool]].tolist() if dominated else ():
            self.lower.setdefault(guess, 0)
        self.guesses = list(self.lower)
        self._order = dict(zip(self.guesses, range(len(self.guesses)), strict=True))
        self.solutions: dict[int, Solution] = {}
        self._lock, self._improvements = threading.Lock(), 0

    def include(self, word: str) -> int:
        """Let any legal guess be tried."""
        lexicon = self.position.lexicon
        guess = lexicon.index(word) if word in lexicon else len(lexicon)
        self.lower.setdefault(guess, 0)
        self._order.setdefault(guess, len(self._order))
        return guess

    def best(self, count: int, among: Set[int] | None = None) -> list[Solution]:
        with self._lock:
            found = [one for one in self.solutions.values() if not among or one.guess in among]
        return sorted(found)[:count]

    def shortlist(self, count: int | None, top: int = 1) -> list[int]:
        """The best so far go first, since they set the mark that the others must beat."""
        best = [solution.guess for solution in self.best(top + 3)]
        return list(dict.fromkeys(best + self.guesses[: count and count + top - 1]))

    def bound(self, guess: int) -> int:
        return max(self.least, self.lower.get(guess, 0))

    def rule_out(self, work: int, go_on: KeepGoing) -> None:
        """Ask of the whole position how many guesses it needs. One trap refutes many guesses."""
        best, goal = self.best(1), self.problem.goal
        if goal == Goal.WORST:
            self.least = (
                self.search.fewest_guesses(best[0].cost if best else LOST, work, go_on) or 0
            )
        elif goal == Goal.MEAN and self.problem.penalty == LOST and not best:
            self.least = LOST if self.search.fewest_guesses(LOST, work, go_on) == LOST else 0

    def count_below(self, cost: int, until_work: int) -> int | None:
        """How many guesses cost less. None if the search's work passed `until_work` first."""
        count = 0
        for guess in self.position.pool_ids.tolist():
            if self.bound(guess) < cost:
                work = max(0, until_work - self.search.work)
                found = self.search.cost(guess, cost, FULL_WIDTH, work, 1, check_cancelled)
                if found is None or not work:
                    return None
                count += found < cost
        return count

    @property
    def is_proven(self) -> bool:
        """Whether no guess beats the best; with no solution, that none meets the objective."""
        return self.is_exhausted and self._scope == WHOLE

    def refutes(self, guess: int) -> bool:
        """Whether it is proven that the guess cannot meet the objective."""
        return self._scope == WHOLE and self.bound(guess) >= LOST

    def certainty(self, solution: Solution) -> Certainty:
        if self._scope != WHOLE or self.bound(solution.guess) < solution.cost:
            return Certainty.BOUND
        is_best = self.is_exhausted and solution.cost == self.best(1)[0].cost
        return Certainty.BEST if is_best else Certainty.EXACT

    def valuation(self, solution: Solution, canonical: bool = False) -> Valuation:
        """Its figures are those of its strategy on every candidate, searched or not."""
        lines = self.search.lines(solution.guess, solution.width, self.before, canonical) or []
        if self._scope.words:
            lines = self._completed(lines)
        word, weights = self.words[solution.guess], heaviest_first(self.position)[1]
        figures = self.objective.value(word, lengths_of(lines), weights, self.position)
        return figures._replace(certainty=self.certainty(solution), lines=lines)

    def _completed(self, lines: list[list[int]]) -> list[list[int]]:
        """Words that were left out follow the tree, and past its end are guessed one by one."""
        answers, depth = heaviest_first(self.position)[0], max(map(len, lines))
        plans = np.repeat(answers[:, None], depth, axis=1)
        plans[: len(lines)] = [line + line[-1:] * (depth - len(line)) for line in lines]
        played: list[list[int]] = [[] for _ in answers]
        for games, guesses in play_in_lockstep(
            self.problem.letters,
            answers,
            np.zeros_like(answers),
            lambda turn, firsts: plans[firsts, min(turn, depth - 1)],
        ):
            for game, guess in zip(games.tolist(), guesses.tolist(), strict=True):
                played[game].append(guess)
        return played

    def break_tie(self, until_work: int = NO_LIMIT, go_on: KeepGoing = check_cancelled) -> None:
        """Of the guesses with the proven lowest mean, put first one with the least worst case."""
        (best,), depths = self.best(1), dict[int, int]()
        least_depth = 2 if best.cost <= 2 * int(self.problem.weights.sum()) else 3

        def depth(guess: int, canonical: bool = True) -> int:
            lines = self.search.lines(guess, FULL_WIDTH, self.before, canonical, go_on)
            return max(map(len, lines)) if lines else LOST

        if self.objective.is_target:
            return
        rivals = [x for x in self.guesses if self.lower[x] <= best.cost and x != best.guess]
        if not (rivals and least_depth < depth(best.guess, False) <= self.position.guesses_left):
            return
        for guess in rivals:
            work = until_work - self.search.work
            if work <= 0 or not self._try(guess, best.cost + 1, FULL_WIDTH, work, 1, go_on):
                break
            if self.bound(guess) == best.cost:
                depths = depths or {best.guess: depth(best.guess)}
                depths[guess] = depth(guess)
                if min(depths.values()) <= least_depth:
                    break
        first = min(depths, key=depths.__getitem__, default=best.guess)
        self._order[first] = -1
        self.solutions[first] = Solution(best.cost, -1, first, FULL_WIDTH)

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
        if time.monotonic() >= deadline:
            return False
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
