"""Spends a budget on a search, in rounds that widen from a quick strategy to a proof."""

import time
from functools import partial
from typing import NamedTuple

from wordbits import progress
from wordbits.engine import backend
from wordbits.engine.problem import FULL_WIDTH
from wordbits.engine.workers import check_cancelled, run_watched
from wordbits.positions.position import Position
from wordbits.search.problems import MOST_CELLS
from wordbits.search.root import Root, Solution

WORK = 120_000_000  # the default budget, in the search's own units
_CELLS = 50_000_000  # enough for every listed answer of `nyt`
_CELLS_ON_NUMPY = 2_000_000

# Each round: its width, how many guesses it tries, and its share of the budget that is left.
_NARROW_ROUNDS = [(1, 12, 1.0), (3, 24, 0.5)]
_WIDE_ROUNDS = [(FULL_WIDTH, None, 0.7), (8, 48, 1), (24, 200, 1), (FULL_WIDTH, None, 1)]


class Budget(NamedTuple):
    """Work on one thread, cells for the search's first view, more seconds, and bytes of memory."""

    work: int
    cells: int
    seconds: float | None
    memory: int

    @property
    def for_the_list(self) -> int:
        return min(self.work // 5, 2 * WORK)


def budget_for(position: Position, seconds: float | None, memory: int) -> Budget:
    """An opening gets more, since it is cached. With friends' grids, it is never the same twice."""
    work = WORK if position.clues or position.prior.friends else 10 * WORK
    cells = min(work // 5, most_cells())
    if seconds and backend.current() != backend.PYTHON:
        cells = MOST_CELLS
    return Budget(work, cells, seconds, memory)


def most_cells() -> int:
    """Of a search that is given no time of its own."""
    return _CELLS_ON_NUMPY if backend.current() == backend.PYTHON else _CELLS


def spend_work(root: Root, work: int) -> None:
    """Look for the best guess, on this thread alone."""
    for width, count, share in _NARROW_ROUNDS + _WIDE_ROUNDS:
        until = root.search.work + int(share * (work - root.search.work))
        if width == FULL_WIDTH and not root.least:
            root.rule_out((until - root.search.work) // 2, check_cancelled)
        if root.evaluate(root.shortlist(count), 1, width, until) and width == FULL_WIDTH:
            root.is_exhausted = True
        if root.is_exhausted or root.search.work >= work:
            return


def fill_list(root: Root, top: int, work: int) -> None:
    """Give the next best guesses their costs: exact ones if a little more work is enough."""
    until = root.search.work + work
    root.evaluate(root.guesses[:top], None, 1, until + work * (1 + top // 10))
    root.evaluate(root.shortlist(12, top), top, 3, until)
    if root.is_exhausted:
        root.evaluate(root.shortlist(None, top), top, FULL_WIDTH, until)


def price(root: Root, guess: int, widest: int, work: int) -> Solution | None:
    """The best strategy for a guess, at widths up to `widest` as far as the budget allows."""
    if guess not in root.solutions:
        root.evaluate([guess], None, 1)
    for width in dict.fromkeys((3, widest)) if widest != 1 else ():
        root.evaluate([guess], None, width, root.search.work + work)
    return root.solutions.get(guess)


def best_among(root: Root, guesses: list[int]) -> Solution | None:
    """The best of these guesses, though others may be better still."""
    until, among = root.search.work + WORK // 5, set(guesses)
    if not among & root.solutions.keys():
        root.evaluate(guesses[:1], None, 1)
    for width in (1, 3, FULL_WIDTH) if root.is_exhausted else (1, 3):
        root.evaluate(guesses, 1, width, until, among)
    return next(iter(root.best(1, among)), None)


def spend_time(root: Root, top: int, seconds: float) -> None:
    """Look for the best `top` guesses, on all cores."""
    began = time.monotonic()

    def watch(_: int) -> None:
        elapsed = min((time.monotonic() - began) / seconds, 0.999)
        progress.report("Thinking", int(1000 * elapsed), 1000)

    for width, count, share in _NARROW_ROUNDS + _WIDE_ROUNDS:
        if (now := time.monotonic()) >= began + seconds:
            break
        guesses, deadline = root.shortlist(count, top), now + share * (began + seconds - now)
        if root.evaluate_on_all_cores(guesses, top, width, watch, deadline) and width == FULL_WIDTH:
            root.is_exhausted = True
            break
    progress.report("Thinking", 1000, 1000)


def settle(root: Root, top: int, deadline: float = float("inf")) -> None:
    """Prove the best `top`, by a time.monotonic() deadline.

    A narrow search first finds a total for the rest to beat.
    """
    guesses = root.guesses

    def watch(done: int) -> None:
        best = "".join(f", best so far {root.words[s.guess]}" for s in root.best(1))
        progress.report(f"Proving: {done:,} of {len(guesses):,} guesses{best}", done, len(guesses))

    if len(guesses) == 1:
        root.evaluate_on_all_cores(guesses, top, 1, lambda _: None, deadline)
    else:
        root.evaluate_on_all_cores(guesses[: 4 * top + 20], top, 4, lambda _: watch(0), deadline)
        if not root.least:
            run_watched(partial(root.rule_out, 4 * WORK), 1, lambda: time.monotonic() < deadline)
    best_first = list(dict.fromkeys([solution.guess for solution in root.best(top)] + guesses))
    root.is_exhausted = root.evaluate_on_all_cores(best_first, top, FULL_WIDTH, watch, deadline)
    progress.report("Proving", 1, 1)
