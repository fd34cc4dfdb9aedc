"""The guesses that several boards will take after a guess, one or two guesses deep.

Each different answer takes one guess. The model is of the other guesses, which win nothing.
scripts/fit_boards.py fits it.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, reduce
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from wordbits.engine import kernels
from wordbits.positions.boards import Boards
from wordbits.positions.position import Position
from wordbits.strategies.base import Scores, score_guesses, score_words
from wordbits.strategies.expected import estimate_guesses
from wordbits.words.lexicon import Floats, Indices, Letters

COEFFICIENTS_FILE = Path(__file__).with_name("board_model.json")
_KNOTS = (0, 0.5, 1, 2, 3.5, np.inf)  # in the bits that are left; each stretch has its own cost
_SOLVED, _CELLS_AT_ONCE = -1, 30_000
OUTCOMES = 300  # the joint outcomes of a guess that stand for them all


class Prospects(NamedTuple):
    """What each of some guesses does for one board."""

    win: Floats
    beyond: Floats  # the chance that neither this guess nor the best next one wins
    bits_left: Floats


def board_scores(boards: Boards, guess_ids: Indices) -> list[Scores]:
    """One for each open board. Boards that are still the same position are scored once."""
    scores = {board: score_guesses(board, guess_ids) for board in set(boards.open)}
    return [scores[board] for board in boards.open]


def prospects(scores: Scores, guesses: Letters | None = None) -> Prospects:
    """`guesses` are those that were scored, if they may not be in the lexicon."""
    board, letters = scores.position, scores.position.lexicon.letters
    guesses = letters[scores.guess_ids] if guesses is None else guesses
    reach = kernels.reaches(guesses, letters[board.candidate_ids], board.probabilities)
    return Prospects(scores.win, (1 - reach).clip(0), (board.bits_left - scores.bits).clip(0))


def estimate(scores: Sequence[Scores], guesses: Letters | None = None) -> Floats:
    """The guesses to go, counting this one, from a guess's scores on each open board."""
    if len(scores) == 1:
        return estimate_guesses(scores[0])
    each = {one.position: one for one in scores}
    known = {board: prospects(one, guesses) for board, one in each.items()}
    boards = [one.position for one in scores]
    return different_answers(boards) + misses([known[board] for board in boards])


def estimate_words(boards: Boards, words: Sequence[str]) -> Floats:
    """`estimate`, for a few words that need not be in the lexicon."""
    scores = [score_words(board, words) for board in boards.open]
    return estimate(scores, boards.first.lexicon.encode(words))


def different_answers(boards: Sequence[Position]) -> float:
    """How many to expect. Boards that are alike may have the same one."""
    return sum(float((1 - (1 - x.probabilities) ** n).sum()) for x, n in Counter(boards).items())


def terms(boards: Sequence[Prospects]) -> list[Floats]:
    """The chance that this guess wins nothing, and then what the model weighs. Each is 0 if every
    answer is known after this guess."""
    now = reduce(np.multiply, (1 - one.win for one in boards))
    doubt = reduce(np.add, (one.beyond * one.beyond * one.beyond for one in boards)) / len(boards)
    left = reduce(np.add, (one.bits_left for one in boards)) / len(boards)
    return [now, doubt, *(left.clip(low, high) - low for low, high in pairwise(_KNOTS))]


def misses(boards: Sequence[Prospects]) -> Floats:
    """The guesses that will win nothing, counting this one."""
    now, *later = terms(boards)
    return sum((c * x for c, x in zip(_coefficients(len(boards)), later, strict=True) if c), now)


@cache
def _coefficients(boards: int) -> list[float]:
    fits = json.loads(COEFFICIENTS_FILE.read_text())
    counts = list(map(int, fits))
    return [float(np.interp(boards, counts, column)) for column in zip(*fits.values(), strict=True)]


def two_deep(boards: Boards, guess: str, follow_ups: Indices, outcomes: int = OUTCOMES) -> float:
    """This guess, and the mean over its outcomes of `estimate` for the best follow-up."""
    sample = zip(boards.open, _even_sample(len(boards.open), outcomes), strict=True)
    numbers: dict[Position, int] = {}  # of the parts that are still open
    drawn = [_parts_at(board, guess, quantiles, numbers) for board, quantiles in sample]
    parts = list(numbers)
    scores = [score_guesses(part, follow_ups) for part in parts]
    table = np.array(list(map(prospects, scores)), dtype=np.float32)
    by_size = defaultdict(list)
    for outcome in zip(*drawn, strict=True):
        still_open = [number for number in outcome if number != _SOLVED]
        by_size[len(still_open)].append(still_open)
    total = sum(estimate_guesses(scores[number]).min() for (number,) in by_size.pop(1, []))
    by_size.pop(0, None)
    for some in by_size.values():
        twinned = (x for x in some if len(set(x)) < len(x))
        total += sum(map(len, some))
        total += sum(different_answers([parts[i] for i in x]) - len(x) for x in twinned)
        step = max(1, _CELLS_AT_ONCE // len(follow_ups))
        for batch in (np.array(some[at : at + step]).T for at in range(0, len(some), step)):
            each = [Prospects(*table[column].swapaxes(0, 1)) for column in batch]
            total += misses(each).min(axis=1).sum(dtype=np.float64)
    return float(1 + total / outcomes)


def _even_sample(dimensions: int, count: int) -> Floats:
    """Points that fill the unit cube more evenly than random ones: multiples of irrationals."""
    steps = 2 ** (np.arange(1, dimensions + 1) / (dimensions + 1))
    return np.outer(steps, np.arange(count) + 0.5) % 1


def _parts_at(
    board: Position, guess: str, quantiles: Floats, numbers: dict[Position, int]
) -> list[int]:
    """The number of the guess's part that each quantile falls in. New parts join `numbers`."""
    parts = sorted(board.partition(guess).values(), key=lambda part: (part.solved, -part.weight))
    edges = np.cumsum([part.weight for part in parts])
    drawn = np.searchsorted(edges, quantiles * edges[-1]).tolist()
    met = {
        i: _SOLVED if parts[i].solved else numbers.setdefault(parts[i], len(numbers))
        for i in set(drawn)
    }
    return [met[i] for i in drawn]
