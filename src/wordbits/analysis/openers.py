"""Ranks first guesses."""

from dataclasses import dataclass

import numpy as np

from wordbits import progress
from wordbits.analysis.proofs import proof_objective
from wordbits.analysis.results import check_top
from wordbits.engine import kernels
from wordbits.engine.problem import DEFAULT_MEMORY, Goal
from wordbits.engine.workers import spread
from wordbits.errors import InputError, WordbitsError, quoted
from wordbits.search.objective import NEVER_LOSE, Objective
from wordbits.search.problems import total_unit
from wordbits.search.root import Root
from wordbits.search.rounds import settle
from wordbits.state.drawable import Tabular
from wordbits.state.position import Position, group_by_code
from wordbits.strategies.base import score_contenders, score_guesses
from wordbits.words.lexicon import Floats, Indices

MEASURES = ("entropy", "two-step", "exact")
TWO_STEP_SHORTLIST = 100


@dataclass(frozen=True)
class Opener:
    word: str  # a pair's words are joined by a comma
    score: float  # bits; or by `exact`, the proven total, worst case or wins
    bits_left: float  # what the scored guesses leave, on average
    mean: float | None = None  # by `exact`, under the objective `mean`


@dataclass(frozen=True, repr=False)
class Openers(Tabular):
    by: str
    bits_left: float  # before any guess
    considered: int  # how many guesses were scored in this way
    openers: tuple[Opener, ...]
    proven: bool = True  # whether no other can be better
    objective: str | None = None  # by `exact`


def openers(
    position: Position,
    by: str = "entropy",
    top: int = 10,
    objective: str = "mean",
    memory: int = DEFAULT_MEMORY,
) -> Openers:
    """By `entropy`; by `two-step`, the bits of a guess and its best follow-ups; or by `exact`."""
    check_top(top)
    if by not in MEASURES:
        raise InputError(f"cannot rank by {quoted(by)}; choose {', '.join(MEASURES)}")
    if by == "exact":
        return _by_exact(position, proof_objective(position, objective), top, memory)
    if objective != "mean":
        raise InputError(f"an objective is for ranking by exact, not by {by}")
    scores = score_guesses(position)
    order = scores.order(top if by == "entropy" else max(top, TWO_STEP_SHORTLIST), -scores.bits)
    words, bits = position.spell(scores.guess_ids[order]), scores.bits[order]
    if by == "two-step":
        with progress.task("Trying second guesses", len(words)) as advance:
            for i, more in enumerate(spread(lambda word: second_step(position, word), words)):
                bits[i] += more
                advance(1)
    best = sorted(zip(words, bits.tolist(), strict=True), key=lambda pair: -round(pair[1], 9))
    rows = [Opener(word, score, max(0.0, position.bits_left - score)) for word, score in best]
    considered = len(scores.bits) if by == "entropy" else len(words)
    return Openers(
        by, position.bits_left, considered, tuple(rows[:top]), considered == len(scores.bits)
    )


def _by_exact(position: Position, objective: Objective, top: int, memory: int) -> Openers:
    root = Root(position, objective, memory, dominated=True)
    settle(root, top)
    if not root.settled:
        raise WordbitsError("the search stopped before the ranking was proven")
    totals = [(solution.cost, root.words[solution.guess]) for solution in root.best(top)]
    return exact_openers(position, totals, root.weight, objective)


def exact_openers(
    position: Position, costs: list[tuple[int, str]], weight: int, objective: Objective = NEVER_LOSE
) -> Openers:
    """From the search's cost of each opener, or of each pair."""
    unit, openings = total_unit(position), [word.split(",") for _, word in costs]
    firsts = score_guesses(position, position.lexicon.indices(words[0] for words in openings))
    rows = []
    for (cost, word), (first, *more), bits in zip(costs, openings, firsts.bits, strict=True):
        if more:
            bits += bits_after(position, first, position.lexicon.indices(more))[0]
        score = {Goal.MEAN: cost * unit, Goal.WORST: cost, Goal.LOSSES: (weight - cost) * unit}
        mean = cost / weight if objective.goal == Goal.MEAN else None
        left = max(0.0, position.bits_left - float(bits))
        rows.append(Opener(word, score[objective.goal], left, mean))
    considered = len(position.pool_ids)
    return Openers("exact", position.bits_left, considered, tuple(rows), objective=str(objective))


def bits_after(position: Position, first: str, guess_ids: Indices) -> Floats:
    """What each guess adds to the first, when it is played whatever that shows."""
    letters, weights = position.lexicon.letters, position.prior.weights
    guesses, bits = letters[guess_ids], np.zeros(len(guess_ids))
    for _, ids in group_by_code(position.codes(first), position.candidate_ids):
        if len(ids) > 1:
            weight = weights[ids].sum()
            bits += weight * kernels.scores(guesses, letters[ids], weights[ids] / weight)[0]
    return bits / position.weight


def second_step(position: Position, opener: str) -> float:
    parts = [part for part in position.partition(opener).values() if len(part.candidate_ids) > 1]
    gains = (part.weight * float(score_contenders(part, 1).bits.max()) for part in parts)
    return sum(gains) / position.weight
