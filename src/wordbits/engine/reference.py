"""The NumPy twins of the native kernels: their specification, and their stand-in."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from wordbits.words.lexicon import Floats, Letters

Codes = NDArray[np.uint16 | np.uint32]
LONGEST_IN_16_BITS = 10  # letters

_CELLS_AT_ONCE = 1 << 20  # keeps the temporaries small
_MOST_FACTS = 11  # two words that differ in more are told apart by nearly every guess


def patterns(guesses: Letters, answers: Letters) -> Codes:
    """The code of each guess's pattern (rows) against each answer (columns)."""
    return paired_patterns(guesses.T[:, :, None], answers.T)


def paired_patterns(guesses: Letters, answers: Letters) -> Codes:
    """Each word's letters lie along the first axis. The other axes are broadcast."""
    length = len(guesses)
    green = [guesses[i] == answers[i] for i in range(length)]
    codes = np.zeros(green[0].shape, dtype=np.uint16 if length <= LONGEST_IN_16_BITS else np.uint32)
    for i in range(length):
        letter = guesses[i]
        unmatched = np.zeros(codes.shape, dtype=np.int8)
        for j in range(length):
            unmatched += (letter == answers[j]) & ~green[j]
        for j in range(i):
            unmatched -= (letter == guesses[j]) & ~green[j]
        codes = 3 * codes + green[i] + (green[i] | (unmatched > 0))
    return codes


def scores(guesses: Letters, answers: Letters, probabilities: Floats) -> tuple[Floats, Floats]:
    """For each guess: the entropy of its partition, and the probability of its heaviest part."""
    bins = 3 ** guesses.shape[1]
    step = max(1, _CELLS_AT_ONCE // max(len(answers), bins))
    bits, largest = np.empty(len(guesses)), np.empty(len(guesses))
    for first in range(0, len(guesses), step):
        codes = patterns(guesses[first : first + step], answers)
        rows = len(codes)
        cells = (codes + bins * np.arange(rows)[:, None]).ravel()
        mass = np.bincount(cells, np.tile(probabilities, rows), rows * bins).reshape(rows, bins)
        logs = np.log2(mass, out=np.zeros(mass.shape), where=mass > 0)
        bits[first : first + step] = -(mass * logs).sum(axis=1)
        largest[first : first + step] = mass.max(axis=1)
    return bits, largest


def first_in_part(codes: Codes) -> NDArray[np.bool_]:
    """For each cell, whether no earlier one in its row has the same code."""
    order, is_first = np.argsort(codes, axis=1, kind="stable"), np.ones(codes.shape, np.bool_)
    rising = np.take_along_axis(codes, order, axis=1)
    np.put_along_axis(is_first, order[:, 1:], rising[:, 1:] != rising[:, :-1], axis=1)
    return is_first


def near_clashes(guesses: Letters, answers: Letters) -> NDArray[np.intp]:
    """For each guess: how many answers get the pattern of one of their nearest earlier answers.

    The other answers are a ceiling on its number of parts.
    """
    words, codes = answers.tolist(), patterns(guesses, answers)
    copies = [{(x, word[:i].count(x)) for i, x in enumerate(word)} for word in words]
    sketches = [{31 - x % 4 if earlier else x % 32 for x, earlier in one} for one in copies]

    def distance(a: int, b: int) -> int:
        return len(sketches[a] ^ sketches[b]) + int((answers[a] != answers[b]).sum())

    def facts_lacked(a: int, b: int) -> int:
        moved = (x != y and x in words[b] for x, y in zip(words[a], words[b], strict=True))
        return len(copies[a] - copies[b]) + sum(moved)

    clashes = np.zeros(len(guesses), dtype=np.intp)
    for word in range(len(words)):
        near = sorted(range(word), key=partial(distance, word))[: 3 + len(words) // 16]
        near = [x for x in near if facts_lacked(word, x) + facts_lacked(x, word) <= _MOST_FACTS]
        clashes += (codes[:, near] == codes[:, [word]]).any(axis=1)
    return clashes


def reaches(guesses: Letters, answers: Letters, probabilities: Floats) -> Floats:
    """For each guess: the sum, over its parts, of the probability of the part's first answer."""
    step = max(1, _CELLS_AT_ONCE // len(answers))
    slices = (guesses[first : first + step] for first in range(0, len(guesses), step))
    return np.concatenate([first_in_part(patterns(x, answers)) @ probabilities for x in slices])


def fill_parts(guesses: Letters, answers: Letters, weights: Floats, out: Floats) -> int:
    """Adds each part's weight to its guess's row, in the order of the parts' first words.

    Returns the most parts that any guess has.
    """
    count, bins, most = len(answers), 3 ** guesses.shape[1], 0
    step = max(1, _CELLS_AT_ONCE // max(count, bins))
    for first in range(0, len(guesses), step):
        codes = patterns(guesses[first : first + step], answers)
        rows, heads = np.arange(len(codes))[:, None], np.full((len(codes), bins), count)
        np.minimum.at(heads, (rows, codes), np.arange(count))
        head = heads[rows, codes]
        columns = (head == np.arange(count)).cumsum(axis=1)[rows, head] - 1
        np.add.at(out, (first + rows, columns), weights)
        most = max(most, int(columns.max()) + 1)
    return most


def obeys(words: Letters, guess: Letters, code: int) -> NDArray[np.bool_]:
    """Which words hard mode allows after this clue."""
    colours = code // 3 ** np.arange(len(guess))[::-1] % 3
    allowed = (words[:, colours == 2] == guess[colours == 2]).all(axis=1)
    shown = guess[colours > 0].tolist()
    for letter in set(shown):
        allowed &= (words == letter).sum(axis=1) >= shown.count(letter)
    return np.asarray(allowed)


def fits(words: Letters, guess: Letters, code: int) -> NDArray[np.bool_]:
    """Which words strict mode allows after this clue."""
    return np.asarray(patterns(guess[None], words)[0] == code)
