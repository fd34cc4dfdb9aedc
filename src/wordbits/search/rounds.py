"""Spends a budget on a search, in rounds that widen from a quick strategy to a proof."""

import time
from functools import partial

import numpy as np

from wordbits import progress
from wordbits.engine import backend
from wordbits.engine.problem import FULL_WIDTH
from wordbits.engine.workers import check_cancelled, run_watched
from wordbits.search.problems import pool_of
from wordbits.search.root import Root, Solution
from wordbits.state.position import Position

WORK = 120_000_000  # the default budget, in the search's own units

# Each round: its width, how many guesses it tries, and its share of the budget that is left.
_NARROW_ROUNDS = [(1, 12, 1.0), (3, 24, 0.5)]
_WIDE_ROUNDS = [(FULL_WIDTH, None, 0.7), (8, 48, 1), (24, 200, 1), (FULL_WIDTH, None, 1)]
_LEAST_SHARE_SEARCHED = 0.9
_MOST_CELLS_ON_NUMPY = 2_000_000


def affordable_words(position: Position, cells: int) -> int | None:
    """How many of the heaviest candidates fit in so many cells; None unless they are most."""
    cells = min(cells, _MOST_CELLS_ON_NUMPY) if backend.current() == backend.PYTHON else cells
    count = max(1, cells // len(pool_of(position)))
    share = np.sort(position.probabilities)[-count:].sum()
    return count if share >= _LEAST_SHARE_SEARCHED else None


def spend_work(root: Root, work: int) -> None:
    for width, count, share in _NARROW_ROUNDS + _WIDE_ROUNDS:
        until = root.search.work + int(share * (work - root.search.work))
        if width == FULL_WIDTH and not root.least:
            root.rule_out((until - root.search.work) // 2, check_cancelled)
        root.settled = root.evaluate(root.shortlist(count), 1, width, until) and width == FULL_WIDTH
        if root.settled or root.search.work >= work:
            return


def fill_list(root: Root, top: int, work: int) -> None:
    """Give the next best guesses their costs: exact ones if a little more work is enough."""
    until = root.search.work + work
    root.evaluate(root.guesses[:top], None, 1, until + work * (1 + top // 10))
    root.evaluate(root.shortlist(12, top), top, 3, until)
    if root.settled:
        root.evaluate(root.shortlist(None, top), top, FULL_WIDTH, until)


def price(root: Root, guesses: list[int], widest: int) -> None:
    """Give each of these guesses a cost, at widths up to `widest` as far as the budget allows."""
    root.evaluate([guess for guess in guesses if guess not in root.solutions], None, 1)
    for width in (3, widest) if widest not in (1, 3) else (widest,):
        root.evaluate(guesses, None, width, root.search.work + WORK)


def best_among(root: Root, guesses: list[int]) -> Solution:
    """The best of these guesses, though others may be better still."""
    until, among = root.search.work + WORK // 5, set(guesses)
    if not among & root.solutions.keys():
        root.evaluate(guesses[:1], None, 1)
    for width in (1, 3, FULL_WIDTH) if root.settled else (1, 3):
        root.evaluate(guesses, 1, width, until, among)
    return root.best(1, among)[0]


def spend_time(root: Root, top: int, seconds: float) -> None:
    began = time.monotonic()

    def watch(_: int) -> None:
        elapsed = min((time.monotonic() - began) / seconds, 0.999)
        progress.report("Thinking", int(1000 * elapsed), 1000)

    for width, count, share in _NARROW_ROUNDS + _WIDE_ROUNDS:
        if (now := time.monotonic()) >= began + seconds:
            break
        guesses, deadline = root.shortlist(count, top), now + share * (began + seconds - now)
        if root.evaluate_on_all_cores(guesses, top, width, watch, deadline) and width == FULL_WIDTH:
            root.settled = True
            break
    progress.report("Thinking", 1000, 1000)


def settle(root: Root, top: int, seconds: float | None = None) -> None:
    """Prove the best `top`. A narrow search first finds a total for the rest to beat."""
    guesses, deadline = root.guesses, time.monotonic() + (seconds or float("inf"))

    def watch(done: int) -> None:
        best = "".join(f", best so far {root.words[s.guess]}" for s in root.best(1))
        progress.report(f"Proving: {done:,} of {len(guesses):,} guesses{best}", done, len(guesses))

    if len(guesses) == 1:
        root.evaluate(guesses, top, 1)
    else:
        root.evaluate_on_all_cores(guesses[: 4 * top + 20], top, 4, lambda _: watch(0), deadline)
        if not root.least:
            run_watched(partial(root.rule_out, 4 * WORK), 1, lambda: time.monotonic() < deadline)
    best_first = list(dict.fromkeys([solution.guess for solution in root.best(top)] + guesses))
    root.settled = root.evaluate_on_all_cores(best_first, top, FULL_WIDTH, watch, deadline)
    progress.report("Proving", 1, 1)
