"""Lets any strategy rank the guesses for any number of boards."""

from collections.abc import Sequence
from dataclasses import astuple

import numpy as np

from wordbits.engine.workers import check_cancelled
from wordbits.errors import UnknownWordError, WordbitsError
from wordbits.positions.boards import Boards
from wordbits.positions.position import Position
from wordbits.search.joint import pool_of
from wordbits.search.valuation import Valuation
from wordbits.strategies import is_built_in, name_of
from wordbits.strategies.base import Choice, Greedy, Scores, Strategy
from wordbits.strategies.board_estimates import board_scores, estimate, two_deep
from wordbits.strategies.lookahead import SHORTLIST, best_first
from wordbits.strategies.openings import board_openers, cached
from wordbits.strategies.optimal import Optimal
from wordbits.strategies.ranking import LISTED, Ranking, valuations
from wordbits.words.lexicon import Floats

FOLLOW_UPS = 300  # the best guesses, beside the candidates, that the look ahead may play next
MOST_BOARDS_AHEAD = 8
_LONGEST_GAME = 200  # stops a user's strategy that goes round in circles


def best_guess(boards: Boards, strategy: Strategy) -> str:
    """The strategy's move, which must be an allowed word and a legal guess."""
    first = boards.first
    if len(first.clues) >= _LONGEST_GAME:
        raise WordbitsError(f"the strategy found no answer in {_LONGEST_GAME} guesses")
    check_cancelled()
    if is_built_in(strategy) and len(boards.open) == len(boards.known_answers) == 1:
        return boards.known_answers[0]
    word = first.legal_guess(rank_boards(boards, strategy, 1)[0].word)
    if word not in first.lexicon:
        cause = first.lexicon.describe_unknown(word)
        raise UnknownWordError(
            f"the strategy {name_of(strategy)} must guess allowed words: {cause}"
        )
    return word


def ranking_of(boards: Boards, strategy: Strategy, top: int) -> Ranking:
    """The strategy's best guesses, with the means to value any other beside them."""
    if searched := _searched(boards, strategy, top):
        return searched

    def listed(count: int) -> list[Valuation]:
        return valuations(boards, _estimated(boards, strategy, count))

    return Ranking(boards, listed(min(top, LISTED)), listed, strategy)


def offered_ranking(boards: Boards, strategy: Strategy, top: int) -> Ranking:
    """`ranking_of`, for a player to read: without the blocked words."""
    ranking = ranking_of(boards, strategy, top)
    if top < LISTED and boards.first.lexicon.is_blocked(ranking.best.word):
        ranking = ranking_of(boards, strategy, LISTED)
    ranking.drop_blocked()
    return ranking


def offered_guess(boards: Boards, strategy: Strategy) -> str:
    """`best_guess`, or what the hint says in its place if one of ours chose a blocked word."""
    word = best_guess(boards, strategy)
    if boards.first.lexicon.is_blocked(word) and is_built_in(strategy):
        return offered_ranking(boards, strategy, 1).best.word
    return word


def rank_boards(boards: Boards, strategy: Strategy, top: int) -> list[Choice]:
    """The strategy itself plays one open board. On more, `optimal` searches where it can."""
    if len(boards.open) == 1:
        return list(_on_one_board(boards.first, strategy, top))
    searched = _searched(boards, strategy, top)
    return searched.choices(top) if searched else _estimated(boards, strategy, top)


def _searched(boards: Boards, strategy: Strategy, top: int) -> Ranking | None:
    if boards.first.rules.adversary and is_built_in(strategy):  # a mean says nothing against it
        from wordbits.strategies.adversary import adversary_ranking

        return adversary_ranking(boards.first, getattr(strategy, "seconds", None))
    if type(strategy) is not Optimal:
        return None
    if len(boards.open) == 1:
        return strategy.ranking(boards.first, top)
    if not boards.guesses and board_openers(boards):
        return None
    from wordbits.strategies.joint import joint_ranking

    return joint_ranking(boards, top, strategy.seconds, strategy.memory)


def _estimated(boards: Boards, strategy: Strategy, top: int) -> list[Choice]:
    """A greedy strategy judges the sum of the scores, and any other an estimate of the guesses.
    A known answer is played at once."""
    first, greedy = boards.first, strategy.guess_costs if isinstance(strategy, Greedy) else None
    if len(boards.open) == 1 or (not boards.guesses and (greedy or not is_built_in(strategy))):
        return list(_on_one_board(first, strategy, top))
    if not boards.guesses and len(book := board_openers(boards)) >= top:
        return book[:top]

    known = first.lexicon.indices(boards.known_answers)
    ids = np.unique(known) if len(known) and top == 1 else pool_of(boards)
    scores = board_scores(boards, ids)
    bits, largest, win = np.sum([(one.bits, one.largest, one.win) for one in scores], axis=0)
    summed, guesses = Scores(first, ids, bits, largest, win), estimate(scores)
    looks_ahead = getattr(strategy, "looks_ahead", False) and len(scores) <= MOST_BOARDS_AHEAD
    if looks_ahead and boards.guesses and not len(known):
        return _looking_ahead(boards, summed, guesses, top)
    is_known = np.isin(ids, known)
    order = summed.order(top, (greedy(summed) if greedy else guesses) - 1000 * is_known)
    # A known answer has to be played some time, so any plan can start with it at no more cost.
    guesses = guesses.clip(guesses[is_known].min() if len(known) else 0)
    return list(map(Choice, first.spell(ids[order]), guesses[order].tolist()))


def _on_one_board(position: Position, strategy: Strategy, top: int) -> Sequence[Choice]:
    """A built-in strategy's opening comes from the book or the cache."""
    if type(strategy) is Optimal:
        return strategy.ranking(position, top).choices(top)
    if position.clues or not is_built_in(strategy):
        return strategy.rank(position, top)
    key = (name_of(strategy), top)
    return cached(position, key, lambda: list(map(astuple, strategy.rank(position, top))), Choice)


def _looking_ahead(boards: Boards, summed: Scores, guesses: Floats, top: int) -> list[Choice]:
    """Ranks the best guesses again, two deep."""
    ids, order = summed.guess_ids, summed.order(len(guesses), guesses)
    candidates = order[summed.win[order] > 0]
    follow_ups = ids[np.union1d(order[:FOLLOW_UPS], candidates[: 3 * FOLLOW_UPS])]
    words = summed.position.spell(ids[order[: max(top, SHORTLIST)]])
    choices = [Choice(word, two_deep(boards, word, follow_ups)) for word in words]
    return best_first(choices)[:top]
