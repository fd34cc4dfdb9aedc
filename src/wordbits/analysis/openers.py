"""Ranks first guesses."""

from dataclasses import dataclass

from wordbits import progress
from wordbits.analysis.results import check_top
from wordbits.engine.problem import DEFAULT_MEMORY
from wordbits.engine.workers import spread
from wordbits.errors import InputError, WordbitsError, quoted
from wordbits.search.objective import NEVER_LOSE
from wordbits.search.problems import total_unit
from wordbits.search.root import Root
from wordbits.search.rounds import settle
from wordbits.state.position import Position
from wordbits.strategies.base import score_contenders, score_guesses

MEASURES = ("entropy", "two-step", "exact")
TWO_STEP_SHORTLIST = 100


@dataclass(frozen=True)
class Opener:
    word: str
    score: float  # bits; or by `exact`, the proven total
    bits_left: float  # what the scored guesses leave, on average
    mean: float | None = None  # by `exact` only


@dataclass(frozen=True)
class Openers:
    by: str
    bits_left: float  # before any guess
    considered: int  # how many guesses were scored in this way
    openers: tuple[Opener, ...]


def openers(
    position: Position, by: str = "entropy", *, top: int = 10, memory: int = DEFAULT_MEMORY
) -> Openers:
    """By `entropy`; by `two-step`, the bits of a guess and its best follow-ups; or by `exact`."""
    check_top(top)
    if by not in MEASURES:
        raise InputError(f"cannot rank by {quoted(by)}; choose {', '.join(MEASURES)}")
    if by == "exact":
        return _by_exact(position, top, memory)
    scores = score_guesses(position)
    order = scores.order(top if by == "entropy" else max(top, TWO_STEP_SHORTLIST), -scores.bits)
    words, bits = position.spell(scores.guess_ids[order]), scores.bits[order]
    if by == "two-step":
        with progress.task("Trying second guesses", len(words)) as advance:
            for i, more in enumerate(spread(lambda word: _second_step(position, word), words)):
                bits[i] += more
                advance(1)
    best = sorted(zip(words, bits.tolist(), strict=True), key=lambda pair: -round(pair[1], 9))
    rows = [Opener(word, score, max(0.0, position.bits_left - score)) for word, score in best]
    considered = len(scores.bits) if by == "entropy" else len(words)
    return Openers(by, position.bits_left, considered, tuple(rows[:top]))


def _by_exact(position: Position, top: int, memory: int) -> Openers:
    root = Root(position, NEVER_LOSE, memory, dominated=True)
    settle(root, top)
    if not root.settled:
        raise WordbitsError("the search stopped before the ranking was proven")
    totals = [(solution.cost, root.words[solution.guess]) for solution in root.best(top)]
    return exact_openers(position, totals, root.weight)


def exact_openers(position: Position, totals: list[tuple[int, str]], weight: int) -> Openers:
    bits = score_guesses(position, position.lexicon.indices(word for _, word in totals)).bits
    left, unit = (position.bits_left - bits).clip(0).tolist(), total_unit(position)
    rows = (Opener(word, x * unit, left[i], x / weight) for i, (x, word) in enumerate(totals))
    return Openers("exact", position.bits_left, len(position.pool_ids), tuple(rows))


def _second_step(position: Position, opener: str) -> float:
    parts = [part for part in position.partition(opener).values() if len(part.candidate_ids) > 1]
    gains = (part.weight * float(score_contenders(part, 1).bits.max()) for part in parts)
    return sum(gains) / position.weight
