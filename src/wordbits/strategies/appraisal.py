"""Prices one guess against the best one, in the search's own cost."""

from dataclasses import dataclass

import numpy as np

from wordbits.engine import kernels
from wordbits.position import Position
from wordbits.strategies import optimal
from wordbits.strategies.base import Choice, Scores, Strategy
from wordbits.strategies.contest import EXACT, Contest
from wordbits.strategies.expected import Expected, estimate_guesses
from wordbits.strategies.openings import book_choices, ranked
from wordbits.strategies.optimal import Optimal, Thought, cost_of

_OPENING_CELLS = 50_000_000  # enough for every listed answer of `nyt`


@dataclass(frozen=True)
class Appraisal:
    """Costs are expected guesses from here on, plus the penalty times the chance of losing."""

    best: str
    best_cost: float
    cost: float  # of the guess; never below best_cost
    proven: bool  # whether both costs are exact


def appraise(position: Position, guess: str | None, strategy: Optimal) -> Appraisal:
    """With no guess, the best one is priced."""
    extra = None if guess is None or guess in position.lexicon else guess
    if position.clues or guess is None:
        thought = strategy.think(position, extra=extra)
    else:
        opener = ranked(position, strategy, 1)[0]
        for choice in book_choices(position):
            if opener.proven and choice.exact and choice.word == guess:
                return Appraisal(opener.word, cost_of(opener), cost_of(choice), proven=True)
        thought = _opening_thought(position, opener, extra, strategy)
    if thought is None:
        return _estimated(position, guess, Expected() if position.clues else strategy)
    contest = thought.contest
    (leader,) = contest.leaders(1)
    played = leader.guess if guess is None else contest.admit(guess)
    _price(contest, [played], EXACT if thought.settled else leader.width)
    best, entry = contest.leaders(1)[0], contest.entries[played]
    best = entry if entry.cost == best.cost else best
    proven = thought.proven and thought.is_exact(entry)
    costs = best.cost / contest.weight, entry.cost / contest.weight
    return Appraisal(contest.spell(best.guess), *costs, proven)


def _price(contest: Contest, guesses: list[int], widest: int) -> None:
    """Give the guesses the effort that the leader had, as far as a budget allows."""
    contest.race([guess for guess in guesses if guess not in contest.entries], None, 1)
    for width in (3, widest) if widest not in (1, 3) else (widest,):
        contest.race(guesses, None, width, contest.search.work + optimal.WORK)


def _opening_thought(
    position: Position, best: Choice, extra: str | None, strategy: Optimal
) -> Thought | None:
    """The best opener is already known, so no other is searched for."""
    thought = strategy.prepare(position, _OPENING_CELLS, extra)
    if thought:
        contest, thought.settled = thought.contest, best.proven
        if best.proven and thought.complete:
            contest.concede(best.word, round(cost_of(best) * contest.weight))
        else:
            _price(contest, [contest.admit(best.word)], 1)
    return thought


def _estimated(position: Position, guess: str | None, strategy: Strategy) -> Appraisal:
    best = ranked(position, strategy, 1)[0].word
    words, lexicon = [best, guess or best], position.lexicon
    answers = lexicon.letters[position.candidate_ids]
    bits, largest = kernels.scores(lexicon.encode(words), answers, position.probabilities)
    win = np.array([position.chance_of(word) for word in words])
    best_cost, cost = estimate_guesses(Scores(position, np.arange(2), bits, largest, win)).tolist()
    return Appraisal(words[cost <= best_cost], min(cost, best_cost), cost, proven=False)
