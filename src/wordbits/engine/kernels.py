"""Pattern rows and partition scores, on whichever engine is current."""

import numpy as np

from wordbits import progress
from wordbits.engine import backend, reference
from wordbits.engine.reference import Codes
from wordbits.words.lexicon import Floats, Letters

_PATTERNS_BETWEEN_REPORTS = 50_000_000  # also bounds the wait after Ctrl-C


def patterns(guesses: Letters, answers: Letters) -> Codes:
    """The code of each guess's pattern (rows) against each answer (columns)."""
    engine = backend.current()
    if engine == backend.PYTHON:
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
