"""A ranking from the search of several boards. Hints and reviews value their guesses through it."""

import time

import numpy as np

from wordbits.engine.problem import FULL_WIDTH, NEVER, NO_LIMIT
from wordbits.engine.workers import check_cancelled
from wordbits.positions.boards import Boards
from wordbits.search.joint import Found, JointRoot, is_searchable, outcome_count, pool_of
from wordbits.search.objective import FEWEST_GUESSES
from wordbits.search.rounds import WORK
from wordbits.search.valuation import Certainty, Valuation
from wordbits.strategies.board_estimates import board_scores, estimate
from wordbits.strategies.ranking import LISTED, Ranking
from wordbits.words.lexicon import Indices

BUDGET = 3 * WORK  # for the best guess, and its list
_FOR_THE_LIST = WORK // 2
_MOST_OUTCOMES = 20_000  # of one guess; with more, no search would finish in time
_TIE = 1e-9
# Each round: its width, and how many of the most promising guesses it tries; or None, to leave the
# first guess to the search too. It may take the given share of the budget that is left.
_ROUNDS = [
    (1, None, 0.4),
    (FULL_WIDTH, None, 0.03),
    (1, 12, 1),
    (3, 12, 1),
    (3, 60, 0.7),
    (10, None, 0.7),
    (FULL_WIDTH, None, 0.7),
    (40, None, 1),
]
_SLOW_ROUNDS = [(3, 200, 0.3), (24, None, 0.3), (100, None, 0.4), (FULL_WIDTH, None, 1)]


def joint_ranking(boards: Boards, top: int, seconds: float | None, memory: int) -> Ranking | None:
    """None if the position is too large for the budget."""
    likeliest = boards.first.likeliest(1)[0].word
    words = boards.known_answers or [likeliest]
    if not is_searchable(boards) or outcome_count(boards, words[0]) > _MOST_OUTCOMES:
        return None
    ranking = JointRanking(boards, memory)
    ranking.find(top, seconds)
    return ranking if ranking.listed else None


class JointRanking(Ranking):
    """The best guess is the search's. The others are the most promising by their estimates."""

    def __init__(self, boards: Boards, memory: int) -> None:
        super().__init__(boards, [])
        self._root = JointRoot(boards, FEWEST_GUESSES, memory)
        self._found: dict[int, Found] = {}  # the best strategy so far, by its first guess
        self._best: Found | None = None
        self._is_proven = False
        self._by_estimate: Indices | None = None

    def find(self, top: int, seconds: float | None) -> None:
        search = self._root.search
        for width, count, share in _ROUNDS:
            self._round(width, count, int(share * (BUDGET - _FOR_THE_LIST - search.work)))
            if self._best is None:
                return
        deadline = time.monotonic() + (seconds or 0)
        for width, count, share in _SLOW_ROUNDS if seconds else ():
            self._round(
                width, count, NO_LIMIT, time.monotonic() + share * (deadline - time.monotonic())
            )
        is_settled = self._is_proven or self.boards.known_answers
        self.listed = self._more(1 if top == 1 and is_settled else LISTED)

    def _round(self, width: int, count: int | None, work: int, deadline: float = np.inf) -> None:
        if self._is_proven or (count and self.boards.known_answers):
            return
        root, until = self._root, self._root.search.work + work

        def keep_going() -> bool:
            return check_cancelled() and time.monotonic() < deadline

        for opening in [[x] for x in self._promising(count)] if count else [[]]:
            beta = self._best.cost + _TIE if self._best else 2 * NEVER
            found = root.find(opening, width, until - root.search.work, beta, keep_going)
            if found is None:
                return
            self._is_proven = found.is_exact and not opening
            if found.cost < beta:
                self._found[found.opening[0]] = found
                if self._is_proven or found.cost < beta - 2 * _TIE or not self._best:
                    self._best = found

    def _promising(self, count: int, among: Indices | None = None) -> list[int]:
        """The known answers, and then the others by their estimates."""
        if self._by_estimate is None:
            ids = pool_of(self.boards)
            scores = board_scores(self.boards, ids)
            is_useful = np.sum([one.bits + one.win for one in scores], axis=0) > _TIE
            is_known = np.any([one.win == 1 for one in scores], axis=0)
            is_rare = ~self.boards.first.lexicon.is_answer[ids]
            order = np.lexsort((is_rare, estimate(scores).round(9), ~is_known))
            self._by_estimate = ids[order[is_useful[order]]]
        ids = self._by_estimate
        return list((ids if among is None else ids[np.isin(ids, among)])[:count].tolist())

    def _price(self, guesses: list[int], work: int) -> list[Found]:
        """Each gets as wide a search as the best had, as far as the work allows."""
        assert self._best
        root, until = self._root, self._root.search.work + work
        widest = FULL_WIDTH if self._is_proven else self._best.width
        for width in dict.fromkeys(x for x in (1, 3, widest) if x <= widest or not widest):
            for guess in guesses:
                known = self._found.get(guess)
                if known and (known.is_exact or 0 < width <= known.width):
                    continue
                found = root.find([guess], width, until - root.search.work)
                if found and (found.is_exact or not known or found.cost <= known.cost):
                    self._found[guess] = found
        return [self._found[guess] for guess in guesses if guess in self._found]

    def _more(self, top: int) -> list[Valuation]:
        assert self._best
        first = self._best.opening[0]
        guesses = list(dict.fromkeys([first, *(self._promising(2 * top) if top > 1 else ())]))
        found = self._price(guesses, _FOR_THE_LIST * -(-top // LISTED))
        # A known answer has to be played some time, so any plan can start with it at no more cost.
        kept = 1 if self._is_proven or self.boards.known_answers else 0
        found[kept:] = sorted(found[kept:], key=lambda one: round(one.cost, 9))
        best, *others = map(self._root.valuation, found[:top])
        if self._is_proven and best.certainty == Certainty.EXACT:
            best = best._replace(certainty=Certainty.BEST)
        if self.boards.known_answers:
            score = self.objective.score
            others = [
                max(x, best._replace(word=x.word, certainty=Certainty.ESTIMATE), key=score)
                for x in others
            ]
        return [best, *others]

    def value(self, word: str) -> Valuation:
        known, lexicon = self._listed(word), self.boards.first.lexicon
        if word not in lexicon or (known and known.certainty >= Certainty.EXACT):
            return super().value(word)
        found = self._price([lexicon.index(word)], BUDGET)
        return self._root.valuation(found[0]) if found else super().value(word)

    def _best_everyday(self) -> Valuation:
        everyday = np.concatenate([board.everyday_ids for board in self.boards.open])
        found = self._price(self._promising(LISTED, everyday), _FOR_THE_LIST)
        valued = (
            [self._root.valuation(min(found, key=lambda one: round(one.cost, 9)))] if found else []
        )
        valued += [one for one in self.listed if self._is_everyday(one.word)]
        return (
            min(reversed(valued), key=self.objective.score) if valued else super()._best_everyday()
        )
