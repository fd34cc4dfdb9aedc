"""Estimates the time to rank every opener, from a sample: python benchmarks/ranking.py [SAMPLE]"""

import random
import statistics
import sys
import time

from timing import heading, row

import wordbits
from wordbits.engine.problem import DEFAULT_MEMORY, LOST, NO_LIMIT, Search
from wordbits.engine.search import open_search
from wordbits.engine.workers import spread
from wordbits.search.objective import NEVER_LOSE
from wordbits.search.problems import problem_of


def main(sample: int) -> None:
    heading(
        "lexicon",
        "mean, core-seconds",
        "standard error",
        "slowest",
        "hours, 2 cores",
        "minutes, 64",
    )
    for name in ("original", "nyt"):
        problem = problem_of(wordbits.start(lexicon=name, prior="answers"), NEVER_LOSE)
        search = open_search(problem, DEFAULT_MEMORY)

        def timed(guess: int, search: Search = search) -> float:
            began = time.thread_time()
            search.cost(guess, LOST, 0, NO_LIMIT, 1)
            return time.thread_time() - began

        times = list(spread(timed, random.Random(0).sample(problem.pool.tolist(), sample)))
        mean, error = statistics.mean(times), statistics.stdev(times) / sample**0.5
        total = mean * len(problem.pool)
        row(
            f"`{name}`",
            *(f"{x:.2g}" for x in (mean, error, max(times), total / 7200, total / 3840)),
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
