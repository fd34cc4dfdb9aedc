"""Pattern rows and partition scores, on whichever engine is current."""

import numpy as np

from wordbits import progress
from wordbits.engine import backend, reference
from wordbits.engine.reference import Codes
from wordbits.engine.workers import check_cancelled
from wordbits.errors import InputError
from wordbits.words.lexicon import Floats, Letters

MOST_PARTS = 1 << 27
_PATTERNS_BETWEEN_REPORTS = 50_000_000  # also bounds the wait after Ctrl-C


def patterns(guesses: Letters, answers: Letters) -> Codes:
    """The code of each guess's pattern (rows) against each answer (columns)."""
    engine = backend.current()
    if engine == backend.PYTHON or guesses.shape[1] > reference.LONGEST_IN_16_BITS:
        return reference.patterns(guesses, answers)
    codes = np.empty((len(guesses), len(answers)), dtype=np.uint16)
    backend.native().fill_patterns(engine, guesses, answers, backend.thread_count(), codes)
    return codes


def scores(guesses: Letters, answers: Letters, probabilities: Floats) -> tuple[Floats, Floats]:
    """For each guess: the entropy of its partition, and the probability of its heaviest part."""
    engine, threads = backend.current(), backend.thread_count()
    bits, largest = np.empty(len(guesses)), np.empty(len(guesses))
    step = max(1, _PATTERNS_BETWEEN_REPORTS // len(answers))
    for first in range(0, len(guesses), step):
        check_cancelled()
        rows = slice(first, first + step)
        if engine == backend.PYTHON:
            bits[rows], largest[rows] = reference.scores(guesses[rows], answers, probabilities)
        else:
            backend.native().fill_scores(
                engine, guesses[rows], answers, probabilities, threads, bits[rows], largest[rows]
            )
        if step < len(guesses):
            progress.report("Scoring guesses", min(first + step, len(guesses)), len(guesses))
    return np.maximum(bits, 0), largest


def reaches(guesses: Letters, answers: Letters, probabilities: Floats) -> Floats:
    """For each guess: the best chance that it, or the guess after it, is the answer."""
    order = np.argsort(-probabilities, kind="stable")
    engine, likeliest_first = backend.current(), (answers[order], probabilities[order])
    if engine == backend.PYTHON:
        return reference.reaches(guesses, *likeliest_first)
    out = np.empty(len(guesses))
    backend.native().fill_reaches(engine, guesses, *likeliest_first, backend.thread_count(), out)
    return out


def parts(guesses: Letters, answers: Letters, weights: Floats) -> Floats:
    """A row for each guess: the weight of each of its parts, padded with zeros."""
    engine, width = backend.current(), min(len(answers), 3 ** guesses.shape[1])
    if (cells := len(guesses) * width) > MOST_PARTS:
        raise InputError(
            f"a table of parts takes up to {MOST_PARTS:,} cells, and this position needs "
            f"{cells:,}; use shorter lists, or add a clue"
        )
    out = np.zeros((len(guesses), width))
    if engine == backend.PYTHON:
        return out[:, : reference.fill_parts(guesses, answers, weights, out)]
    threads = backend.thread_count()
    return out[:, : backend.native().fill_parts(engine, guesses, answers, weights, threads, out)]
