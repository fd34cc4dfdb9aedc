"""Puts a position in the search's terms."""

from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordbits.engine import kernels
from wordbits.engine.problem import Goal, Mode, Problem
from wordbits.errors import InputError
from wordbits.positions.position import LONGEST_ODDS, Position
from wordbits.priors.familiar import familiar
from wordbits.search.objective import Objective
from wordbits.words.lexicon import Indices

MOST_CELLS = 1 << 28  # guesses × candidates; the search needs a byte for each
_TOTAL_WEIGHT = 1 << 30
_NEARLY_ALL, _MOST = 0.99, 0.9  # shares of the weight


class Scope(NamedTuple):
    """How much of a position is searched: its heaviest words, and its most informative guesses."""

    words: int | None = None
    guesses: int | None = None


WHOLE = Scope()


def scope_within(position: Position, objective: Objective, cells: int) -> Scope | None:
    """What to leave out so that the rest fits in so many cells. None if that is too much."""
    count, words = len(position.candidate_ids), cells // len(_guesses_of(position))
    if words >= count:
        return WHOLE
    share = np.sort(position.probabilities)[count - words :].sum()
    if objective.goal == Goal.WORST:  # there the least likely word counts as much as any
        share = 0
    if share < _NEARLY_ALL and count * count <= cells:
        return Scope(guesses=cells // count)
    return Scope(words=words) if share >= _MOST else None


def integer_weights(position: Position) -> NDArray[np.uint32]:
    """Whole numbers keep their ratios. Others become parts in 2^30, and at least one part each."""
    weights = position.prior.weights[position.candidate_ids]
    if weights.min() == weights.max():
        return np.ones(len(weights), dtype=np.uint32)
    if weights.sum() <= _TOTAL_WEIGHT and (weights == weights.round()).all():
        return weights.astype(np.uint32)
    return np.array((weights / weights.sum() * _TOTAL_WEIGHT).round().clip(1), dtype=np.uint32)


def total_unit(position: Position) -> float:
    """What one of the search's units adds to a total: rounded weights are scaled to average 1."""
    rounded = integer_weights(position)
    if rounded.max() == 1 or (rounded == position.prior.weights[position.candidate_ids]).all():
        return 1
    return len(rounded) / int(rounded.sum())


def heaviest_first(position: Position) -> tuple[Indices, NDArray[np.uint32]]:
    """The candidates in the search's order, and their weights."""
    weights = integer_weights(position)
    order = np.argsort(-weights.astype(np.int64), kind="stable")
    return position.candidate_ids[order], weights[order]


def problem_of(
    position: Position,
    objective: Objective,
    scope: Scope = WHOLE,
    extra: str | None = None,
    memory: int = 0,
) -> Problem:
    """An `extra` word follows the lexicon, so that a guess outside it can be valued.

    With more `memory` than MOST_CELLS, there may be a cell for each of its bytes.
    """
    lexicon, rules, pool = position.lexicon, position.rules, _guesses_of(position)
    candidates, weights = heaviest_first(position)
    candidates, weights = candidates[: scope.words], weights[: scope.words]
    letters, left = lexicon.letters, objective.turns_left(position)
    if scope.guesses:
        bits = kernels.scores(
            letters[pool], letters[position.candidate_ids], position.probabilities
        )[0]
        order = np.lexsort((-bits.round(9), ~np.isin(pool, candidates)))
        pool = np.sort(pool[order[: scope.guesses]])
    if (cells := len(pool) * len(candidates)) > max(MOST_CELLS, memory):
        raise InputError(
            f"exact search takes a byte for each guess × candidate, and this position has "
            f"{cells:,}; allow it {ceil(cells / 2**20):,} MB of memory, use shorter lists, "
            "or add a clue"
        )
    if extra is not None:
        letters = np.vstack([letters, lexicon.encode([extra]).clip(max=len(lexicon.signs))])
    restricted = np.full(len(letters), rules.pool == "candidates")
    if rules.pool == "familiar":
        restricted[: len(lexicon)] = ~familiar(lexicon)
    return Problem(
        letters,
        pool[np.argsort(~lexicon.is_answer[pool], kind="stable")].astype(np.uint32),
        candidates.astype(np.uint32),
        weights,
        # Past the limit the penalty has been paid, and only the number of guesses matters.
        left or len(candidates) + 1,
        position.guesses_left - left,
        Mode[rules.mode.upper()],
        objective.goal,
        restricted,
        LONGEST_ODDS if rules.pool == "familiar" else 0,
        objective.penalty,
    )


def _guesses_of(position: Position) -> Indices:
    """What may be guessed now or later: a candidate that is unlikely now may become likely."""
    if position.rules.pool == "familiar":
        return np.union1d(position.pool_ids, position.candidate_ids)
    return position.pool_ids
