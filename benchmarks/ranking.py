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
    heading("lexicon", "core-seconds for an opener", "the slowest", "core-hours for all")
    for name in ("original", "nyt"):
        problem = problem_of(wordbits.start(lexicon=name, prior="answers"), NEVER_LOSE)
        search = open_search(problem, DEFAULT_MEMORY)

        def timed(guess: int, search: Search = search) -> float:
            began = time.thread_time()
            search.cost(guess, LOST, 0, NO_LIMIT, 1)
            return time.thread_time() - began

        times = list(spread(timed, random.Random(0).sample(problem.pool.tolist(), sample)))
        mean, error = statistics.mean(times), statistics.stdev(times) / sample**0.5
        hours = mean * len(problem.pool) / 3600
        row(f"`{name}`", f"{mean:.2f} ± {error:.2f}", f"{max(times):.1f}", f"{hours:.1f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
