"""Finds the cost of many first guesses: on this machine's cores, or on a Dask cluster."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from typing import Protocol

from wordbits.engine import backend
from wordbits.engine.problem import NO_LIMIT, KeepGoing, Problem
from wordbits.engine.search import open_search
from wordbits.engine.workers import run_watched

Found = Callable[[int, int], None]


@dataclass(frozen=True)
class Job:
    """What all the guesses of a run share."""

    problem: Problem
    memory: int  # for each process's table
    beta: int  # a cost that is not below this is only shown not to be


class Executor(Protocol):
    """Where a job runs."""

    def run(self, job: Job, guesses: Sequence[int], found: Found) -> None:
        """Call found(guess, cost) on this thread as each is finished, in any order."""


class LocalExecutor:
    """One thread for each core, all sharing one table."""

    def run(self, job: Job, guesses: Sequence[int], found: Found) -> None:
        search, waiting = open_search(job.problem, job.memory), SimpleQueue[int]()
        results = SimpleQueue[tuple[int, int]]()
        for guess in guesses:
            waiting.put(guess)

        def work(keep_going: KeepGoing) -> None:
            with suppress(Empty):
                while keep_going():
                    guess = waiting.get_nowait()
                    if (cost := search.cost(guess, job.beta, 0, NO_LIMIT, 1, keep_going)) is None:
                        return
                    results.put((guess, cost))

        def deliver() -> bool:
            while not results.empty():
                found(*results.get())
            return True

        try:
            run_watched(work, backend.thread_count(), deliver)
        finally:
            deliver()
