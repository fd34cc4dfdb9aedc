"""Prices one guess against the best one."""

from dataclasses import dataclass

import numpy as np

from wordbits.engine import kernels
from wordbits.engine.problem import FULL_WIDTH
from wordbits.search.objective import Outcome
from wordbits.search.root import Root
from wordbits.search.rounds import price
from wordbits.state.position import Position
from wordbits.strategies.base import Choice, Scores, Strategy
from wordbits.strategies.expected import Expected, estimate_guesses
from wordbits.strategies.openings import book_choices, ranked
from wordbits.strategies.optimal import OPENING_CELLS, Optimal


@dataclass(frozen=True)
class Appraisal:
    best: str
    ideal: Outcome  # of the best guess
    outcome: Outcome  # of the guess; it never costs less than the ideal
    proven: bool  # whether both are exact


def appraise(position: Position, guess: str | None, strategy: Optimal) -> Appraisal:
    """With no guess, the best one is priced."""
    extra = None if guess is None or guess in position.lexicon else guess
    if not position.clues and guess is not None:
        return _opening(position, guess, extra, strategy)
    if (root := strategy.search(position, extra=extra)) is None:
        return _estimated(position, guess, Expected() if position.clues else strategy)
    (best,) = root.best(1)
    played = best.guess if guess is None else root.include(guess)
    price(root, [played], FULL_WIDTH if root.settled else best.width)
    return _against_the_best(root, played)


def _against_the_best(root: Root, played: int) -> Appraisal:
    best, solution = root.best(1)[0], root.solutions[played]
    best = solution if solution.cost == best.cost else best
    proven = root.settled and root.is_exact(solution)
    return Appraisal(root.words[best.guess], root.outcome(best), root.outcome(solution), proven)


def _opening(position: Position, guess: str, extra: str | None, strategy: Optimal) -> Appraisal:
    """The best opener is already known, so no other is searched for."""
    best = ranked(position, strategy, 1)[0]
    known = {c.word: _outcome(c) for c in [best, *book_choices(position)] if c.exact}
    exact = guess in known
    if not (best.proven and exact):
        if (root := strategy.root(position, OPENING_CELLS, extra)) is None:
            return _estimated(position, guess, strategy)
        played = root.include(guess)
        if not (best.proven and root.complete):
            price(root, [root.include(best.word), played], 1)
            return _against_the_best(root, played)
        price(root, [played], FULL_WIDTH)
        known[guess] = root.outcome(root.solutions[played])
        exact = root.is_exact(root.solutions[played])
    word = min(guess, best.word, key=lambda word: strategy.objective.cost(known[word]))
    return Appraisal(word, known[word], known[guess], exact)


def _outcome(choice: Choice) -> Outcome:
    return Outcome(choice.expected_guesses or 0, choice.loss_probability or 0)


def _estimated(position: Position, guess: str | None, strategy: Strategy) -> Appraisal:
    best = ranked(position, strategy, 1)[0].word
    words, lexicon = [guess or best, best], position.lexicon
    answers = lexicon.letters[position.candidate_ids]
    bits, largest = kernels.scores(lexicon.encode(words), answers, position.probabilities)
    win = np.array([position.chance_of(word) for word in words])
    costs = estimate_guesses(Scores(position, np.arange(2), bits, largest, win))
    outcomes = [Outcome(cost, 0) for cost in costs.tolist()]
    return Appraisal(words[costs.argmin()], min(outcomes), outcomes[0], proven=False)
