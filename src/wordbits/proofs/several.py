"""Finds the best strategy for several boards, and proves it where the search can finish."""

import time
from collections.abc import Sequence
from dataclasses import replace
from math import prod

import numpy as np

from wordbits import progress
from wordbits.engine import kernels
from wordbits.engine.problem import CAN_LOSE, DEFAULT_MEMORY, FULL_WIDTH, NO_LIMIT
from wordbits.engine.workers import check_cancelled
from wordbits.errors import InputError
from wordbits.positions.boards import Boards, one_board
from wordbits.positions.given_words import Opening, opening_words
from wordbits.positions.position import Position
from wordbits.proofs.proof import Proof, ProofInterrupted
from wordbits.search.joint import Found, JointRoot, is_searchable, pool_of
from wordbits.search.objective import NEVER_LOSE, objective_named
from wordbits.search.problems import MOST_CELLS, integer_weights, total_unit
from wordbits.search.root import Root
from wordbits.search.rounds import settle
from wordbits.strategies.board_estimates import different_answers
from wordbits.strategies.openings import board_openers

_WIDTHS = (1, 2, 4, 8, 16, 32, FULL_WIDTH)
_TIE = 1e-9
_BOUND_SHARE = 0.25  # of the time, for the lower bound of a proof that may be stopped


def prove_boards(boards: Boards, guess: Opening, memory: int, give_up: float | None) -> Proof:
    """As `prove`, by the mean. The total is over every combination of the boards' candidates."""
    first, began = boards.first, time.monotonic()
    if first.rules.pool != "all":
        raise InputError("a proof of several boards is over every guess; leave out the pool")
    if not is_searchable(boards):
        raise InputError(
            f"exact search takes up to {MOST_CELLS:,} guesses × candidates, on boards that have "
            "had the same guesses; use shorter lists, or add a clue"
        )
    words = opening_words(first, guess)
    proof = Proof(None, False, ",".join(words) or None, position=first, is_fixed=bool(words))
    if not first.guesses_left:
        return replace(proof, feasible=False, proven=True)
    climb = _Climb(boards, words, memory, began + (give_up or np.inf) * (1 - _BOUND_SHARE))
    try:
        climb.run()
    except KeyboardInterrupt:
        raise ProofInterrupted(climb.result(proof, 1e-3, began)) from None
    return climb.result(proof, (give_up or 0) * _BOUND_SHARE, began)


class _Climb:
    """Ever wider searches, each of which has only to beat the last."""

    def __init__(self, boards: Boards, words: Sequence[str], memory: int, deadline: float) -> None:
        self._boards, self._words, self._deadline = boards, words, deadline
        self._root = JointRoot(boards, NEVER_LOSE, memory)
        self._best: Found | None = None
        self._lengths: list[float] = []
        self._is_proven = False

    def run(self) -> None:
        lexicon = self._boards.first.lexicon
        fixed = lexicon.indices(self._words).tolist()
        book = [] if self._boards.guesses or fixed else board_openers(self._boards)[:1]
        for done, width in enumerate(_WIDTHS):
            so_far = f"; the best mean so far is {self._best.cost:.4f}" if self._best else ""
            progress.report(f"Proving{so_far}", done, len(_WIDTHS))
            for opening in [*([lexicon.index(one.word)] for one in book), fixed]:
                if (found := self._try(opening, width)) is None:
                    return
            if found and found.is_exact:
                self._is_proven = True
                return

    def _try(self, opening: list[int], width: int) -> Found | None:
        def keep_going() -> bool:
            return check_cancelled() and time.monotonic() < self._deadline

        beta = self._best.cost + _TIE if self._best else CAN_LOSE
        found = self._root.find(opening, width, NO_LIMIT, beta, keep_going)
        if found and found.cost < beta:
            self._best, self._lengths = found, self._root.lengths(found)
        return found

    def result(self, proof: Proof, seconds: float, began: float) -> Proof:
        boards, best = self._boards, self._best
        progress.report("Proving", 1, 1)
        games = prod(int(integer_weights(board).sum()) for board in boards.open)
        unit = prod(map(total_unit, boards.open))
        proof = replace(proof, proven=self._is_proven, nodes=self._root.search.nodes)
        if best:
            mean = float(np.dot(self._lengths, np.arange(len(self._lengths))))
            proof = replace(
                proof,
                feasible=True,
                guess=proof.guess or boards.first.lexicon.words[best.opening[0]],
                total=round(mean * games) * unit,
                mean=mean,
                worst=len(self._lengths) - 1,
                win_probability=1.0,
            )
        if self._is_proven:
            proof = replace(proof, feasible=bool(best), lower_bound=proof.total)
        else:
            least = lower_bound(boards, seconds)
            proof = replace(proof, lower_bound=least * games * unit, least_mean=least)
        if proof.total and proof.lower_bound:
            proof = replace(proof, gap=max(0, proof.total - proof.lower_bound))
        return replace(proof, seconds=time.monotonic() - began)


def lower_bound(boards: Boards, seconds: float) -> float:
    """No strategy has a lower mean. Each different answer takes a guess, and so does each guess
    before the first win; docs/search-method.md has the argument."""
    chances = {board: _best_chances(board, boards, seconds) for board in set(boards.open)}
    misses = np.prod([1 - chances[board] for board in boards.open], axis=0)
    return different_answers(boards.open) + float(misses.sum())


def _best_chances(board: Position, boards: Boards, seconds: float) -> np.ndarray:
    """The most chance that one board alone has of a win within one guess, two and three."""
    letters, chances = board.lexicon.letters, board.probabilities
    reaches = kernels.reaches(letters[pool_of(boards)], letters[board.candidate_ids], chances)
    within = objective_named(f"within:{len(board.clues) + 3}", NEVER_LOSE)
    root = Root(one_board(Boards((board,))), within, DEFAULT_MEMORY)
    settle(root, 1, time.monotonic() + (seconds or np.inf))
    within_three = 1.0
    if root.is_proven and root.solutions:
        best = root.best(1)[0]._replace(width=FULL_WIDTH)
        within_three = root.valuation(best, True).within_probability or 1
    return np.array([chances.max(), reaches.max(), within_three]).clip(max=1)
