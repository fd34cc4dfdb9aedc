"""The curve from bits left to guesses left, beside the games that it is meant to describe."""

from dataclasses import dataclass

import numpy as np

from wordbits.benches.bench import bench
from wordbits.game.patterns import pattern_of
from wordbits.positions.position import Position
from wordbits.questions.settings import EngineSettings, GameSettings
from wordbits.strategies.cost_curve import guesses_needed
from wordbits.words.lexicon import Floats

_BANDS_A_BIT = 4


@dataclass(frozen=True)
class Band:
    """The turns that began with about so many bits left."""

    bits: float
    fitted: float  # the curve's guesses
    counts: tuple[int, ...]  # how many of them needed one more guess, two, and so on
    mean: float | None


@dataclass(frozen=True)
class Curve:
    """The turns of some games, in bands of bits."""

    games: int
    turns: int
    bands: tuple[Band, ...]


def turns_played(position: Position) -> tuple[Floats, Floats]:
    """In the games of `entropy`: the bits left before each turn, and the guesses that followed."""
    turns: list[tuple[float, int]] = []

    def follow(now: Position, lines: list[tuple[str, ...]]) -> None:
        turns.extend((now.bits_left, len(line)) for line in lines)
        rests: dict[str, list[tuple[str, ...]]] = {}
        for line in lines:
            if len(line) > 1:
                rests.setdefault(pattern_of(line[0], line[-1]), []).append(line[1:])
        for pattern, rest in rests.items():
            follow(now.after(lines[0][0], pattern), rest)

    follow(position, list(bench(position, "entropy").lines.values()))
    bits, guesses = np.array(turns).T
    return bits, guesses


def respond(game: GameSettings, _: EngineSettings) -> Curve:
    """From the games of `entropy` in the position."""
    bits, guesses = turns_played(game.position)
    band_of, bands = (bits * _BANDS_A_BIT).round(), []
    for band in range(int(band_of.max()) + 1):
        needed, middle = guesses[band_of == band].astype(int), band / _BANDS_A_BIT
        counts = tuple(np.bincount(needed)[1:].tolist())
        fitted = float(guesses_needed(np.array(middle)))
        bands.append(Band(middle, fitted, counts, float(needed.mean()) if counts else None))
    return Curve(int((guesses == 1).sum()), len(bits), tuple(bands))
