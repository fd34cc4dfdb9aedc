"""Finds the colours that were most likely entered wrongly."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from wordbits.engine import kernels
from wordbits.errors import IllegalGuessError, InputError
from wordbits.game.clues import Clue
from wordbits.game.patterns import Pattern, pattern_from_code
from wordbits.game.rules import Rules
from wordbits.game.variants import WORDLE_COLOURS, Colours, colours_of
from wordbits.words.lexicon import Floats, Lexicon

_MOST_SLIPS = 5
_LEAST_ODDS = 1e-4  # against the likeliest slip
_CHANCE_OF_A_SLIP = 0.002  # against a tile entered rightly
_WEIGHT_OF_ANY_WORD = 1e-4  # against the likeliest, so that no allowed word is ruled out


@dataclass(frozen=True)
class Slip:
    """A row that may have been coloured wrongly."""

    row: int  # from 1
    tiles: tuple[int, ...]  # from 1
    word: str
    pattern: Pattern  # as mended
    colours: Colours = field(
        default=WORDLE_COLOURS, kw_only=True, repr=False, metadata={"json": None}
    )

    def __str__(self) -> str:
        changes = ", ".join(
            f"tile {tile} {self.colours[int(self.pattern[tile - 1])].name}" for tile in self.tiles
        )
        return f"{self.word}:{self.pattern} (row {self.row}, {changes})"


def slip_to(lexicon: Lexicon, row: int, clue: Clue, pattern: Pattern) -> Slip:
    """The one that, once mended, gives the row this pattern."""
    tiles = tuple(i + 1 for i in range(len(pattern)) if pattern[i] != clue.pattern[i])
    return Slip(row, tiles, clue.word, pattern, colours=colours_of(lexicon.name))


@dataclass(frozen=True)
class Suspicion(Slip):
    """A slip that is a likelier story than the clues as they stand."""

    board: int  # from 1
    answer: str  # the likeliest one, if this slip was made
    odds: float  # that it was, against the clues being right


class ClueError(InputError):
    """The clues cannot all be right. `slips` holds the likely mends, likeliest first."""

    def __init__(self, cause: str, slips: Sequence[Slip]) -> None:
        mends = "; ".join(map(str, slips))
        advice = f"did you mean {mends}?" if slips else "check the words and their colours"
        super().__init__(f"{cause}; {advice}")
        self.slips = tuple(slips)
        self.board = 1  # the one that the clues are from


class ContradictionError(ClueError):
    """No allowed word fits all the clues."""

    def __init__(self, clues: Sequence[Clue], slips: Sequence[Slip]) -> None:
        super().__init__(f"no allowed word fits {' '.join(map(str, clues))}", slips)


class HardModeError(ClueError, IllegalGuessError):
    """A guess that an earlier `row` forbids. If the game took it, that row is the one in doubt."""

    def __init__(
        self, clue: Clue, row: int, objection: str, slips: Sequence[Slip], breach: str
    ) -> None:
        super().__init__(breach, slips)
        self.breach = breach
        self.row, self.word, self.objection = row, clue.word, objection


def likely_slips(
    lexicon: Lexicon, weights: Floats, rules: Rules, clues: Sequence[Clue]
) -> list[Slip]:
    """For clues that cannot all be right: the likeliest mends, in order."""
    found = _weighed_slips(lexicon, weights, rules, clues)
    return [slip for weight, slip, _ in found if weight > _LEAST_ODDS * found[0][0]]


def suspicions(
    lexicon: Lexicon, weights: Floats, rules: Rules, clues: Sequence[Clue], board: int
) -> list[Suspicion]:
    """For clues that some word fits: the slips that would explain them better."""
    return [
        Suspicion(**vars(slip), board=board, answer=answer, odds=odds)
        for odds, slip, answer in _weighed_slips(lexicon, weights, rules, clues, least_odds=1)
    ]


def _weighed_slips(
    lexicon: Lexicon, weights: Floats, rules: Rules, clues: Sequence[Clue], least_odds: float = 0
) -> list[tuple[float, Slip, str]]:
    """The likeliest changes to one row, each with its odds and the heaviest word that it lets fit.

    The odds are its own chance times the weight of those words, over that of any that fit now.
    """
    codes = kernels.patterns(lexicon.encode([clue.word for clue in clues]), lexicon.letters)
    wrong = codes != [[clue.pattern.code] for clue in clues]
    weights = weights / weights.max() + _WEIGHT_OF_ANY_WORD
    rows_wrong, found = wrong.sum(axis=0), []
    weights /= weights[rows_wrong == 0].sum() or 1
    for row, clue in enumerate(clues):
        ids = np.flatnonzero(wrong[row] & (rows_wrong == 1))
        mass = np.bincount(codes[row, ids], weights[ids])
        for code in np.flatnonzero(mass * _CHANCE_OF_A_SLIP > least_odds).tolist():
            pattern = pattern_from_code(code, lexicon.length)
            slip = slip_to(lexicon, row + 1, clue, pattern)
            found.append((float(mass[code]) * _CHANCE_OF_A_SLIP ** _size(slip, clue), slip, ids))
    likeliest = []
    for weight, slip, ids in sorted(found, key=lambda one: -one[0]):
        if weight > least_odds and _is_playable(slip, rules, clues):
            fitting = ids[codes[slip.row - 1, ids] == slip.pattern.code]
            answer = lexicon.words[fitting[weights[fitting].argmax()]]
            likeliest.append((weight, slip, lexicon.masked(answer)))
        if len(likeliest) == _MOST_SLIPS:
            break
    return likeliest


def _is_playable(slip: Slip, rules: Rules, clues: Sequence[Clue]) -> bool:
    """Whether the game would have taken every guess, had it shown the mended row."""
    mended = [*clues[: slip.row - 1], Clue(slip.word, slip.pattern), *clues[slip.row :]]
    return not any(
        mended[i - 1].pattern.is_win or rules.objection(mended[i].word, mended[:i])
        for i in range(1, len(mended))
    )


def _size(slip: Slip, clue: Clue) -> int:
    """Colouring the wrong copy of a letter is one slip, though it changes two tiles."""
    same_colours = sorted(slip.pattern) == sorted(clue.pattern)
    one_letter = len({clue.letters[tile - 1] for tile in slip.tiles}) == 1
    return 1 if same_colours and one_letter else len(slip.tiles)
