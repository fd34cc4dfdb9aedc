"""Prices one guess against the best one, and the best everyday word."""

from dataclasses import dataclass

import numpy as np

from wordbits.engine import kernels
from wordbits.engine.problem import FULL_WIDTH
from wordbits.search.objective import Outcome
from wordbits.search.root import Root
from wordbits.search.rounds import price
from wordbits.state.boards import Boards
from wordbits.state.position import Position
from wordbits.strategies.base import Choice, Scores, Strategy
from wordbits.strategies.everyday import best_everyday, rank_with_everyday
from wordbits.strategies.expected import Expected, estimate_guesses
from wordbits.strategies.openings import book_choices
from wordbits.strategies.optimal import OPENING_CELLS, Optimal


@dataclass(frozen=True)
class Priced:
    word: str
    outcome: Outcome


@dataclass(frozen=True)
class Appraisal:
    """The best never costs more than the other two."""

    best: Priced
    everyday: Priced
    played: Priced
    proven: bool  # whether the best and the one played are exact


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
    return _against_the_best(root, best_everyday(root, position).guess, played)


def _against_the_best(root: Root, everyday: int, played: int) -> Appraisal:
    best, solution = root.best(1)[0], root.solutions[played]
    best = solution if solution.cost == best.cost else best
    guesses = (best.guess, everyday, played)
    priced = {g: Priced(root.words[g], root.outcome(root.solutions[g])) for g in set(guesses)}
    proven = root.settled and root.is_exact(solution)
    return Appraisal(priced[best.guess], priced[everyday], priced[played], proven)


def _opening(position: Position, guess: str, extra: str | None, strategy: Optimal) -> Appraisal:
    """The best opener is already known, so no other is searched for."""
    (best,), everyday = rank_with_everyday(Boards((position,)), strategy, 1)
    known = {c.word: _priced(c) for c in [best, everyday, *book_choices(position)] if c.exact}
    exact, words = guess in known, (best.word, everyday.word, guess)
    if not (best.proven and known.keys() >= set(words)):
        if (root := strategy.root(position, OPENING_CELLS, extra)) is None:
            return _estimated(position, guess, strategy)
        ids = {word: root.include(word) for word in words}
        if not (best.proven and root.complete):
            price(root, list(ids.values()), 1)
            return _against_the_best(root, ids[everyday.word], ids[guess])
        for word in sorted(ids.keys() - known.keys()):
            price(root, [ids[word]], FULL_WIDTH)
            known[word] = Priced(word, root.outcome(root.solutions[ids[word]]))
        exact = exact or root.is_exact(root.solutions[ids[guess]])
    cheapest = min(
        known[guess], known[best.word], key=lambda one: strategy.objective.cost(one.outcome)
    )
    return Appraisal(cheapest, known[everyday.word], known[guess], exact)


def _priced(choice: Choice) -> Priced:
    return Priced(choice.word, Outcome(choice.expected_guesses or 0, choice.loss_probability or 0))


def _estimated(position: Position, guess: str | None, strategy: Strategy) -> Appraisal:
    (best,), everyday = rank_with_everyday(Boards((position,)), strategy, 1)
    words, lexicon = [guess or best.word, everyday.word, best.word], position.lexicon
    answers = lexicon.letters[position.candidate_ids]
    bits, largest = kernels.scores(lexicon.encode(words), answers, position.probabilities)
    win = np.array([position.chance_of(word) for word in words])
    costs = estimate_guesses(Scores(position, np.arange(3), bits, largest, win))
    priced = [Priced(word, Outcome(x, 0)) for word, x in zip(words, costs.tolist(), strict=True)]
    return Appraisal(priced[costs.argmin()], priced[1], priced[0], proven=False)
