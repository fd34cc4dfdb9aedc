"""The top of the search: races the guesses of one position, and keeps each one's bounds."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from wordbits.engine import backend
from wordbits.engine.problem import LOST, NO_LIMIT
from wordbits.engine.search import open_search
from wordbits.engine.workers import check_cancelled, run_watched
from wordbits.position import Position
from wordbits.strategies.problems import problem_of

EXACT = 0  # the width at which every guess is tried


class Entry(NamedTuple):
    """A real strategy for one guess. Entries sort from best to worst."""

    cost: int
    seed: int  # the guess's place in the order of trial, which breaks ties
    guess: int
    width: int


class Contest:
    def __init__(
        self,
        position: Position,
        penalty: int,
        memory: int,
        *,
        everyone: bool = False,
        most_words: int | None = None,
        extra: str | None = None,
    ) -> None:
        """Only with `everyone` do guesses take part that another is sure to match or beat."""
        self.problem = problem = problem_of(position, penalty, most_words, extra)
        self.words = position.lexicon.words + (() if extra is None else (extra,))
        self.weight = int(problem.weights.sum())
        self.search = open_search(problem, memory)

        guesses, floors = map(np.array, self.search.contenders())
        own = np.zeros(len(self.words), dtype=np.int64)
        own[problem.candidates] = problem.weights
        # The lowest floor first; then the likelier answer; then a listed one; then the alphabet.
        ids = guesses.astype(np.intp)
        order = np.lexsort((ids, ~position.lexicon.is_answer[ids], -own[ids], floors))
        self.lower: dict[int, int] = dict(
            zip(guesses[order].tolist(), floors[order].tolist(), strict=True)
        )
        for guess in problem.pool.tolist() if everyone else ():
            self.lower.setdefault(guess, 0)
        self.field = list(self.lower)
        self._seeds = dict(zip(self.field, range(len(self.field)), strict=True))
        self.entries: dict[int, Entry] = {}
        self._lock = threading.Lock()

    def spell(self, guess: int) -> str:
        return self.words[guess]

    def admit(self, word: str) -> int:
        """Let any legal guess take part."""
        guess = self.words.index(word)
        self.lower.setdefault(guess, 0)
        self._seeds.setdefault(guess, len(self._seeds))
        return guess

    def concede(self, word: str, cost: int) -> None:
        """Enter a guess whose exact cost is already known."""
        guess = self.admit(word)
        self.lower[guess], self.entries[guess] = cost, Entry(cost, self._seeds[guess], guess, EXACT)

    def leaders(self, count: int) -> list[Entry]:
        with self._lock:
            return sorted(self.entries.values())[:count]

    def is_exact(self, entry: Entry) -> bool:
        return self.lower[entry.guess] >= entry.cost

    def lines(self, entry: Entry) -> list[list[int]]:
        return self.search.lines(entry.guess, entry.width)

    def race(
        self, guesses: Iterable[int], keep: int | None, width: int, until_work: int = NO_LIMIT
    ) -> bool:
        """Find the best `keep` of the guesses, or the cost of each, on this thread alone.

        False if the search's work passed `until_work` first.
        """
        for guess, beta in self._heats(guesses, keep):
            check_cancelled()
            work = until_work - self.search.work
            if work <= 0 or not self._try(guess, beta, width, work, 1):
                return False
        return True

    def race_on_all_cores(
        self,
        guesses: list[int],
        keep: int | None,
        width: int,
        watch: Callable[[int], None],
        deadline: float = float("inf"),
    ) -> bool:
        """The same, until a time.monotonic() deadline. `watch` hears how many have started."""
        cores = backend.thread_count()
        runners, team = (1, cores) if len(guesses) < 2 * cores else (cores, 1)
        queue, unfinished = list(reversed(guesses)), []

        def next_guess() -> int | None:
            with self._lock:
                return queue.pop() if queue else None

        def run() -> None:
            for guess, beta in self._heats(iter(next_guess, None), keep):
                if not self._try(guess, beta, width, NO_LIMIT, team):
                    unfinished.append(guess)
                    return

        def keep_going() -> bool:
            watch(max(0, len(guesses) - len(queue) - runners))
            return time.monotonic() < deadline

        run_watched(run, runners, keep_going, self.search.stop)
        return not unfinished

    def _heats(self, guesses: Iterable[int], keep: int | None) -> Iterator[tuple[int, int]]:
        """Each guess that could still place, with the cost that it must beat."""
        bar, seen = None, -1
        for guess in guesses:
            if keep and seen != self.search.nodes:
                seen, leaders = self.search.nodes, self.leaders(keep)
                bar = leaders[-1] if len(leaders) == keep else None
            beta = bar.cost + (self._seeds[guess] <= bar.seed) if bar else LOST
            entry = self.entries.get(guess)
            if self.lower[guess] < beta and not (entry and self.is_exact(entry)):
                yield guess, beta

    def _try(self, guess: int, beta: int, width: int, work: int, threads: int) -> bool:
        cost = self.search.cost(guess, beta, width, work, threads)
        if cost is None:
            return False
        with self._lock:
            if width == EXACT:
                self.lower[guess] = max(self.lower[guess], cost)
            if cost < beta and (guess not in self.entries or cost <= self.entries[guess].cost):
                self.entries[guess] = Entry(cost, self._seeds[guess], guess, width)
        return True
