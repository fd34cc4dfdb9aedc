"""What other people's grids say about the answer, though they show no letter.

The model of a friend is in docs/real-games.md. benchmarks/friends.py measures it.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from wordbits.engine import kernels
from wordbits.errors import InputError
from wordbits.game.patterns import GREEN, GREY, Pattern
from wordbits.priors.familiar import familiar
from wordbits.words.lexicon import Floats, Lexicon

Grid = Sequence[Pattern]

# The first three were chosen on simulated players.
OPENER_TASTE = 4.0  # for words whose letters are common, and all different
CLOSING_IN = 1.3  # the odds by which each later row favours a tile that is a step nearer green
STRAYING = 0.15  # the chance that a row sets aside what the earlier ones showed
_ANY_WORD = 0.03  # the chance that a guess is a word that the model lacks
_FALSE_GRID = 0.02
_LEAST_ODDS = 2.0**-60  # against the likeliest answer, however many grids there are
_LONGEST_WORDS = 6  # the table has 3^length cells for each word
_MOST_CELLS, _CELLS_AT_ONCE = 50_000_000, 1 << 20


def likelihood(lexicon: Lexicon, weights: Floats, grids: Sequence[Grid]) -> Floats:
    """For each allowed word, how well it explains the grids as their answer. None gets zero."""
    if lexicon.length > _LONGEST_WORDS:
        raise InputError(f"friends' grids are read for words of up to {_LONGEST_WORDS} letters")
    logs = np.zeros(len(lexicon))
    for grid in grids:
        chances = _chance_of_grid(lexicon, grid)
        logs += np.log(chances / np.average(chances, weights=weights) + _FALSE_GRID)
    return np.asarray(np.exp(logs - logs.max()).clip(_LEAST_ODDS))


def _chance_of_grid(lexicon: Lexicon, grid: Grid) -> Floats:
    opening, later = _pattern_chances(lexicon)
    colours = np.indices((3,) * lexicon.length).reshape(lexicon.length, -1).T
    chances: Floats = opening[grid[0].code].astype(np.float64)
    greens, shown = np.zeros(lexicon.length, dtype=np.bool_), 0
    for turn, (before, row) in enumerate(pairwise(grid), 1):
        greens |= np.array(list(before)) == GREEN
        shown = max(shown, lexicon.length - before.count(GREY))
        keeps = (colours[:, greens] == 2).all(axis=1) & ((colours > 0).sum(axis=1) >= shown)
        odds = keeps * CLOSING_IN ** (min(turn, 3) * colours.sum(axis=1))
        total = np.einsum("p,pa", odds[keeps].astype(np.float32), later[keeps])
        following = odds[row.code] * later[row.code] / total
        chances *= (1 - STRAYING) * following + STRAYING * later[row.code]
        chances /= chances.max()
    return chances


@lru_cache(maxsize=1)
def _pattern_chances(lexicon: Lexicon) -> NDArray[np.float32]:
    """For an opener and for a later guess: the chance of each pattern, against each answer."""
    known = lexicon.letters[familiar(lexicon)]
    guesses = known[:: 1 + len(known) * len(lexicon) // _MOST_CELLS]
    holds = (guesses[:, :, None] == np.arange(len(lexicon.signs))).any(axis=1)
    appeal = np.exp(OPENER_TASTE * (holds * holds.mean(axis=0)).sum(axis=1))
    kinds = 3**lexicon.length
    chances = np.empty((2, kinds, len(lexicon)), dtype=np.float32)
    step = max(1, _CELLS_AT_ONCE // len(guesses))
    for first in range(0, len(lexicon), step):
        codes = kernels.patterns(guesses, lexicon.letters[first : first + step])
        count = codes.shape[1]
        cells = (codes.astype(np.intp) * count + np.arange(count)).ravel()
        openers = np.bincount(cells, np.repeat(appeal / appeal.sum(), count), kinds * count)
        others = np.bincount(cells, minlength=kinds * count) / len(guesses)
        chances[:, :, first : first + step] = np.reshape([openers, others], (2, kinds, count))
    chances[:, -1] = 1 / len(guesses)  # in the end a friend tries the answer, however rare
    chances += _ANY_WORD * chances.mean(axis=2, keepdims=True) + 1e-9
    return chances
