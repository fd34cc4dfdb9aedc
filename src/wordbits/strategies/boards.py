"""Ranks a guess for any number of boards, from its scores on each."""

from collections.abc import Sequence

import numpy as np

from wordbits.state.boards import Boards
from wordbits.strategies.base import Choice, Greedy, Scores, Strategy, score_guesses
from wordbits.strategies.board_estimates import estimate, two_deep
from wordbits.strategies.lookahead import SHORTLIST, best_first
from wordbits.strategies.openings import ranked
from wordbits.words.lexicon import Floats, Indices

FOLLOW_UPS = 300  # the best guesses, and as many candidates, that the look ahead may play next
MOST_BOARDS_AHEAD = 8


def rank_boards(boards: Boards, strategy: Strategy, top: int) -> list[Choice]:
    """The strategy itself plays one open board. On more, a greedy one judges the sum of the
    scores, and any other an estimate of the guesses. A known answer is played at once."""
    first, *others = boards.open
    greedy = strategy.guess_costs if isinstance(strategy, Greedy) else None
    if not others or (greedy and not boards.guesses):
        return list(ranked(first, strategy, top))
    if not boards.guesses:
        return _openers(boards, ranked(first, strategy, max(top, SHORTLIST)))[:top]

    known = [board.candidate_ids[0] for board in boards.open if len(board.candidate_ids) == 1]
    pools = [known] if known and top == 1 else [board.pool_ids for board in boards.open]
    ids = np.unique(np.concatenate(pools))
    scores = board_scores(boards, ids)
    bits, largest, win = np.sum([(one.bits, one.largest, one.win) for one in scores], axis=0)
    summed, guesses = Scores(first, ids, bits, largest, win), estimate(scores)
    if getattr(strategy, "looks_ahead", False) and not known and len(scores) <= MOST_BOARDS_AHEAD:
        return _looking_ahead(boards, summed, guesses, top)
    is_known = np.isin(ids, known)
    order = summed.order(top, (greedy(summed) if greedy else guesses) - 1000 * is_known)
    # A known answer has to be played some time, so any plan can start with it at no more cost.
    guesses = np.where(is_known, guesses.min(), guesses)
    return list(map(Choice, first.spell(ids[order]), guesses[order].tolist()))


def _openers(boards: Boards, choices: Sequence[Choice]) -> list[Choice]:
    """One board's openers, ordered by what their figures there imply for all the boards."""
    alone = [choice.expected_guesses for choice in choices]
    if not all(alone):
        return list(choices)
    scores = board_scores(boards, boards.open[0].lexicon.indices(c.word for c in choices))
    guesses = estimate(scores, np.array(alone)).tolist()
    return best_first([Choice(c.word, x) for c, x in zip(choices, guesses, strict=True)])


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
