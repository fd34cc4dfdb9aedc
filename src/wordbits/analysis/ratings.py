"""What a player's own word is worth, and its place among all the guesses."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from wordbits.analysis.review.appraisal import appraise
from wordbits.engine.problem import FULL_WIDTH, Goal
from wordbits.search.objective import Objective, Outcome
from wordbits.search.root import Root
from wordbits.search.rounds import WORK, price
from wordbits.state.boards import Boards
from wordbits.state.position import Position
from wordbits.strategies.base import DECIMALS, Choice, Greedy, Strategy
from wordbits.strategies.board_estimates import estimate
from wordbits.strategies.boards import board_scores
from wordbits.strategies.optimal import Optimal, choice_of

_MOST_RANKED_EXACTLY = 400  # candidates


def rate(
    boards: Boards, strategy: Strategy, word: str, listed: Sequence[Choice]
) -> tuple[Choice, int, bool]:
    """Its figures; one more than the number of better guesses; and whether that is exact.

    `listed` are the strategy's best guesses, and the figures can be set beside theirs.
    """
    first, *others = boards.open
    words = [choice.word for choice in listed]
    known = listed[words.index(word)] if word in words else None
    if not isinstance(strategy, Optimal) or others:
        rank = words.index(word) + 1 if known else _rank_by_scores(boards, strategy, word)
        return known or Choice(word), rank if known else max(rank, len(listed) + 1), False
    strategy = strategy.at(first)
    if listed[0].proven and (exact := _exactly(first, strategy, word)):
        return exact
    choice = known or _searched(first, strategy, word, listed[0])
    cost = _cost(choice, strategy.objective)
    ahead = sum(_cost(one, strategy.objective) < cost for one in listed)
    if ahead < len(listed):
        return choice, ahead + 1, listed[0].proven and not ahead
    return choice, max(ahead + 1, _rank_by_scores(boards, strategy, word)), False


def _cost(choice: Choice, objective: Objective) -> float:
    if objective.goal == Goal.MEAN:
        outcome = Outcome(choice.expected_guesses or np.inf, choice.loss_probability or 0)
        return round(objective.cost(outcome), DECIMALS)
    return choice.worst or -round(choice.within_probability or 0, DECIMALS)


def _exactly(position: Position, strategy: Optimal, word: str) -> tuple[Choice, int, bool] | None:
    if len(position.candidate_ids) > _MOST_RANKED_EXACTLY:
        return None
    root = Root(position, strategy.objective, strategy.memory, dominated=True)
    guess, until = root.include(word), root.search.work + 2 * WORK
    if not root.evaluate([guess], None, FULL_WIDTH, until):
        return None
    solution = root.solutions[guess]
    ahead = root.count_below(solution.cost, until)
    return None if ahead is None else (choice_of(root, solution), ahead + 1, True)


def _searched(position: Position, strategy: Optimal, word: str, best: Choice) -> Choice:
    if strategy.objective.goal != Goal.MEAN:
        if not (root := strategy.search(position)):
            return Choice(word)
        price(root, [guess := root.include(word)], FULL_WIDTH if root.settled else 3)
        return choice_of(root, root.solutions[guess])
    # Only the gap is taken, since the list may come from a wider search than this one.
    appraisal = appraise(position, word, strategy)
    gap = appraisal.played.outcome - appraisal.best.outcome
    guesses = (best.expected_guesses or appraisal.best.outcome.guesses) + gap.guesses
    choice = Choice(word, guesses, exact=appraisal.proven and best.exact)
    if best.loss_probability is None:
        return choice
    return replace(choice, loss_probability=max(0.0, best.loss_probability + gap.risk))


def _rank_by_scores(boards: Boards, strategy: Strategy, word: str) -> int:
    own = boards.open[0].lexicon.index(word)
    ids = np.concatenate([board.pool_ids for board in boards.open])
    scores = board_scores(boards, np.r_[own, np.unique(ids)])
    if isinstance(strategy, Greedy) and len(scores) == 1:
        costs = strategy.guess_costs(scores[0])
    else:
        costs = estimate(scores)
    return 1 + int((costs.round(DECIMALS) < costs[0].round(DECIMALS)).sum())
