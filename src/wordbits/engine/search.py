"""The exact searches, on whichever engine is current."""

from collections.abc import Sequence

from wordbits.engine import backend
from wordbits.engine.problem import AdversarySearch, Certifier, JointSearch, Problem, Search


def open_search(problem: Problem, memory: int) -> Search:
    """`memory` bounds the table of known positions, in bytes."""
    if backend.current() == backend.PYTHON:
        from wordbits.engine.reference_search import ReferenceSearch

        return ReferenceSearch(problem, memory)
    search: Search = backend.native().Search(_posed(problem), memory, backend.thread_count())
    return search


def open_certifier(problem: Problem, search: Search) -> Certifier:
    """It leans on what the problem's search has found. A browser has none."""
    if backend.current() == backend.PYTHON:
        from wordbits.engine.reference_certifier import ReferenceCertifier

        return ReferenceCertifier(problem)
    certifier: Certifier = backend.native().Certifier(search)
    return certifier


def open_joint_search(
    problem: Problem, boards: Sequence[Sequence[int]], memory: int
) -> JointSearch:
    """Each board is a rising list of places in the problem's candidates.

    Any two are the same, or have no word in common.
    """
    if backend.current() == backend.PYTHON:
        from wordbits.engine.reference_joint import ReferenceJointSearch

        return ReferenceJointSearch(problem, boards)
    search: JointSearch = backend.native().JointSearch(_posed(problem), boards, memory)
    return search


def open_adversary_search(problem: Problem, target: int, memory: int) -> AdversarySearch:
    """The `target` is a place in the candidates, or ANY_WORD. Only the native engines have it."""
    search: AdversarySearch = backend.native().AdversarySearch(_posed(problem), target, memory)
    return search


def _posed(problem: Problem) -> object:
    words = (problem.letters, problem.pool, problem.candidates, problem.weights)
    game = (problem.left, problem.overtime, int(problem.mode), int(problem.goal))
    rules = (*game, problem.restricted, problem.longest_odds, problem.penalty)
    return backend.native().problem_of(backend.current(), *words, *rules)
