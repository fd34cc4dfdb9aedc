"""Ranks the next guesses."""

from dataclasses import dataclass

import numpy as np

from wordbits.analysis.remarks import remarks
from wordbits.analysis.results import check_top
from wordbits.position import Position
from wordbits.strategies import resolve
from wordbits.strategies.base import Strategy, score_guesses
from wordbits.strategies.expected import estimate_guesses
from wordbits.strategies.openings import ranked


@dataclass(frozen=True)
class Likely:
    word: str
    probability: float


@dataclass(frozen=True)
class Suggestion:
    word: str
    bits: float
    win_probability: float
    expected_guesses: float  # counting this one
    exact: bool  # false where expected_guesses is an estimate
    loss_probability: float | None  # known only where a search played every game out


@dataclass(frozen=True)
class Hint:
    candidates: int
    bits_left: float
    proven: bool  # whether an exhaustive search showed that no guess beats the first
    likely: tuple[Likely, ...]
    suggestions: tuple[Suggestion, ...]  # empty once the game is won
    remarks: tuple[str, ...]  # a stale history, a guess outside the list, a widened prior

    @property
    def best(self) -> str:
        """The word to play; once the game is won, the answer."""
        return (self.suggestions or self.likely)[0].word


def suggest(position: Position, strategy: Strategy | str | None = None, *, top: int = 10) -> Hint:
    """The `top` best guesses and the `top` likeliest answers."""
    check_top(top)
    strategy = resolve(strategy)
    choices = () if position.solved else ranked(position, strategy, top)
    scores = score_guesses(position, position.lexicon.indices(choice.word for choice in choices))
    estimates = estimate_guesses(scores)
    suggestions = tuple(
        Suggestion(
            choice.word,
            float(scores.bits[i]),
            float(scores.win[i]),
            choice.expected_guesses or float(estimates[i]),
            choice.exact,
            choice.loss_probability,
        )
        for i, choice in enumerate(choices)
    )
    likely, proven = likeliest(position, top), not choices or choices[0].proven
    count = len(position.candidate_ids)
    return Hint(count, position.bits_left, proven, likely, suggestions, remarks(position))


def likeliest(position: Position, top: int) -> tuple[Likely, ...]:
    order = np.argsort(-position.probabilities, kind="stable")[:top]
    words = position.spell(position.candidate_ids[order])
    return tuple(map(Likely, words, position.probabilities[order].tolist()))
