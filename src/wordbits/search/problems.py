"""Puts a position in the search's terms."""

import numpy as np
from numpy.typing import NDArray

from wordbits.engine.problem import Mode, Problem
from wordbits.errors import InputError
from wordbits.priors.familiar import familiar
from wordbits.search.objective import Objective
from wordbits.state.position import Position
from wordbits.words.lexicon import Floats, Indices

MOST_CELLS = 1 << 28  # guesses × candidates; the search needs a byte for each
_TOTAL_WEIGHT = 1 << 30


def integer_weights(weights: Floats) -> NDArray[np.uint32]:
    """Whole numbers keep their ratios. Others become parts in 2^30, and at least one part each."""
    if weights.min() == weights.max():
        return np.ones(len(weights), dtype=np.uint32)
    if weights.sum() <= _TOTAL_WEIGHT and (weights == weights.round()).all():
        return weights.astype(np.uint32)
    return np.array((weights / weights.sum() * _TOTAL_WEIGHT).round().clip(1), dtype=np.uint32)


def total_unit(position: Position) -> float:
    """What one of the search's units adds to a total: rounded weights are scaled to average 1."""
    weights = position.prior.weights[position.candidate_ids]
    rounded = integer_weights(weights)
    return (
        1
        if (rounded == weights).all() or rounded.max() == 1
        else len(rounded) / rounded.sum().item()
    )


def total_weight(position: Position) -> float:
    """Of all the candidates, in the unit of a total."""
    weights = integer_weights(position.prior.weights[position.candidate_ids])
    return total_unit(position) * int(weights.sum())


def pool_of(position: Position) -> Indices:
    """What may be guessed now or later: a candidate that is unlikely now may become likely."""
    if position.rules.pool == "familiar":
        return np.union1d(position.pool_ids, position.candidate_ids)
    return position.pool_ids


def problem_of(
    position: Position,
    objective: Objective,
    most_words: int | None = None,
    extra: str | None = None,
) -> Problem:
    """Only the `most_words` heaviest candidates are kept. An `extra` word follows the lexicon."""
    lexicon, rules = position.lexicon, position.rules
    weights = integer_weights(position.prior.weights[position.candidate_ids])
    order = np.argsort(-weights.astype(np.int64), kind="stable")[:most_words]
    letters, pool = lexicon.letters, pool_of(position)
    if (cells := len(pool) * len(order)) > MOST_CELLS:
        raise InputError(
            f"exact search takes up to {MOST_CELLS:,} guesses × candidates, and this position "
            f"has {cells:,}; use shorter lists, or add a clue"
        )
    if extra is not None:
        letters = np.vstack([letters, lexicon.encode([extra]).clip(max=len(lexicon.signs))])
    restricted = (
        ~familiar(lexicon)
        if rules.pool == "familiar"
        else np.full(len(lexicon), rules.pool == "candidates")
    )
    return Problem(
        letters,
        pool[np.argsort(~lexicon.is_answer[pool], kind="stable")].astype(np.uint32),
        position.candidate_ids[order].astype(np.uint32),
        weights[order],
        # Past the limit the penalty has been paid, and only the number of guesses matters.
        (left := objective.turns_left(position)) or len(order) + 1,
        position.guesses_left - left,
        Mode[rules.mode.upper()],
        objective.goal,
        np.append(restricted, [False] * (extra is not None)).astype(bool),
        objective.penalty,
    )
