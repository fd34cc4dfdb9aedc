"""What a guess is worth in a position, and how sure that is."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple


class Certainty(IntEnum):
    """Each level says all that the one before it does."""

    ESTIMATE = 0  # no game was played out, so perfect play may do better or worse
    BOUND = 1  # a real strategy gets these figures on every candidate; a better one may exist
    EXACT = 2  # no strategy that starts with this guess is better
    BEST = 3  # and no other guess is


class Valuation(NamedTuple):
    """An objective makes one from a strategy's games. An estimate has only the first figure."""

    word: str
    certainty: Certainty
    expected_guesses: float  # counting this one; a lost game is played on to its end
    loss_probability: float | None = None
    worst: int | None = None  # under `worst`: so many guesses always win, within the limit
    within_probability: float | None = None  # under `within:K`: the chance of a win by then
    overrun: float = 0  # the part of `expected_guesses` that comes after the limit
    lines: Sequence[Sequence[int]] = ()  # the strategy: the guesses for each candidate

    @property
    def capped_guesses(self) -> float:
        """The mean, where a lost game counts as one guess past the limit."""
        return self.expected_guesses - self.overrun + (self.loss_probability or 0)
