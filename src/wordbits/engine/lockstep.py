"""Plays many games at once, a turn at a time."""

from collections.abc import Callable, Iterator
from itertools import count

import numpy as np

from wordbits.engine.reference import paired_patterns
from wordbits.engine.workers import check_cancelled
from wordbits.words.lexicon import Indices, Letters


def play_in_lockstep(
    letters: Letters, answers: Indices, players: Indices, choose: Callable[[int, Indices], Indices]
) -> Iterator[tuple[Indices, Indices]]:
    """For each turn: the games that are still going, and their guesses, as rows of `letters`.

    The games of a player are neighbours. Those that have seen the same clues get the guess that
    `choose(turn, games)` gives for the first of them, with turns counted from 0.
    """
    games, group, columns = np.arange(len(answers)), players, np.ascontiguousarray(letters.T)
    win = 3 ** len(columns) - 1
    for turn in count():
        if not (len(games) and check_cancelled()):
            return
        is_first = np.r_[True, group[1:] != group[:-1]]
        group = np.cumsum(is_first) - 1
        guesses = choose(turn, games[is_first])[group]
        yield games, guesses
        codes = paired_patterns(columns.take(guesses, axis=1), columns.take(answers[games], axis=1))
        going = np.flatnonzero(codes != win)
        going = going[np.argsort(codes[going], kind="stable")]
        games, group = games[going], group[going] * win + codes[going]
