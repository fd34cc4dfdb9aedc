"""What the best play takes from a position, and from each position that a guess can lead to.

All figures are guesses to go, where a lost game counts as one more than the limit. The value of a
guess is always the mean of the prospects that it can lead to. So luck, which is the gap between
the two, averages zero even where the figures are only estimates.
"""

import json
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import numpy as np

from wordbits.engine.problem import DEFAULT_MEMORY, FULL_WIDTH
from wordbits.positions.position import Position, group_by_code
from wordbits.search import rounds
from wordbits.search.objective import CAPPED, lengths_of
from wordbits.search.problems import WHOLE, heaviest_first, scope_within
from wordbits.search.root import Root
from wordbits.search.valuation import Certainty
from wordbits.strategies.openings import book_key
from wordbits.strategies.optimal import Optimal
from wordbits.words.lexicon import Indices

PARS = Path(__file__).with_name("pars.json")  # made by scripts/make_pars.py
_WORK = 50 * rounds.WORK  # for one guess; enough for almost any opener on the bundled answers


class Prospect(NamedTuple):
    """Of the best play that is known. It is `exact` if an exhaustive search found no better."""

    guesses: float
    best: str | None  # the guess that it starts with; None once the game is over
    exact: bool


WON, LOST = Prospect(0, None, True), Prospect(1, None, True)


class Outlook(NamedTuple):
    """Of one guess."""

    guesses: float  # counting itself
    after: dict[int, Prospect]  # by the code of its pattern
    exact: bool


def prospect_of(position: Position) -> Prospect:
    """From a search of its own, unless the position is a bundled start."""
    if position.solved:
        return WON
    if not position.guesses_left:
        return LOST
    if len(position.candidate_ids) <= 2 or position.guesses_left == 1:
        return _plain_prospect(position, position.candidate_ids)
    if not position.clues and (par := json.loads(PARS.read_bytes()).get(book_key(position))):
        return Prospect(par["mean"], par["word"], True)
    best = Optimal(objective=CAPPED).ranking(position, 1).best
    guesses = min(best.capped_guesses, position.guesses_left + 1)
    return Prospect(guesses, best.word, best.certainty == Certainty.BEST)


def _plain_prospect(position: Position, ids: Indices) -> Prospect:
    """With two words or one guess left, the likeliest word wins now or the game takes two."""
    weights = position.prior.weights[ids]
    best = position.lexicon.words[ids[weights.argmax()]]
    return Prospect(2 - float(weights.max() / weights.sum()), best, True)


class Forecaster:
    """Values any guesses in one position. They share one search."""

    def __init__(self, position: Position) -> None:
        self._position, self._opening = position, Lock()
        self._root: Root | None = None

    def outlook(self, word: str, is_thorough: bool = True) -> Outlook:
        """Unless it `is_thorough`, only a few guesses are tried in each later position."""
        position = self._position
        parts = dict(group_by_code(position.codes(word), position.candidate_ids))
        parts.pop(3**position.lexicon.length - 1, None)
        if position.guesses_left == 1:
            after = dict.fromkeys(parts, LOST)
        elif position.guesses_left == 2 or all(len(ids) <= 2 for ids in parts.values()):
            after = {code: _plain_prospect(position, ids) for code, ids in parts.items()}
        elif (
            word in position.lexicon
            and scope_within(position, CAPPED, rounds.most_cells()) == WHOLE
        ):
            after = self._searched(word, is_thorough)
        else:
            after = {x.code: prospect_of(one) for x, one in position.partition(word).items()}
        weights = position.prior.weights
        later = sum(weights[ids].sum() * after[code].guesses for code, ids in parts.items())
        exact = all(one.exact for one in after.values())
        return Outlook(1 + float(later / position.weight), after, exact)

    def _searched(self, word: str, is_thorough: bool) -> dict[int, Prospect]:
        """One strategy for the whole position has the best play after every pattern."""
        position = self._position
        with self._opening:
            root = self._root = self._root or Root(position, CAPPED, DEFAULT_MEMORY // 4)
        solution = rounds.price(root, root.include(word), FULL_WIDTH if is_thorough else 3, _WORK)
        assert solution, "a loss has a price, so every guess has a strategy"
        valuation, (ids, weights) = root.valuation(solution), heaviest_first(position)
        to_go = np.minimum(lengths_of(valuation.lines) - 1, position.guesses_left)
        after = {}
        for code, games in group_by_code(position.codes(word, ids), np.arange(len(ids))):
            if line := valuation.lines[games[0]][1:]:
                guesses = float(np.average(to_go[games], weights=weights[games]))
                exact = valuation.certainty >= Certainty.EXACT or len(games) <= 2
                after[code] = Prospect(guesses, position.lexicon.words[line[0]], exact)
        return after
