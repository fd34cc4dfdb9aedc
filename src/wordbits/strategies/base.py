"""What a strategy is, and what the built-in ones share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from wordbits.engine import kernels
from wordbits.positions.position import Position
from wordbits.search.objective import Objective
from wordbits.search.valuation import Certainty, Valuation
from wordbits.words.lexicon import Floats, Indices

# Scores that agree to this many decimals are tied, so that the order of a sum decides nothing.
DECIMALS = 9


@dataclass(frozen=True)
class Choice:
    """A guess, and what the strategy knows of it."""

    word: str
    expected_guesses: float | None = None  # counting this one
    loss_probability: float | None = None
    exact: bool = False  # whether those two figures are for perfect play after this guess
    proven: bool = False  # whether an exhaustive search showed that no guess is better
    worst: int | None = None  # under the objective `worst`: so many guesses always suffice
    within_probability: float | None = None  # under `within:K`: the chance of winning by then

    @classmethod
    def of(cls, one: Valuation, objective: Objective) -> "Choice":
        """A valuation in these terms. Under a target, no mean is the lowest possible."""
        exact = one.certainty >= Certainty.EXACT and not objective.is_target
        figures, proven = (
            (one.expected_guesses, one.loss_probability),
            one.certainty == Certainty.BEST,
        )
        return cls(one.word, *figures, exact, proven, one.worst, one.within_probability)


class Strategy(Protocol):
    """Whatever ranks the guesses in a position."""

    def rank(self, position: Position, top: int) -> Sequence[Choice]:
        """At most `top` legal guesses, and at least one; the best comes first."""
        ...


@dataclass(frozen=True)
class Scores:
    """How each of some guesses would partition the candidates."""

    position: Position
    guess_ids: Indices
    bits: Floats
    largest: Floats  # the probability of the heaviest part
    win: Floats

    def order(self, top: int, cost: Floats) -> Indices:
        """Where the `top` cheapest guesses stand in these arrays.

        Ties go to the likelier answer, then to more bits, then to the alphabet. A guess that
        can neither win nor tell anything is never listed.
        """
        useful = (self.bits > 10.0**-DECIMALS) | (self.win > 0)
        cost = np.where(useful, cost.round(DECIMALS), np.inf)
        top = min(top, int(useful.sum()))
        near = np.flatnonzero(cost <= np.partition(cost, top - 1)[top - 1])
        keys = (-self.bits[near].round(DECIMALS), -self.win[near], cost[near])
        return near[np.lexsort(keys)[:top]]


class Greedy:
    """A strategy that gives each guess a cost from its scores alone."""

    def guess_costs(self, scores: Scores) -> Floats:
        raise NotImplementedError

    def rank(self, position: Position, top: int) -> list[Choice]:
        scores = score_contenders(position, top)
        order = scores.order(top, self.guess_costs(scores))
        return list(map(Choice, position.spell(scores.guess_ids[order])))


def score_guesses(position: Position, guess_ids: Indices | None = None) -> Scores:
    """Score these guesses; by default, the whole pool."""
    ids = position.pool_ids if guess_ids is None else guess_ids
    letters = position.lexicon.letters
    guesses, answers = letters.take(ids, axis=0), letters[position.candidate_ids]
    bits, largest = kernels.scores(guesses, answers, position.probabilities)
    return Scores(position, ids, bits, largest, position.win_probabilities(ids))


def score_words(position: Position, words: Sequence[str]) -> Scores:
    """Score a few words, which need not be in the lexicon."""
    guesses, answers = (
        position.lexicon.encode(words),
        position.lexicon.letters[position.candidate_ids],
    )
    bits, largest = kernels.scores(guesses, answers, position.probabilities)
    wins = np.array(list(map(position.chance_of, words)))
    return Scores(position, np.arange(len(words)), bits, largest, wins)


def score_contenders(position: Position, top: int) -> Scores:
    """Score the pool, or only the candidates where one of them is sure to come first."""
    if top == 1 and len(position.candidate_ids) <= 12:
        scores = score_guesses(position, position.candidate_ids)
        separates_all = scores.bits > position.bits_left - 10.0**-DECIMALS
        if (separates_all & (scores.win == scores.win.max())).any():
            return scores
    return score_guesses(position)
