"""When no word fits the clues, finds the colours that were most likely entered wrongly."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordbits.engine import kernels
from wordbits.errors import InputError
from wordbits.game.clues import Clue
from wordbits.game.patterns import COLOUR_NAMES, Pattern, pattern_from_code
from wordbits.words.lexicon import Floats, Lexicon

_MOST_SLIPS = 5
_LEAST_ODDS = 1e-4  # against the likeliest slip
_CHANCE_OF_A_SLIP = 0.002  # against a tile entered rightly
_WEIGHT_OF_ANY_WORD = 1e-4  # against the likeliest, so that no allowed word is ruled out


@dataclass(frozen=True)
class Slip:
    row: int  # from 1
    tiles: tuple[int, ...]  # from 1
    word: str
    pattern: Pattern  # as mended

    def __str__(self) -> str:
        changes = ", ".join(
            f"tile {tile} {COLOUR_NAMES[self.pattern[tile - 1]]}" for tile in self.tiles
        )
        return f"{self.word}:{self.pattern} (row {self.row}, {changes})"


class ContradictionError(InputError):
    """No allowed word fits the clues. `slips` holds the likely mends, likeliest first."""

    def __init__(self, clues: Sequence[Clue], slips: Sequence[Slip]) -> None:
        mends = "; ".join(map(str, slips))
        advice = f"did you mean {mends}?" if slips else "check the words and their colours"
        super().__init__(f"no allowed word fits {' '.join(map(str, clues))}; {advice}")
        self.slips = tuple(slips)
        self.board = 1  # the one that the clues are from


def likely_slips(lexicon: Lexicon, weights: Floats, clues: Sequence[Clue]) -> list[Slip]:
    """The changes to one row that let some word fit, weighed by those words and by their size."""
    codes = kernels.patterns(lexicon.encode([clue.word for clue in clues]), lexicon.letters)
    wrong = codes != [[clue.pattern.code] for clue in clues]
    weights = weights / weights.max() + _WEIGHT_OF_ANY_WORD
    one_row_wrong, found = wrong.sum(axis=0) == 1, []
    for row, clue in enumerate(clues):
        fitting = wrong[row] & one_row_wrong
        mass = np.bincount(codes[row, fitting], weights[fitting])
        for code in np.flatnonzero(mass).tolist():
            pattern = pattern_from_code(code, lexicon.length)
            tiles = tuple(i + 1 for i in range(len(pattern)) if pattern[i] != clue.pattern[i])
            if not (pattern.is_win and row + 1 < len(clues)):
                slip = Slip(row + 1, tiles, clue.word, pattern)
                found.append((mass[code] * _CHANCE_OF_A_SLIP ** _size(slip, clue), slip))
    found = sorted(found, key=lambda pair: -pair[0])[:_MOST_SLIPS]
    return [slip for odds, slip in found if odds > _LEAST_ODDS * found[0][0]]


def _size(slip: Slip, clue: Clue) -> int:
    """Colouring the wrong copy of a letter is one slip, though it changes two tiles."""
    same_colours = sorted(slip.pattern) == sorted(clue.pattern)
    one_letter = len({slip.word[tile - 1] for tile in slip.tiles}) == 1
    return 1 if same_colours and one_letter else len(slip.tiles)
