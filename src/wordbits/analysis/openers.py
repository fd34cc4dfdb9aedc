"""Ranks first guesses."""

from dataclasses import dataclass

from wordbits import progress
from wordbits.analysis.proofs import settle
from wordbits.analysis.results import check_top
from wordbits.engine.problem import DEFAULT_MEMORY, LOST
from wordbits.engine.workers import spread
from wordbits.errors import InputError, quoted
from wordbits.position import Position
from wordbits.strategies.base import score_contenders, score_guesses
from wordbits.strategies.contest import Contest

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
    contest = Contest(position, LOST, memory, everyone=True)
    settle(contest, top)
    totals = [(entry.cost, contest.spell(entry.guess)) for entry in contest.leaders(top)]
    return exact_openers(position, totals, contest.weight)


def exact_openers(position: Position, totals: list[tuple[int, str]], weight: int) -> Openers:
    bits = score_guesses(position, position.lexicon.indices(word for _, word in totals)).bits
    left = (position.bits_left - bits).clip(0).tolist()
    rows = (Opener(word, total, left[i], total / weight) for i, (total, word) in enumerate(totals))
    return Openers("exact", position.bits_left, len(position.pool_ids), tuple(rows))


def _second_step(position: Position, opener: str) -> float:
    parts = [part for part in position.partition(opener).values() if len(part.candidate_ids) > 1]
    gains = (part.weight * float(score_contenders(part, 1).bits.max()) for part in parts)
    return sum(gains) / position.weight
