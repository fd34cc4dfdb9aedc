"""Ranks fixed pairs of first guesses: the best partners of a word, or the best pairs of all."""

import threading
from bisect import insort
from collections.abc import Callable, Set
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from wordbits import progress
from wordbits.engine.problem import DEFAULT_MEMORY, FULL_WIDTH, LOST, NO_LIMIT, Goal, Problem
from wordbits.engine.search import open_search
from wordbits.engine.workers import check_cancelled, spread
from wordbits.errors import InputError, check_top, quoted
from wordbits.positions.boards import one_board
from wordbits.positions.given_words import check_fixed_opening, listed_guess
from wordbits.positions.position import Position
from wordbits.proofs.openers import Opener, Openers, bits_after, exact_openers
from wordbits.proofs.prove import proof_objective
from wordbits.search.problems import problem_of
from wordbits.strategies.base import score_guesses
from wordbits.words.lexicon import Indices

FIRST_WORDS = 50  # the most informative, whose partners are all tried before the search climbs
_DECIMALS = 9


class _Pair(NamedTuple):
    """Pairs sort from best to worst."""

    cost: float
    floor: float
    first: int
    second: int


class _Leaders:
    """The best pairs so far, whatever the order in which threads find them."""

    def __init__(self, count: int) -> None:
        self.pairs: list[_Pair] = []
        self._count, self._lock = count, threading.Lock()

    def last(self) -> _Pair | None:
        """The pair to beat."""
        with self._lock:
            return self.pairs[-1] if len(self.pairs) == self._count else None

    def offer(self, pair: _Pair) -> None:
        with self._lock:
            insort(self.pairs, pair)
            del self.pairs[self._count :]


def opening_pairs(
    position: Position,
    by: str = "entropy",
    partner: str | None = None,
    top: int = 10,
    objective: str = "mean",
    exhaustive: bool = False,
    memory: int = DEFAULT_MEMORY,
) -> Openers:
    """The best two words to open with, by `entropy` or by `exact`, each pair in its better order.

    With a `partner`, that is played first. Without one, and unless `exhaustive`, one word of each
    pair is among the most informative, or is in one of the best pairs.
    """
    check_top(top)
    check_fixed_opening(position := one_board(position))
    if by not in ("entropy", "exact") or (by == "entropy" and objective != "mean"):
        raise InputError(f"cannot rank pairs by {quoted(by)} here; choose entropy or exact")
    aim, leaders = proof_objective(position, objective), _Leaders(top)
    problem = problem_of(position, aim, memory=memory) if by == "exact" else None
    pair_up = (_ExactPairs(problem, memory) if problem else _InformativePairs(position)).pair_up
    if partner is None:
        considered, proven = _climb(position, leaders, partial(pair_up, leaders, True), exhaustive)
    else:
        first = position.lexicon.index(listed_guess(position, partner))
        others = position.pool_ids[position.pool_ids != first]
        pair_up(leaders, False, first, others)
        considered, proven = len(others), True
    words = position.lexicon.words
    found = [(pair.cost, f"{words[pair.first]},{words[pair.second]}") for pair in leaders.pairs]
    if problem:
        costs = [(int(cost), word) for cost, word in found]
        ranked = exact_openers(position, costs, aim)
        return replace(ranked, considered=considered, proven=proven)
    rows = (Opener(word, -cost, max(0.0, position.bits_left + cost)) for cost, word in found)
    return Openers(by, position.bits_left, considered, tuple(rows), proven)


def _climb(
    position: Position, leaders: _Leaders, pair_up: Callable[[int, Indices], None], to_the_end: bool
) -> tuple[int, bool]:
    """Pairs up one wave of words after another. Gives the pairs met, and whether that was all."""
    scores = score_guesses(position)
    waiting = scores.guess_ids[np.argsort(-scores.bits.round(_DECIMALS), kind="stable")]
    wave: Set[int] = set(waiting[:FIRST_WORDS].tolist())
    considered = 0
    while wave:
        # Each word meets only those after it, so no pair is met twice.
        waiting = waiting[np.argsort(~np.isin(waiting, list(wave)), kind="stable")]
        jobs = [(int(waiting[i]), waiting[i + 1 :]) for i in range(len(wave))]
        with progress.task("Pairing words", len(jobs)) as advance:
            for _ in spread(lambda job: pair_up(*job), jobs):
                advance(1)
        considered += sum(len(others) for _, others in jobs)
        waiting = waiting[len(wave) :]
        untried = set(waiting.tolist())
        wave = untried & {word for pair in leaders.pairs for word in (pair.first, pair.second)}
        wave = wave or (untried if to_the_end else wave)
    return considered, len(waiting) < 2


class _InformativePairs:
    def __init__(self, position: Position) -> None:
        self._position = position
        self._bits = score_guesses(position, np.arange(len(position.lexicon))).bits

    def pair_up(self, leaders: _Leaders, _: bool, first: int, others: Indices) -> None:
        position, alone = self._position, self._bits[first]
        if last := leaders.last():  # two guesses tell no more than the sum of what each does
            others = others[alone + self._bits[others] >= -last.cost - 10.0**-_DECIMALS]
        if not len(others):
            return
        more = bits_after(position, position.lexicon.words[first], others)
        costs = -(alone + more).round(_DECIMALS)
        for i in np.lexsort((others, costs)):
            pair = _Pair(float(costs[i]), 0, first, int(others[i]))
            if (last := leaders.last()) and pair > last:
                return
            leaders.offer(pair)


class _ExactPairs:
    def __init__(self, problem: Problem, memory: int) -> None:
        self._search, self._by_mean = open_search(problem, memory), problem.goal == Goal.MEAN
        self._own = np.zeros(len(problem.letters), dtype=np.int64)
        self._own[problem.candidates] = problem.weights

    def pair_up(self, leaders: _Leaders, may_swap: bool, first: int, others: Indices) -> None:
        # A guess that is not listed is dominated or loses, and is tried last.
        listed, listed_floors = self._search.contenders([first])
        floors, is_listed = np.zeros_like(self._own), np.isin(others, listed)
        floors[listed] = listed_floors
        # Both orders leave the same words, and the likelier answer gains a turn by going first.
        gains = np.where(may_swap, (self._own[others] - self._own[first]).clip(0), 0)
        floors = np.where(is_listed, floors[others] - gains, 0)
        order = np.lexsort((floors, ~is_listed))
        if self._by_mean and (last := leaders.last()):
            order = order[floors[order] <= last.cost]
        for i in order:
            pair = (int(others[i]), first) if gains[i] else (first, int(others[i]))
            rank = (int(floors[i]) if is_listed[i] else LOST, *pair)
            last = leaders.last()
            beta = int(last.cost) + (rank < last[1:]) if last else LOST
            if (floors[i] if self._by_mean else 0) >= beta:
                continue
            effort = (FULL_WIDTH, NO_LIMIT, 1, check_cancelled)
            cost = self._search.cost(pair[1], beta, *effort, pair[:1])
            if cost is not None and cost < beta:
                leaders.offer(_Pair(cost, *rank))
