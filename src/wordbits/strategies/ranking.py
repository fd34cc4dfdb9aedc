"""A strategy's best guesses in a position, and what any other word is worth beside them."""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from wordbits.positions.boards import Boards
from wordbits.search.objective import FEWEST_GUESSES, Objective
from wordbits.search.valuation import Certainty, Valuation
from wordbits.strategies.base import DECIMALS, Choice, Greedy, Strategy
from wordbits.strategies.board_estimates import board_scores, estimate, estimate_words

LISTED = 10  # a word is placed among so many, however many are shown
_MOST_RISK = 0.1  # that a hint adds to the chance of losing, to keep clear of a blocked word


class Ranking:
    """By estimates, which any strategy and any number of boards allow. A search can say more."""

    objective: Objective = FEWEST_GUESSES  # that the order goes by
    promise: str | None = None  # what the best guess does for a target, or why it is given up

    def __init__(
        self,
        boards: Boards,
        listed: list[Valuation],
        longer: Callable[[int], list[Valuation]] | None = None,
        strategy: Strategy | None = None,
    ) -> None:
        self.boards, self.listed, self._longer, self._strategy = boards, listed, longer, strategy
        self._dropped: list[Valuation] | None = None  # the blocked words, once they are left out

    @property
    def best(self) -> Valuation:
        return self.listed[0]

    def first(self, top: int) -> list[Valuation]:
        """Any past the tenth are found only now, so that nothing before depends on `top`."""
        dropped = len(self._dropped or ())
        if not top > len(self.listed) >= LISTED - dropped:
            return self.listed[:top]
        more = self._more(top if self._dropped is None else top + dropped + top // 20)
        more = [x for x in more if self._dropped is None or self._may_offer(x.word)]
        return [*self.listed, *(one for one in more if not self._listed(one.word))][:top]

    def drop_blocked(self) -> None:
        """Leave out the words that are never offered, unless the game or a target needs one."""
        best, score = self.best, self.objective.score
        allowed = [one for one in self.listed if self._may_offer(one.word)]
        allowed = allowed or [self._best_everyday()]
        if score(allowed[0]) <= score(best):
            allowed[0] = allowed[0]._replace(certainty=max(allowed[0].certainty, best.certainty))
        elif self.objective.is_target or _risk(allowed[0]) - _risk(best) > _MOST_RISK:
            allowed.insert(0, best)
        words = {one.word for one in allowed}
        self._dropped, self.listed = [x for x in self.listed if x.word not in words], allowed

    def _may_offer(self, word: str) -> bool:
        index = self.boards.first.lexicon.index(word)
        return any(board.offered[index] for board in self.boards.open)

    def _more(self, top: int) -> list[Valuation]:
        return self._longer(top) if self._longer else []

    def choices(self, top: int) -> list[Choice]:
        return [Choice.of(one, self.objective) for one in self.first(top)]

    def value(self, word: str) -> Valuation:
        """Only the gap to the best is estimated, so that the two figures can be compared."""
        if known := self._listed(word):
            return known
        best, own = estimate_words(self.boards, [self.best.word, word]).tolist()
        gap = own - best if isinstance(self._strategy, Greedy) else max(0, own - best)
        return Valuation(word, Certainty.ESTIMATE, self.best.expected_guesses + gap)

    @cached_property
    def everyday(self) -> Valuation:
        """The best everyday word. Under a target, it must do as well as the best guess."""
        found = self.best if self._is_everyday(self.best.word) else self._best_everyday()
        score = self.objective.score
        return self.best if self.objective.is_target and score(found) > score(self.best) else found

    def place(self, one: Valuation) -> tuple[int, bool]:
        """One more than the number of better guesses, and whether that is exact."""
        words = [other.word for other in self.listed]
        if one.word in words:
            return words.index(one.word) + 1, False
        if one.word not in self.boards.first.lexicon:
            return 1 + sum(x.expected_guesses < one.expected_guesses for x in self.listed), False
        own = self.boards.first.lexicon.index(one.word)
        pools = np.concatenate([board.pool_ids for board in self.boards.open])
        scores = board_scores(self.boards, np.r_[own, np.unique(pools)])
        if isinstance(self._strategy, Greedy) and len(scores) == 1:
            costs = self._strategy.guess_costs(scores[0]).round(DECIMALS)
        else:
            costs = estimate(scores).round(DECIMALS)
        return 1 + max(len(words), int((costs < costs[0]).sum())), False

    def _listed(self, word: str) -> Valuation | None:
        return next((one for one in self.listed if one.word == word), None)

    def _is_everyday(self, word: str) -> bool:
        index = self.boards.first.lexicon.index(word)
        return any(index in board.everyday_ids for board in self.boards.open)

    def _best_everyday(self) -> Valuation:
        if listed := next((one for one in self.listed if self._is_everyday(one.word)), None):
            return listed
        everyday = np.concatenate([board.everyday_ids for board in self.boards.open])
        ids = np.flatnonzero(np.bincount(everyday))  # np.unique would load numpy.ma
        best = ids[estimate(board_scores(self.boards, ids)).argmin()]
        return self.value(self.boards.first.lexicon.words[best])


def valuations(boards: Boards, choices: Sequence[Choice]) -> list[Valuation]:
    """A strategy's choices, with an estimate wherever it gave no figure."""
    words = [boards.first.lexicon.allowed_word(one.word) for one in choices]
    figures = [one.expected_guesses or 0 for one in choices]
    estimates = figures if all(figures) else estimate_words(boards, words).tolist()
    return [
        Valuation(
            word, _certainty(x), figure or other, x.loss_probability, x.worst, x.within_probability
        )
        for x, word, figure, other in zip(choices, words, figures, estimates, strict=True)
    ]


def _risk(one: Valuation) -> float:
    return one.loss_probability or 0


def _certainty(choice: Choice) -> Certainty:
    if choice.proven:
        return Certainty.BEST
    return Certainty.EXACT if choice.exact else Certainty.ESTIMATE
