"""The shortest forced win against the adversary, which may have to end on a target."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from wordbits import progress
from wordbits.engine import backend, kernels
from wordbits.engine.problem import ANY_WORD, NO_LIMIT, AdversarySearch
from wordbits.engine.search import open_adversary_search
from wordbits.engine.workers import check_cancelled
from wordbits.positions.adversary import has_lost_target, reply, tightest, words_left_by
from wordbits.positions.position import Position
from wordbits.priors.prior import Prior
from wordbits.search.objective import FEWEST_GUESSES
from wordbits.search.problems import MOST_CELLS, problem_of
from wordbits.words.lexicon import Indices

_MEMORY, _ROWS_AT_ONCE = 64 << 20, 1000
_WORK_OF_A_REPLY = 500_000  # in Python


class Win(NamedTuple):
    """With no words, there is none; or none was found, if that is not proven."""

    words: tuple[str, ...]
    is_proven: bool


class _StoppedError(Exception):
    pass


class ForcedWins:
    """From a position, and from any that follows it."""

    def __init__(self, position: Position) -> None:
        self._candidates, self._work = position.candidate_ids, 0
        self._hopeless = set[object]()
        self._native = _native_search(position)

    def shortest(self, position: Position, work: int = NO_LIMIT) -> Win:
        """Finds any win, and then one that is shorter, until there is none or the work is done."""
        until, words = self._work + work, tuple[str, ...]()
        try:
            guesses = len(position.candidate_ids)
            while guesses and (found := self._within(position, guesses, until)):
                words, guesses = found, len(found) - 1
        except _StoppedError:
            return Win(words or _greedy_win(position), False)
        return Win(words, True)

    def _within(self, position: Position, guesses: int, until: int) -> tuple[str, ...]:
        if not self._native:
            return self._within_in_python(position, guesses, until)
        before, asked = self._native.work, 0

        def keep_going() -> bool:
            nonlocal asked  # there is no telling how much is left, so the bar slows as it fills
            progress.report(f"Looking for a win in {guesses}", asked := asked + 1, asked + 200)
            return check_cancelled()

        places = np.searchsorted(self._candidates, position.candidate_ids).tolist()
        work = min(max(until - self._work, 0), NO_LIMIT)
        line = self._native.win_within(places, guesses, work, keep_going)
        self._work += self._native.work - before
        if asked:
            progress.report("Looking for a win", 1, 1)
        if line is None:
            raise _StoppedError
        return position.spell(np.array(line, dtype=np.intp))

    def _within_in_python(self, position: Position, guesses: int, until: int) -> tuple[str, ...]:
        """The twin of native/adversary.cpp, which also knows hard mode and the pools."""
        words, patterns = len(position.candidate_ids), 3**position.lexicon.length
        if has_lost_target(position):
            return ()
        if words == 1:
            return position.candidates
        # The last guess needs one word left, and each before it divides them by at most `patterns`.
        guesses = min(guesses, words)
        key = (position.candidate_ids.tobytes(), guesses, position.rules.binding(position.clues))
        if guesses < 2 or words > patterns ** (guesses - 1) or key in self._hopeless:
            return ()
        left = words_left_by(position, pool := position.pool_ids)
        self._work += 2 * len(pool) * words
        order, most = np.argsort(left, kind="stable"), patterns ** min(guesses - 2, 9)
        is_useful = left <= min(words - 1, most)
        if position.rules.target:
            is_useful[is_useful] = _beside_target(position, pool[is_useful]) == left[is_useful]
        for guess in position.spell(pool[order[is_useful[order]]]):
            self._work += _WORK_OF_A_REPLY
            if self._work > until or not check_cancelled():
                raise _StoppedError
            if rest := self._within_in_python(reply(position, guess), guesses - 1, until):
                return (guess, *rest)
        self._hopeless.add(key)
        return ()


def _greedy_win(position: Position) -> tuple[str, ...]:
    """Each guess leaves the fewest words. That cannot aim at a target."""
    words: tuple[str, ...] = ()
    while not (position.solved or position.rules.target):
        words += (tightest(position, position.pool_ids),)
        position = reply(position, words[-1])
    return words


def _beside_target(position: Position, guess_ids: Indices) -> Indices:
    """For each guess: the words in the target's part, which must be a largest one."""
    letters, sizes = position.lexicon.letters, [np.zeros(0, np.intp)]
    place = position.candidates.index(position.rules.target)
    for at in range(0, len(guess_ids), _ROWS_AT_ONCE):
        guesses = letters[guess_ids[at : at + _ROWS_AT_ONCE]]
        rows = kernels.patterns(guesses, letters[position.candidate_ids])
        sizes.append((rows == rows[:, [place]]).sum(axis=1))
    return np.concatenate(sizes)


def _native_search(position: Position) -> AdversarySearch | None:
    rules, candidates = position.rules, position.candidates
    is_plain = not rules.hard and rules.pool == "all" and not has_lost_target(position)
    is_small = len(candidates) * len(position.lexicon) <= MOST_CELLS
    if backend.current() == backend.PYTHON or not (is_plain and is_small):
        return None
    alike = replace(position, prior=Prior("alike", np.sign(position.prior.weights)))
    target = candidates.index(rules.target) if rules.target else ANY_WORD
    return open_adversary_search(problem_of(alike, FEWEST_GUESSES), target, _MEMORY)
