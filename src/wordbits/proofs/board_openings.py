"""Ranks fixed openings of one, two or three words for several boards, by estimates."""

from functools import partial
from itertools import combinations
from typing import NamedTuple

import numpy as np

from wordbits import progress
from wordbits.engine import kernels
from wordbits.engine.workers import spread
from wordbits.errors import InputError, check_top
from wordbits.positions.boards import Boards
from wordbits.positions.given_words import listed_guess
from wordbits.positions.position import Position, group_by_code
from wordbits.proofs.openers import Opener, Openers
from wordbits.strategies.board_estimates import Prospects, different_answers, misses
from wordbits.strategies.boards import rank_boards
from wordbits.strategies.optimal import Optimal
from wordbits.words.lexicon import Floats, Indices

_BEAM = 24  # openings of each size that are given one word more


class _Opening(NamedTuple):
    """Openings sort from best to worst."""

    mean: float
    words: tuple[int, ...]
    bits_left: float


def board_openings(boards: Boards, size: int, top: int, first: str | None = None) -> Openers:
    """The words are played whatever the colours, and then the hints. With a `first` word, each
    opening starts with it.

    The best openings get one word more; then each word of the best is swapped for every other,
    for as long as that finds better ones.
    """
    check_top(top)
    position, words = boards.first, boards.first.lexicon.words
    if len(set(boards.positions)) > 1 or boards.guesses:
        raise InputError("openings for several boards are ranked from the start; give no clues")
    if size > position.guesses_left - len(boards.open):
        raise InputError(f"the limit leaves no room for {size} fixed words")
    ranker = _Ranker(boards, max(_BEAM, top))
    fixed = (position.lexicon.index(listed_guess(position, first)),) if first else ()
    best = ranker.extend(
        [()], position.lexicon.indices([words[x] for x in fixed]) if fixed else None
    )
    for _ in range(size - 1):
        best = ranker.extend([one.words for one in best])
    while size > 1:
        rests = (x for one in best[:top] for x in combinations(one.words, size - 1))
        if not (more := ranker.extend([x for x in rests if x[: len(fixed)] == fixed])):
            break
        best = _best_of(best + more, len(best))
    if size == 1 and not first:  # as the hints have them
        alone = {x.words[0]: x.bits_left for x in ranker.after((), position.pool_ids, len(words))}
        chosen = ((x, position.lexicon.index(x.word)) for x in rank_boards(boards, Optimal(), top))
        best = [_Opening(x.expected_guesses or 0, (i,), alone[i]) for x, i in chosen]
    rows = (
        Opener(
            ",".join(words[i] for i in x.words),
            position.bits_left - x.bits_left,
            x.bits_left,
            x.mean,
        )
        for x in best[:top]
    )
    return Openers(
        "estimate", position.bits_left, ranker.tried, tuple(rows), False, score_heading=""
    )


def _best_of(openings: list[_Opening], count: int) -> list[_Opening]:
    """Each set of words once."""
    return sorted({frozenset(x.words): x for x in sorted(openings, reverse=True)}.values())[:count]


class _Ranker:
    def __init__(self, boards: Boards, count: int) -> None:
        self._boards, self._count, self.tried = boards, count, 0
        self._done: set[frozenset[int]] = set()

    def extend(self, starts: list[tuple[int, ...]], among: Indices | None = None) -> list[_Opening]:
        """The best of those that have one word more, and have not been met."""
        fresh = {frozenset(x): x for x in starts if frozenset(x) not in self._done}
        self._done |= fresh.keys()
        among = self._boards.first.pool_ids if among is None else among
        found: list[_Opening] = []
        with progress.task("Trying openings", len(fresh)) as advance:
            for some in spread(
                partial(self.after, among=among, count=self._count), [*fresh.values()]
            ):
                found += some
                self.tried += len(among)
                advance(1)
        return _best_of(found, self._count)

    def after(self, start: tuple[int, ...], among: Indices, count: int) -> list[_Opening]:
        """The best last words after these."""
        boards, position = self._boards.open, self._boards.first
        among = among[~np.isin(among, start)]
        last = _prospects(position, start, among)
        # Each of the words before takes a guess, unless it is an answer.
        earlier = ((1 - position.win_probabilities(np.array(start, np.intp))) ** len(boards)).sum()
        means = different_answers(boards) + earlier + misses([last] * len(boards))
        return [
            _Opening(round(float(means[i]), 9), (*start, int(among[i])), float(last.bits_left[i]))
            for i in np.argsort(means, kind="stable")[:count]
        ]


def _prospects(position: Position, start: tuple[int, ...], last_words: Indices) -> Prospects:
    """Of a board that has had the words of `start`, over all their colours."""
    letters, parts = position.lexicon.letters, [position.candidate_ids]
    for word in position.spell(np.array(start, np.intp)):
        parts = [
            ids for part in parts for _, ids in group_by_code(position.codes(word, part), part)
        ]
    guesses = letters[last_words]
    beyond: Floats = np.zeros(len(guesses))
    bits: Floats = np.zeros(len(guesses))
    for part in (x for x in parts if len(x) > 1):
        chances = position.win_probabilities(part)
        share, chances = chances.sum(), chances / chances.sum()
        gained = kernels.scores(guesses, letters[part], chances)[0]
        bits += share * (-chances @ np.log2(chances) - gained)
        beyond += share * (1 - kernels.reaches(guesses, letters[part], chances))
    return Prospects(position.win_probabilities(last_words), beyond.clip(0), bits.clip(0))
