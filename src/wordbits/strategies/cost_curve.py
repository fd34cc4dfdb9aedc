"""How many guesses some bits of uncertainty cost. scripts/fit_cost_curve.py fits the curve."""

import json
from functools import cache
from pathlib import Path

import numpy as np

from wordbits.words.lexicon import Floats

COEFFICIENTS_FILE = Path(__file__).with_name("cost_curve.json")


def terms(bits: Floats) -> tuple[Floats, ...]:
    """The chance of missing among 2^bits equal words, and the bits. Both are 0 at 0 bits."""
    return 1 - np.exp2(-bits), bits


@cache
def _coefficients() -> list[float]:
    return list(json.loads(COEFFICIENTS_FILE.read_text())["coefficients"])


def guesses_needed(bits: Floats) -> Floats:
    """f(bits): the expected number of guesses still to make, the winning one included."""
    weighted = (c * term for c, term in zip(_coefficients(), terms(bits), strict=True))
    return sum(weighted, start=np.ones(np.shape(bits)))
