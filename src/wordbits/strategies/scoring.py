"""A strategy from a one-line idea: a function that scores the parts of every guess at once."""

import inspect
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from wordbits.engine import kernels
from wordbits.errors import InputError
from wordbits.positions.position import Position
from wordbits.strategies.base import DECIMALS, Choice, Strategy, score_guesses
from wordbits.words.lexicon import Floats


def greedy(score: Callable[..., ArrayLike]) -> Strategy:
    """The strategy that plays the guess with the highest score.

    `score` gets an array with a row for each guess, which holds its parts' probabilities padded
    with zeros, and returns a number for each row. If it has a parameter `wins`, that gets each
    guess's chance of being the answer; and one named `position` gets the position.

    Ties go to the likelier answer, then to more bits, then to the alphabet.
    """
    if not callable(score):
        raise InputError(f"greedy takes a function of the parts, not {type(score).__name__}")
    return _Scoring(score)


class _Scoring:
    def __init__(self, score: Callable[..., ArrayLike]) -> None:
        self._score, self._wanted = score, inspect.signature(score).parameters
        self.name = getattr(score, "__name__", "greedy").replace("<lambda>", "greedy")

    def __repr__(self) -> str:
        return f"<greedy strategy {self.name}>"

    def rank(self, position: Position, top: int) -> list[Choice]:
        if len(position.candidate_ids) == 1:
            return [Choice(position.candidates[0])]
        ids, letters = position.pool_ids, position.lexicon.letters
        answers, wins = letters[position.candidate_ids], position.win_probabilities(ids)
        parts = kernels.parts(letters.take(ids, axis=0), answers, position.probabilities)
        tells_something = parts[:, 1] > 0
        cost = np.where(tells_something, -self._scores(parts, wins, position), np.nan)
        cost = cost.round(DECIMALS)
        last = min(top, int(tells_something.sum())) - 1
        near = np.flatnonzero(cost <= np.partition(cost, last)[last])
        if top == 1:  # thousands may tie, and only the likeliest need their bits
            near = near[wins[near] == wins[near].max()]
        order = score_guesses(position, ids[near]).order(top, cost[near].clip(-1e290, 1e290))
        return list(map(Choice, position.spell(ids[near][order])))

    def _scores(self, parts: Floats, wins: Floats, position: Position) -> Floats:
        extras = {"wins": wins, "position": position}
        with np.errstate(divide="ignore", invalid="ignore"):  # the padding has no logarithm
            given = self._score(parts, **{x: extras[x] for x in extras if x in self._wanted})
        scores = np.asarray(given, dtype=float)
        if scores.shape != wins.shape:
            raise InputError(
                f"the score must give one number for each of the {len(wins):,} guesses, and its "
                f"shape is {scores.shape}; sum along axis=1"
            )
        if np.isnan(scores).any():
            cause = "the rows are padded with zeros, and 0 × log 0 is NaN; np.nansum skips those"
            raise InputError(f"the score gave NaN: {cause}")
        return scores
