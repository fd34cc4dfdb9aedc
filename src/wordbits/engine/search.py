"""The exact search, on whichever engine is current."""

from wordbits.engine import backend
from wordbits.engine.problem import Problem, Search


def open_search(problem: Problem, memory: int) -> Search:
    """`memory` bounds the table of known positions, in bytes."""
    engine = backend.current()
    if engine == backend.PYTHON:
        from wordbits.engine.reference_search import ReferenceSearch

        return ReferenceSearch(problem, memory)
    words = (problem.letters, problem.pool, problem.candidates, problem.weights)
    game = (problem.left, problem.overtime, int(problem.mode), int(problem.goal))
    rules = (*game, problem.restricted, problem.longest_odds, problem.penalty)
    search: Search = backend.native().Search(engine, *words, *rules, memory, backend.thread_count())
    return search
