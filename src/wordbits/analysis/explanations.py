"""Shows where a guess's bits come from."""

import math
from dataclasses import dataclass

from wordbits.analysis.hints import likeliest
from wordbits.game.patterns import Pattern
from wordbits.state.drawable import Tabular
from wordbits.state.position import Position


@dataclass(frozen=True)
class Part:
    pattern: Pattern
    count: int
    probability: float
    bits: float  # received if this pattern comes up
    examples: tuple[str, ...]  # its likeliest words


@dataclass(frozen=True, repr=False)
class Explanation(Tabular):
    word: str
    candidates: int
    bits_left: float  # before the guess
    bits: float
    patterns: tuple[Part, ...]  # likeliest first


def explain(position: Position, guess: str, examples: int = 12) -> Explanation:
    """Every pattern that the guess can get, with its probability, its bits and some words."""
    word, weight = position.legal_guess(guess), position.weight
    parts = [
        Part(
            pattern,
            len(part.candidate_ids),
            part.weight / weight,
            abs(math.log2(part.weight) - math.log2(weight)),
            tuple(likely.word for likely in likeliest(part, examples)),
        )
        for pattern, part in position.partition(word).items()
    ]
    parts.sort(key=lambda part: -part.probability)
    bits = sum(part.probability * part.bits for part in parts)
    return Explanation(word, len(position.candidate_ids), position.bits_left, bits, tuple(parts))
