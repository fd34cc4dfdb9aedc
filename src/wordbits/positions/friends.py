"""What other people's grids say about the answer, though they show no letter.

A friend is one of the players of priors/players.py. docs/players.md has the steps.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from wordbits.engine import kernels
from wordbits.errors import InputError
from wordbits.game.patterns import GREEN, GREY, Pattern
from wordbits.priors.players import Coefficients, Players, appeal, fitted_players, vocabulary
from wordbits.words.lexicon import Floats, Indices, Lexicon

Grid = Sequence[Pattern]

Table = NDArray[np.float32]  # for an opener and a later guess: each pattern's chance, by answer

_ANY_WORD = 0.03  # the chance that a guess is a word that the model lacks
_FALSE_GRID = 0.02
_LEAST_ODDS = 2.0**-60  # against the likeliest answer, however many grids there are
_LONGEST_WORDS = 6  # the table has 3^length cells for each word
_MOST_CELLS, _CELLS_AT_ONCE = 80_000_000, 1 << 20


def likelihood(lexicon: Lexicon, weights: Floats, grids: Sequence[Grid]) -> Floats:
    """For each allowed word, how well it explains the grids as their answer. None gets zero."""
    if lexicon.length > _LONGEST_WORDS:
        raise InputError(f"friends' grids are read for words of up to {_LONGEST_WORDS} letters")
    players, logs = fitted_players(), np.zeros(len(lexicon))
    for grid in grids:
        logs += log_odds(_fitted_table(lexicon), players.colours, weights, grid)
    return np.asarray(np.exp(logs - logs.max()).clip(_LEAST_ODDS))


def log_odds(table: Table, colours: Coefficients, weights: Floats, grid: Grid) -> Floats:
    """How much one grid favours each of the table's answers, which have these `weights`."""
    opening, later = table
    logs = np.log(opening[grid[0].code], dtype=np.float64)
    for row, odds in zip(grid[1:], _closing_in(grid, colours), strict=True):
        total = np.einsum("p,pa", odds.astype(np.float32), later)
        logs += np.log(later[row.code] / total)
    # The rows are not as independent as this takes them to be, so they are trusted only so far.
    chances = np.exp(colours["trust"] * (logs - logs.max()))
    return np.asarray(np.log(chances / np.average(chances, weights=weights) + _FALSE_GRID))


def _closing_in(grid: Grid, colours: Coefficients) -> Iterator[Floats]:
    """For each row after the first: how far each pattern is favoured over that of just any word.

    It stands in for choosing a word that fits the earlier rows, whose letters are not known.
    """
    tiles = _tiles(len(grid[0]))
    greens, shown = np.zeros(len(grid[0]), dtype=np.bool_), 0
    for turn, (before, _) in enumerate(pairwise(grid), 1):
        greens |= np.array(list(before)) == GREEN
        shown = max(shown, len(before) - before.count(GREY))
        lost_greens = (tiles[:, greens] < 2).sum(axis=1)
        lost_letters = np.maximum(shown - (tiles > 0).sum(axis=1), 0)
        steps = tiles[:, ~greens].sum(axis=1)
        logs = (
            colours["green_dropped"] * lost_greens
            + colours["letter_dropped"] * lost_letters
            + (colours["step"] + colours["step_per_turn"] * min(turn, 4)) * steps
        )
        logs[-1] += colours["win"]
        yield np.exp(logs - logs.max())


@cache
def _tiles(length: int) -> Indices:
    return np.indices((3,) * length).reshape(length, -1).T


@lru_cache(maxsize=1)
def _fitted_table(lexicon: Lexicon) -> Table:
    return pattern_table(lexicon, fitted_players(), np.arange(len(lexicon)))


def pattern_table(lexicon: Lexicon, players: Players, answers: Indices) -> Table:
    """From the words that these players think of."""
    known = vocabulary(lexicon)
    known = known[:: 1 + len(known) * len(lexicon) // _MOST_CELLS]
    # After the opener, the clues choose most of a word's letters, and leave less to taste.
    later = appeal(lexicon, players.later) ** players.colours["taste"]
    tastes = appeal(lexicon, players.opener)[known], later[known]
    kinds, step = 3**lexicon.length, max(1, _CELLS_AT_ONCE // len(known))
    table = np.empty((2, kinds, len(answers)), dtype=np.float32)
    for first in range(0, len(answers), step):
        some = lexicon.letters[answers[first : first + step]]
        codes = kernels.patterns(lexicon.letters[known], some)
        cells = (codes.astype(np.intp) * len(some) + np.arange(len(some))).ravel()
        for turn, odds in enumerate(tastes):
            sums = np.bincount(cells, np.repeat(odds / odds.sum(), len(some)), kinds * len(some))
            table[turn, :, first : first + step] = sums.reshape(kinds, -1)
    table[1, -1] = 1 / len(known)  # in the end a friend tries the answer, however rare
    table += _ANY_WORD * table.mean(axis=2, keepdims=True) + 1e-9
    return table
