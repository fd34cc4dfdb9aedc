"""Finds the best everyday word, beside a strategy's own ranking."""

from itertools import islice

import numpy as np

from wordbits.engine.problem import Goal
from wordbits.search.root import Root, Solution
from wordbits.search.rounds import best_among
from wordbits.state.boards import Boards
from wordbits.state.position import Position
from wordbits.strategies.base import Choice, Strategy, score_guesses
from wordbits.strategies.board_estimates import estimate
from wordbits.strategies.boards import board_scores, rank_boards
from wordbits.strategies.expected import estimate_guesses
from wordbits.strategies.openings import book_choices
from wordbits.strategies.optimal import Optimal, choice_of, choices_of

_SHORTLIST = 12


def rank_with_everyday(boards: Boards, strategy: Strategy, top: int) -> tuple[list[Choice], Choice]:
    """The strategy's `top` guesses, and the best everyday word, which may be one of them."""
    first, *others = boards.open
    if type(strategy) is Optimal and not others and strategy.at(first).objective.goal != Goal.MEAN:
        return _without_giving_ground(boards, strategy, top)
    book = []
    if type(strategy) is Optimal and not first.clues and not strategy.seconds:
        book = book_choices(first)
    searched = first.clues and len(first.candidate_ids) > 2 and not others
    if type(strategy) is Optimal and searched and (root := strategy.search(first, top)):
        choices = choices_of(root, top)
        found = choice_of(root, best_everyday(root, first))
        return choices, next((one for one in choices if one.word == found.word), found)
    choices = rank_boards(boards, strategy, max(top, len(book)))
    is_everyday = np.zeros(len(first.lexicon), dtype=bool)
    is_everyday[np.concatenate([board.everyday_ids for board in boards.open])] = True
    if listed := [choice for choice in choices if is_everyday[first.lexicon.index(choice.word)]]:
        return choices[:top], listed[0]
    ids = np.flatnonzero(is_everyday)
    # Only the gap to the best is estimated, so that the two figures can be compared.
    best, *rest = estimate(board_scores(boards, np.r_[first.lexicon.index(choices[0].word), ids]))
    guesses = (choices[0].expected_guesses or best) + max(0, min(rest) - best)
    return choices[:top], Choice(first.lexicon.words[ids[np.argmin(rest)]], float(guesses))


def _without_giving_ground(
    boards: Boards, strategy: Optimal, top: int
) -> tuple[list[Choice], Choice]:
    """Under a guarantee or a target, an everyday word is offered only if it does as well."""
    (position,) = boards.open
    if (
        position.clues
        and len(position.candidate_ids) > 2
        and (root := strategy.search(position, top))
    ):
        found, choices = best_everyday(root, position), choices_of(root, top)
        return choices, choice_of(root, found) if found.cost == root.best(1)[0].cost else choices[0]
    choices = rank_boards(boards, strategy, top)
    return choices, choices[0]


def best_everyday(root: Root, position: Position) -> Solution:
    """Tries the words with the lowest floors, and those with the best estimates, since the
    search leaves out a word that a rare one is sure to match."""
    everyday = set(position.everyday_ids.tolist())
    if (best := root.best(1)[0]).guess in everyday:
        return best
    scores = score_guesses(position, position.everyday_ids)
    promising = scores.guess_ids[scores.order(_SHORTLIST, estimate_guesses(scores))]
    guesses = [
        *(guess for guess in root.solutions if guess in everyday),
        *map(root.include, position.spell(promising)),
        *islice((guess for guess in root.guesses if guess in everyday), _SHORTLIST),
    ]
    return best_among(root, list(dict.fromkeys(guesses)))
