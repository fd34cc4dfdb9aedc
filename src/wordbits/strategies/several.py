"""Ranks a guess for several boards, from its scores on each."""

import numpy as np

from wordbits.boards import Boards
from wordbits.strategies.base import Choice, Scores, Strategy, score_guesses
from wordbits.strategies.entropy import Entropy
from wordbits.strategies.lookahead import SHORTLIST, Lookahead, best_first
from wordbits.strategies.minimax import Minimax
from wordbits.strategies.openings import ranked
from wordbits.strategies.optimal import Optimal
from wordbits.strategies.several_estimates import estimate, two_deep
from wordbits.words.lexicon import Floats, Indices

FOLLOW_UPS = 300  # the best guesses, and as many candidates, that the look ahead may play next
MOST_BOARDS_AHEAD = 8


def rank_boards(boards: Boards, strategy: Strategy, top: int) -> list[Choice]:
    """The strategy itself opens, and plays the last open board. In between, `entropy` and
    `minimax` add up their scores, and any other estimates. A known answer is played at once."""
    first, *others = boards.open
    if not others:
        return list(ranked(first, strategy, top))
    if not boards.guesses:
        openers = [choice.word for choice in ranked(first, strategy, top)]
        guesses = estimate(board_scores(boards, first.lexicon.indices(openers)))
        return list(map(Choice, openers, guesses.tolist()))

    known = [board.candidate_ids[0] for board in boards.open if len(board.candidate_ids) == 1]
    pools = [known] if known and top == 1 else [board.pool_ids for board in boards.open]
    ids = np.unique(np.concatenate(pools))
    scores = board_scores(boards, ids)
    bits, largest, win = np.sum([(one.bits, one.largest, one.win) for one in scores], axis=0)
    summed, guesses = Scores(first, ids, bits, largest, win), estimate(scores)
    if isinstance(strategy, Lookahead | Optimal) and not known and len(scores) <= MOST_BOARDS_AHEAD:
        return _looking_ahead(boards, summed, guesses, top)
    if isinstance(strategy, Entropy):
        cost = -bits
    elif isinstance(strategy, Minimax):
        cost = largest
    else:
        cost = guesses
    order = summed.order(top, cost - 1000 * np.isin(ids, known))
    return list(map(Choice, first.spell(ids[order]), guesses[order].tolist()))


def _looking_ahead(boards: Boards, summed: Scores, guesses: Floats, top: int) -> list[Choice]:
    """Ranks the best guesses again, two deep."""
    ids, order = summed.guess_ids, summed.order(len(guesses), guesses)
    candidates = order[summed.win[order] > 0]
    follow_ups = ids[np.union1d(order[:FOLLOW_UPS], candidates[:FOLLOW_UPS])]
    words = summed.position.spell(ids[order[: max(top, SHORTLIST)]])
    choices = [Choice(word, two_deep(boards, word, follow_ups)) for word in words]
    return best_first(choices)[:top]


def board_scores(boards: Boards, guess_ids: Indices) -> list[Scores]:
    """One for each open board. Boards that are still the same position are scored once."""
    scores = {board: score_guesses(board, guess_ids) for board in set(boards.open)}
    return [scores[board] for board in boards.open]
